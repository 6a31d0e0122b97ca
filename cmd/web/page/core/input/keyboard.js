// Names each key press, and leaves alone those that belong to the browser or to the control that has the focus.

/** @import { Controls } from "./controls.js" */

/** @type {Record<string, string>} */
const punctuation = { Comma: ",", Period: "." };

/**
 * Returns "a", "space", "arrowup" and so on. Where the layout gives a letter of another script, it is the Latin one at that place.
 * @param {KeyboardEvent} event
 */
export function nameOf({ key, code }) {
  if (key === " ") return "space";
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? punctuation[code];
  const isForeign = !/^[!-~]+$/.test(key) || key === "Process" || key === "Dead";
  return (isForeign && place ? place : key).toLowerCase();
}

/**
 * @param {EventTarget | null} target
 * @param {string} key
 */
function belongsToFocus(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (key === "escape") return false;
  if (target.matches("textarea, select, input:not([type=range])")) return true;
  if (target.matches("button, a")) return ["space", "enter", "tab"].includes(key);
  return target.matches("input") && /^(arrow|home|end|page|tab)/.test(key);
}

/**
 * @param {Controls} controls
 * @param {(key: string, event: KeyboardEvent) => boolean} take Reports whether the key meant something.
 */
export function listenToKeyboard(controls, take) {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const leavesBackwards = key === "tab" && event.shiftKey;
    const isShortcut = (event.ctrlKey && key !== "z") || event.metaKey || event.altKey;
    if (event.defaultPrevented || isShortcut || leavesBackwards || belongsToFocus(event.target, key)) return;
    if (take(key, event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => controls.release(event.code));
  addEventListener("blur", () => controls.releaseAll());
}
