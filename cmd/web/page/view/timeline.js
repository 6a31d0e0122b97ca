// The scrubber, and behind it the timeline with a mark for each event, and a number for each room that a game clears.

import { byId, byIdAs, freshContext, spoken } from "../dom.js";
import { colourOf, isNotable } from "./effects.js";

/** @import { Game } from "../play/game.js" */
/** @import { RoomEvent, State } from "../puzzleroom/puzzleroom.js" */

const [scrubber, canvas] = [byIdAs("scrubber", HTMLInputElement), byIdAs("marks", HTMLCanvasElement)];
/** Half the scrubber's thumb, whose centre stops that far from each end. */
const insetPx = 8;
const trackPx = 20;
/** @type {{game: Game, state: State, widthPx: number} | undefined} */
let shown;

/** @param {(frame: number) => void} seek */
export function listenToTimeline(seek) {
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  scrubber.addEventListener("pointerup", () => setTimeout(() => byId("board").focus())); // The arrow keys go back to the game.
  scrubber.addEventListener("pointermove", ({ offsetX }) => {
    const near = shown?.game.events.filter((event) => Math.abs(xOf(event.frame) - offsetX) <= 4) ?? [];
    scrubber.title = near.slice(0, 8).map((event) => `${event.frame}: ${labelOf(event)}`).join("\n");
  });
}

/** @param {RoomEvent} event */
export const labelOf = ({ type, kind, text }) => spoken(type) + (text ? `: ${text}` : kind && !type.includes(kind) ? ` (${kind})` : "");

/** @param {number} frame */
function xOf(frame) {
  if (!shown) return 0;
  const { game: { first, last }, widthPx } = shown;
  return insetPx + ((widthPx - 2 * insetPx) * (frame - first)) / Math.max(last - first, 1);
}

/** @param {Game} game */
export function showTimeline(game) {
  const widthPx = canvas.clientWidth;
  if (shown?.state === game.state && shown.widthPx === widthPx) return;
  shown = { game, state: game.state, widthPx };
  Object.assign(scrubber, { min: game.first, max: game.last, value: game.frame });

  const context = freshContext(canvas);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = "#3f3c5a";
  context.fillRect(insetPx, trackPx, widthPx - 2 * insetPx, 4);
  context.fillStyle = "#d9a032";
  context.fillRect(insetPx, trackPx, xOf(game.frame) - insetPx, 4);
  drawEvents(context, game, game.events.filter((event) => !isNotable(event)));
  drawEvents(context, game, game.events.filter(isNotable));
  if (game.state.stages) drawSplits(context, game);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Game} game
 * @param {RoomEvent[]} events
 */
function drawEvents(context, game, events) {
  const taken = new Set(); // A long timeline has many more events than pixels.
  for (const event of events) {
    const x = Math.round(xOf(event.frame));
    // Events at one spot, such as the last heart and the chest's opening, are stacked two high.
    const slot = [x, -x].find((key) => !taken.has(key));
    if (slot === undefined) continue;
    taken.add(slot);
    context.globalAlpha = event.frame > game.frame ? 0.55 : 1;
    context.fillStyle = colourOf(event);
    if (isNotable(event)) context.fillRect(x - 3, slot > 0 ? 8 : 1, 6, 6);
    context.fillRect(x - 1, 14, 2, trackPx - 14);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Game} game
 */
function drawSplits(context, game) {
  const flagPx = 16;
  Object.assign(context, { globalAlpha: 1, font: "bold 10px system-ui, sans-serif", textAlign: "center" });
  let freeFrom = 0;
  for (const [index, event] of game.events.filter(({ type }) => type === "cleared").entries()) {
    const x = Math.round(xOf(event.frame));
    if (x - flagPx / 2 < freeFrom) continue;
    freeFrom = x + flagPx / 2 + 1;
    context.fillStyle = colourOf(event);
    context.fillRect(x - flagPx / 2, 1, flagPx, 13);
    context.fillStyle = "#130e24";
    context.fillText(String((game.opening.stage ?? 1) + index), x, 11);
  }
}
