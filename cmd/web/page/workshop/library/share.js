// The dialog that makes a link.

import { byId, byIdAs, element, messageOf, onClick, setText } from "../../core/dom.js";
import { Timeline } from "../../core/timeline.js";
import { spread } from "../edit/json.js";
import { isSource } from "./languages.js";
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
export function offerLinks({ entry, playthrough: { game, level, timeline } }) {
  const whole = { ...game.source, name: entry.fileName };
  /** @type {[string, Shared][]} */
  const choices = game.isGame ? [["This level", levelOf(entry, { ...whole, level })], ["The whole game", whole]] : [["This level", whole]];
  const played = { ...timeline.source, name: entry.fileName, input: timeline.inputUpTo(timeline.frame) };
  if (timeline.frame > timeline.first && "room" in played) choices.push(["My play, up to the frame shown", played]);
  byId("link-choices").replaceChildren(...choices.map(([label, shared], index) =>
    element("label", {}, element("input", { type: "radio", name: "shared", checked: index === 0, onchange: () => show(shared) }), label)));
  show(choices[0][1]);
  dialog.showModal();
}

/**
 * A level that can be a room file goes without the rest of its game.
 * @param {Entry} entry
 * @param {Shared} level
 * @returns {Shared}
 */
function levelOf(entry, level) {
  const room = isSource(entry.original.kind) ? undefined : Timeline.peek(level, ({ about }) => spread(about.room));
  return room ? { name: `${entry.stem}-${level.level}.room.json`, room } : level;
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
