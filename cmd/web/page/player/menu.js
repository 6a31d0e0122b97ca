// Shows the screens outside a level, and lets keys and a gamepad choose on them.

import { byId, element, setText } from "../core/dom.js";
import { buttonBeside } from "../core/view/rove.js";

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {() => void} act
 * @property {string} [note]
 * @property {HTMLCanvasElement} [picture]
 * @property {boolean} [done] It has a tick.
 * @property {boolean} [chosen] It starts with the focus. By default the first does.
 */

/**
 * @typedef {object} Screen
 * @property {"games" | "title" | "new-game" | "levels" | "pause" | "ending"} name
 * @property {string} title
 * @property {(Node | string)[]} [text]
 * @property {HTMLCanvasElement} [emblem]
 * @property {Item[]} items
 * @property {Node[]} [foot]
 * @property {() => void} [back] What Esc does.
 */

export class Menu {
  /** @type {Screen | undefined} */
  screen;

  constructor() {
    // A key that is still down from the screen before must not choose on this one.
    byId("items").addEventListener("keydown", (event) => event.repeat && ["Enter", " "].includes(event.key) && event.preventDefault());
    byId("items").addEventListener("pointermove", ({ target, pointerType }) => {
      if (pointerType === "mouse" && target instanceof Element) target.closest("button")?.focus({ preventScroll: true });
    });
  }

  get #buttons() {
    return [...byId("items").querySelectorAll("button")];
  }

  get #focused() {
    return this.#buttons.find((button) => button === document.activeElement);
  }

  /** @param {Screen} screen */
  show(screen) {
    const { name, title, text = [], emblem, items, foot = [] } = screen;
    this.screen = screen;
    document.body.dataset.screen = name;
    setText(byId("menu-title"), title);
    byId("menu-text").replaceChildren(...text);
    byId("emblem").replaceChildren(...(emblem ? [emblem] : []));
    byId("items").replaceChildren(...items.map(buttonFor));
    byId("menu-foot").replaceChildren(...foot);
    byId("menu").hidden = false;
    byId("menu").scrollTop = 0;
    this.takeFocus();
  }

  hide() {
    this.screen = undefined;
    byId("menu").hidden = true;
  }

  takeFocus() {
    const chosen = this.screen?.items.findIndex((item) => item.chosen) ?? -1;
    // Only a long list is scrolled to, since that would also scroll a page that frames the game.
    this.#buttons[Math.max(chosen, 0)]?.focus({ preventScroll: chosen < 1 });
  }

  /** @param {string} command */
  take(command) {
    const focused = this.#focused;
    if (command === "menu" || command === "undo") this.screen?.back?.();
    else if (!focused) this.takeFocus();
    else if (command === "primary" || command === "secondary") focused.click();
    else buttonBeside(focused, this.#buttons, command)?.focus();
  }
}

/** @param {Item} item */
function buttonFor({ label, act, note, picture, done }) {
  const className = [picture ? "card" : "", done ? "done" : ""].join(" ").trim();
  const button = element("button", { className, onclick: act }, ...(picture ? [picture] : []), element("span", { dir: "auto" }, label));
  if (note) button.append(element("small", { dir: "auto" }, note));
  return button;
}
