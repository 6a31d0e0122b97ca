// Lasting signs above the board: that work is not being stored, and that the board is not of the text in the editor.

import { byId, onClick, setText } from "../../core/dom.js";

/** @import { Trouble } from "../../core/store.js" */

const troubles = {
  "": "",
  full: "This browser's storage is full, so your latest work is not being kept. Download it, or remove some of your files and delete them.",
  blocked: "This browser blocks storage, so your work lasts only until the page is closed. Download what you want to keep.",
};

/** @type {Trouble} */
let shownTrouble = "";

/** @param {() => void} showFaults */
export function listenToSigns(showFaults) {
  onClick("dismiss-storage", () => (byId("storage").hidden = true));
  onClick("unsaved-sign", () => (byId("storage").hidden = false));
  onClick("fault-sign", showFaults);
}

/**
 * @param {Trouble} trouble
 * @param {boolean} isOlderVersion
 */
export function showSigns(trouble, isOlderVersion) {
  byId("fault-sign").hidden = !isOlderVersion;
  byId("unsaved-sign").hidden = !trouble;
  if (trouble === shownTrouble) return;
  shownTrouble = trouble;
  byId("storage").hidden = !trouble;
  setText(byId("storage-text"), troubles[trouble]);
}
