// The buttons that send commands. A page has its own for undo and the like, and a place for those of the rule set.

import { byId, capitalised, clamp, element, fill, setText, spoken } from "../dom.js";

/** @import { Control } from "../../puzzleroom/puzzleroom.js" */
/** @import { Bindings } from "../input/bindings.js" */
/** @import { Commands } from "../input/commands.js" */

/** @type {Bindings | undefined} */
let shown;

/** @param {string} key */
export const keyLabel = (key) => (key === "backspace" ? "⌫" : capitalised(key));

/**
 * Hides what has a data-command or a data-for that the game does not allow, and puts the command's key in its kbd.
 * @param {Commands} commands
 */
export function showButtons(commands) {
  const { bindings } = commands;
  byId("seat").hidden = !commands.hasSeats;
  setText(byId("seat-number"), String(commands.seat));
  if (bindings === shown) return;
  shown = bindings;
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-command], [data-for]"))) {
    const command = node.dataset.command ?? node.dataset.for ?? "";
    if (command !== "seat") node.hidden = !bindings.allows(command);
    for (const hint of node.querySelectorAll("kbd")) {
      const key = bindings.keyFor(command);
      hint.hidden = !key;
      setText(hint, (hint.dataset.prefix ?? "") + keyLabel(key ?? ""));
    }
  }
  const own = bindings.own.map((control) => ({ control, key: bindings.keyFor(control.name) }));
  fill(byId("own-commands"), own, ({ control, key }) => buttonFor(control, key, commands));
}

/**
 * A command with arguments takes them from boxes beside its button.
 * @param {Control} control
 * @param {string | undefined} key
 * @param {Commands} commands
 */
function buttonFor({ name, args, points }, key, commands) {
  const inputs = (points ? [] : args).map(({ name: argument, min, max }) =>
    element("input", { type: "number", min: String(min), max: String(max), valueAsNumber: min, ariaLabel: `${name}: ${argument}`, title: argument }));
  const values = () => inputs.map(({ valueAsNumber, min, max }) => clamp(Math.round(valueAsNumber) || 0, Number(min), Number(max)));
  const onclick = () => commands.press([name, ...values()].join(":"));
  const button = element("button", { value: name, onclick }, capitalised(spoken(name)) + (points ? "…" : ""));
  if (key) button.append(element("kbd", {}, keyLabel(key)));
  return [button, ...inputs];
}
