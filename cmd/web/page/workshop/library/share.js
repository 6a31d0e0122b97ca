// The dialog that makes a link.

import { byId, byIdAs, element, messageOf, onClick, setText } from "../../core/dom.js";
import { linkTo } from "./link.js";

/** @import { App } from "../app.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Shared } from "./link.js" */

const dialog = byIdAs("share-dialog", HTMLDialogElement);
const link = byIdAs("link", HTMLInputElement);
const copy = byIdAs("copy", HTMLButtonElement);
/** @type {Shared | undefined} */
let chosen;

onClick("copy", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    setText(byId("link-status"), "Copied.");
  } catch {
    setText(byId("link-status"), "The link is selected: copy it from here.");
  }
});

/** @param {App} app */
export function offerLinks({ room, playthrough: { timeline } }) {
  /** @param {Entry} shared */
  const sourceOf = (shared) => ({ ...shared.source, name: shared.document.fileName });
  /** @type {[string, Shared][]} */
  const choices = [["This room", sourceOf(room)]];
  if (room.parent) choices.push(["The whole game", sourceOf(room.parent)]);
  const played = { ...timeline.source, name: room.playedIn.fileName, input: timeline.inputUpTo(timeline.frame) };
  if (timeline.frame > timeline.first && "room" in played) choices.push(["My play, up to the frame shown", played]);
  byId("link-choices").replaceChildren(...choices.map(([label, shared], index) =>
    element("label", {}, element("input", { type: "radio", name: "shared", checked: index === 0, onchange: () => show(shared) }), label)));
  show(choices[0][1]);
  dialog.showModal();
}

/** @param {Shared} shared */
async function show(shared) {
  chosen = shared;
  link.value = "";
  copy.disabled = true;
  const [address, status] = await linkTo(shared).then(
    (made) => [made, "It is all in the link. Nothing is uploaded."],
    (error) => ["", `This does not fit in a link: ${messageOf(error)}. Download it, and send the file.`]);
  if (chosen !== shared) return;
  link.value = address;
  copy.disabled = !address;
  setText(byId("link-status"), status);
}
