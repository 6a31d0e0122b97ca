// The workshop's own endings. Messages, losses and cleared levels have the player's cards.

import { counted } from "../../core/dom.js";
import { bannerOf } from "../../core/view/banner.js";

/** @import { Banner, Choice } from "../../core/view/banner.js" */
/** @import { App } from "../app.js" */

/** @type {Choice} */
const watch = { label: "Watch", action: "watch" };
/** @type {Choice} */
const makeRoom = { label: "Make a room", action: "newRoom" };

/**
 * @param {App} app
 * @returns {Banner | undefined}
 */
export function workshopBannerOf({ playthrough, entry, library }) {
  const { situation, game } = playthrough;
  const banner = bannerOf(playthrough);
  if (situation === "ended") {
    const onward = library.gameAfter(entry) ? { label: "Next game", action: "nextGame", key: "Enter" } : makeRoom;
    return { tone: "ending", title: `You finished ${game.title || entry.title}!`, text: `${counted(game.levels.length, "level")}.`, choices: [watch, onward] };
  }
  if (!banner || situation !== "cleared") return banner;
  if (game.isGame) return { ...banner, choices: [watch, ...banner.choices] };
  const isListed = !entry.own && !entry.isEdited;
  return { ...banner, choices: [watch, isListed ? { label: "Next level", action: "next", key: "Enter" } : { label: "Share it", action: "share" }] };
}
