// The card on the board: a message, or how a level ended and what comes next.

import { byId, capitalised, counted, element, fill, secondsOf, setText, spoken } from "../dom.js";
import { isPlayerLow } from "./scene.js";

/** @import { Playthrough } from "../playthrough.js" */
/** @import { Timeline } from "../timeline.js" */

/** @typedef {{label: string, action: string, key?: string}} Choice The actions used here are "primary" and "undo", which Commands takes. */

/**
 * @typedef {object} Banner
 * @property {"won" | "lost" | "message" | "ending"} tone
 * @property {string} title
 * @property {string} text
 * @property {Choice[]} choices The last is the likeliest.
 */

/**
 * Each page has an ending of its own.
 * @param {Playthrough} playthrough
 * @returns {Banner | undefined}
 */
export function bannerOf(playthrough) {
  const { situation, messages, timeline, isLastLevel } = playthrough;
  if (situation === "message") return { tone: "message", title: "", text: messages[0].text, choices: [confirmWith("Continue")] };
  if (situation === "lost") return lossOf(playthrough);
  if (situation !== "cleared") return undefined;
  return { tone: "won", title: "Level cleared!", text: `In ${lengthOf(timeline)}.`, choices: [confirmWith(isLastLevel ? "Continue" : "Next level")] };
}

/**
 * @param {string} label
 * @returns {Choice}
 */
const confirmWith = (label) => ({ label, action: "primary", key: "Enter" });

/**
 * It is the same while the player is dying as after, so that no button moves under a hand that is reaching for it.
 * @param {Playthrough} playthrough
 * @returns {Banner}
 */
function lossOf({ timeline: { state, about }, isGameOver }) {
  const { cause = "lost", lives, phase } = state;
  const title = Object.hasOwn(about.kinds, cause) ? `Caught by ${spoken(cause)}` : capitalised(spoken(cause));
  const undo = about.no_undo ? [] : [{ label: "Undo", action: "undo", key: "Z" }];
  if (isGameOver) return { tone: "lost", title: "Game over", text: `${title}, on the last life.`, choices: [...undo, confirmWith("Start again")] };
  const left = lives === undefined ? "" : `${counted(phase === "between" ? lives : lives - 1, "life", "lives")} left.`;
  return { tone: "lost", title, text: left || (about.no_undo ? "" : "Undo, or hold rewind."), choices: [...undo, confirmWith("Try again")] };
}

/**
 * Says how long a level took, such as "12 moves and 3 pushes".
 * @param {Timeline} timeline
 */
function lengthOf({ about, score }) {
  if (!about.turn_based) return secondsOf(score.active_frames);
  const { pushes } = score.counters;
  return counted(score.moves, "move") + (pushes === undefined ? "" : ` and ${counted(pushes, "push", "pushes")}`);
}

/**
 * @param {Banner | undefined} banner
 * @param {Timeline} timeline
 * @param {(action: string) => void} act
 */
export function showBanner(banner, timeline, act) {
  const node = byId("banner");
  if (!banner && node.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  node.hidden = !banner;
  if (!banner) return;
  node.className = isPlayerLow(timeline) ? `${banner.tone} high` : banner.tone; // Clear of what has just happened.
  setText(byId("banner-title"), banner.title);
  setText(byId("banner-text"), banner.text);
  fill(byId("choices"), banner.choices, ({ label, action, key }, index) => {
    const className = index === banner.choices.length - 1 ? "primary" : "";
    return element("button", { className, onclick: () => act(action) }, label, ...(key ? [element("kbd", {}, key)] : []));
  });
}
