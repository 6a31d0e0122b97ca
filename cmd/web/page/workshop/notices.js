// What the page has to tell, over the top of the board. A notice moves nothing.

import { byId, element } from "../core/dom.js";

/**
 * @typedef {object} Manner
 * @property {boolean} [good] It is no fault.
 * @property {{label: string, act: () => void}} [offer] A button, which also dismisses the notice.
 */

/**
 * Adds a notice to those that are shown, unless it is among them.
 * @param {string} text
 * @param {Manner} [manner]
 */
export function notify(text, { good = false, offer } = {}) {
  const list = byId("notice");
  if ([...list.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
  const notice = element("div", { className: good ? "notice good" : "notice" }, element("p", { dir: "auto" }, text));
  const dismiss = () => notice.remove();
  if (offer) {
    const button = element("button", { onclick: dismiss }, offer.label);
    button.addEventListener("click", offer.act);
    notice.append(button);
  }
  notice.append(element("button", { onclick: dismiss, ariaLabel: "Dismiss" }, "×"));
  list.append(notice);
}

export const clearNotices = () => byId("notice").replaceChildren();
