// The Publish button. The engine makes the page, as it does for `puzzleroom publish`.

import { byId, download, messageOf } from "../../core/dom.js";
import { request } from "../../core/session.js";
import { notify } from "../notices.js";
import { fetchOwn } from "../site.js";

/** @import { Entry } from "./entry.js" */

/**
 * @param {Entry} entry
 * @param {string} [title] In place of the game's own.
 */
export async function publish(entry, title) {
  const { fileName: name, text: room, stem } = entry;
  byId("publish").ariaBusy = "true";
  try {
    const page = await (await fetchOwn("player.html")).text();
    download(`${stem}.html`, request({ op: "publish", page, name, room, title }).html);
    notify(`${stem}.html is the whole game in one file. Send it to someone, or put it on any web host.`, { good: true });
  } catch (error) {
    notify(`The game cannot be published: ${messageOf(error)}`);
  }
  byId("publish").ariaBusy = "false";
}
