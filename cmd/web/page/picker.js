// The pane of rooms: a picture of each, and which ones have been cleared in this browser.

import { byId, element } from "./dom.js";
import { Game } from "./game.js";
import { drawScene, extentOf } from "./scene.js";
import { tilePx } from "./sprites.js";

const storageKey = "puzzleroom.cleared";
const mostPictureTiles = 24;
const cards = new Map();
const groups = new Map();
const cleared = readCleared();

function readCleared() {
  try {
    return new Set(JSON.parse(localStorage.getItem(storageKey)));
  } catch {
    return new Set();
  }
}

export const isCleared = (room) => cleared.has(room.id);

export function markCleared(room) {
  cleared.add(room.id);
  cards.get(room).classList.add("cleared");
  try {
    localStorage.setItem(storageKey, JSON.stringify([...cleared]));
  } catch {
    // With storage turned off, the tick lasts as long as the page.
  }
}

/** Adds a room under a heading, and gives it its id, unless it does not load. */
export function addCard(room, heading, choose) {
  if (!groups.has(heading)) {
    groups.set(heading, element("div", { className: "cards" }));
    byId("rooms-pane").append(element("h2", {}, heading), groups.get(heading));
  }
  const picture = element("canvas");
  try {
    const game = Game.load(room.text);
    room.id = game.about.room_id;
    paint(picture, game);
    game.close();
  } catch {
    // Its card is blank, and choosing it shows the faults.
  }
  const card = element("button", { className: "card", onclick: () => choose(room) }, picture, element("span", {}, room.title));
  card.classList.toggle("cleared", isCleared(room));
  cards.set(room, card);
  groups.get(heading).append(card);
}

function paint(canvas, game) {
  const { left, top, ...whole } = extentOf(game);
  const [right, bottom] = [Math.min(whole.right, mostPictureTiles), Math.min(whole.bottom, mostPictureTiles)];
  Object.assign(canvas, { width: (right - left) * tilePx, height: (bottom - top) * tilePx });
  const context = canvas.getContext("2d");
  context.translate(-left * tilePx, -top * tilePx);
  drawScene(context, game, { left, top, right, bottom });
}

export function markCurrent(current) {
  for (const [room, card] of cards) card.ariaCurrent = room === current;
  const pane = byId("rooms-pane");
  if (pane.scrollHeight > pane.clientHeight) cards.get(current).scrollIntoView({ block: "nearest" });
}
