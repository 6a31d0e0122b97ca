// The card on the board: a game's message, or how a room ended and what comes next.

import { byId, counted, element, fill, secondsOf, setText, spoken } from "../dom.js";
import { tilePx } from "./scene.js";

/** @import { ActionName } from "../actions.js" */
/** @import { Library } from "../library/library.js" */
/** @import { Game } from "../play/game.js" */
/** @import { Player } from "../play/player.js" */

/** @typedef {{label: string, action: ActionName, key?: string}} Choice */

/**
 * @typedef {object} Banner
 * @property {"won" | "lost" | "message" | "ending"} tone
 * @property {string} title
 * @property {string} text
 * @property {Choice[]} choices The last is the likeliest.
 */

const deaths = new Map(Object.entries({ drowned: "Drowned", burned: "Burned", "gave-up": "Gave up" }));
/** @type {Choice} */
const undo = { label: "Undo", action: "undo", key: "Z" };
/** @type {Choice} */
const watch = { label: "Watch", action: "watch" };
/** @type {Choice} */
const makeRoom = { label: "Make a room", action: "newRoom" };

/**
 * @param {Player} player
 * @param {Library} library
 * @returns {Banner | undefined}
 */
export function bannerOf(player, library) {
  const { game } = player;
  if (player.demo || player.clock.mode === "watching") return undefined;
  if (player.reading) return { tone: "message", title: "", text: player.messages.join("\n\n"), choices: [{ label: "Go on", action: "read", key: "Enter" }] };
  if (game.state.cause || game.state.phase === "failed") return lossOf(game);
  if (game.between) {
    const text = game.about.turn_based ? `${game.state.stage} of ${game.state.stages}.` : `In ${secondsOf(game.frame - game.roomStart)}.`;
    return { tone: "won", title: "Room cleared!", text, choices: [{ label: "Next room", action: "forward", key: "Enter" }] };
  }
  if (!game.over) return undefined;
  return game.state.stages ? gameEndingOf(player, library) : winOf(player, library);
}

/**
 * @param {Game} game
 * @returns {Banner}
 */
function lossOf({ state: { cause, lives, stages }, between, over }) {
  const title = cause ? (deaths.get(cause) ?? `Caught by ${spoken(cause)}`) : "Lost";
  const text = "Undo, or hold rewind.";
  if (over && stages) return { tone: "lost", title: "Game over", text: `${title}, on the last life.`, choices: [{ label: "Start again", action: "start" }, undo] };
  if (!between) return { tone: "lost", title, text, choices: [{ label: "Restart", action: "restart" }, undo] };
  const left = lives === undefined ? text : `${lives} ${lives === 1 ? "life" : "lives"} left.`;
  return { tone: "lost", title, text: left, choices: [undo, { label: "Try again", action: "forward", key: "Enter" }] };
}

/**
 * @param {Player} player
 * @param {Library} library
 * @returns {Banner}
 */
function gameEndingOf({ game, entry }, library) {
  const { messages = [], stages = 0 } = game.state;
  const died = game.score.splits.reduce((sum, split) => sum + split.deaths, 0);
  const total = `${counted(stages, "room")} in ${lengthOf(game)}${died ? `, with ${counted(died, "death")}` : ""}.`;
  /** @type {Choice} */
  const onward = library.gameAfter(entry) ? { label: "Next game", action: "nextGame", key: "Enter" } : makeRoom;
  return { tone: "ending", title: `You finished ${game.name || entry.title}!`, text: [...messages, total].join("\n\n"), choices: [watch, onward] };
}

/**
 * @param {Player} player
 * @param {Library} library
 * @returns {Banner}
 */
function winOf({ game, entry }, library) {
  const won = /** @type {const} */ ({ tone: "won", title: "Room cleared!", text: `In ${lengthOf(game)}.` });
  if (entry.own || entry.edited) return { ...won, choices: [watch, { label: "Share it", action: "share" }] };
  const rooms = library.roomsAround(entry);
  const next = rooms[rooms.indexOf(entry) + 1];
  /** @type {Choice} */
  const onward = { label: "Next room", action: "next", key: "Enter" };
  if (next && next.parent === entry.parent) return { ...won, choices: [watch, onward] };
  const title = `That was the last room${entry.parent ? ` of ${entry.parent.title}` : ""}!`;
  return { tone: "ending", title, text: `Cleared in ${lengthOf(game)}. Thank you for playing.`, choices: next ? [makeRoom, onward] : [watch, makeRoom] };
}

/** @param {Game} game */
function lengthOf({ about, score }) {
  if (!about.turn_based) return secondsOf(score.active_frames);
  const pushes = score.counters.pushes;
  return counted(score.moves, "move") + (pushes === undefined ? "" : ` and ${pushes} ${pushes === 1 ? "push" : "pushes"}`);
}

/**
 * @param {Banner | undefined} banner
 * @param {Game} game
 * @param {(action: ActionName) => void} act
 */
export function showBanner(banner, game, act) {
  const node = byId("banner");
  if (!banner && node.contains(document.activeElement)) byId("board").focus();
  node.hidden = !banner;
  if (!banner) return;
  const isLow = game.camera.y > (game.state.map.length * tilePx) / 2;
  node.className = isLow ? `${banner.tone} high` : banner.tone; // Clear of what has just happened.
  setText(byId("banner-title"), banner.title);
  setText(byId("banner-text"), banner.text);
  fill(byId("choices"), banner.choices, ({ label, action, key }, index) => {
    const className = index === banner.choices.length - 1 ? "primary" : "";
    return element("button", { className, onclick: () => act(action) }, label, ...(key ? [element("kbd", {}, key)] : []));
  });
}
