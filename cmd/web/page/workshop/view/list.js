// The dialog in which one thing is chosen from a list.

import { byId, byIdAs, element, setText } from "../../core/dom.js";

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {string} detail
 * @property {() => void} act
 * @property {{label: string, act: () => void}} [other] A second button.
 */

const dialog = byIdAs("list-dialog", HTMLDialogElement);

/**
 * @param {string} title
 * @param {string} lead
 * @param {Item[]} items
 */
export function offerList(title, lead, items) {
  /** @type {(act: () => void, ...face: (Node | string)[]) => HTMLElement} */
  const buttonFor = (act, ...face) => {
    const onclick = () => {
      dialog.close();
      act();
    };
    return element("button", { type: "button", dir: "auto", onclick }, ...face);
  };
  setText(byId("list-title"), title);
  setText(byId("list-lead"), lead);
  byId("list").replaceChildren(...items.map(({ label, detail, act, other }) =>
    element("li", {}, buttonFor(act, element("strong", {}, label), element("small", {}, detail)), ...(other ? [buttonFor(other.act, other.label)] : []))));
  dialog.showModal();
}
