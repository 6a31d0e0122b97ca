// The scrubber, and behind it the timeline with a mark for each event, and for the move that lost the level.

import { byId, byIdAs, freshContext, spoken } from "../../core/dom.js";
import { colourOf, isNotable } from "../../core/view/effects.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { RoomEvent, State } from "../../puzzleroom/puzzleroom.js" */
/** @import { LostFrames } from "../insight/loss.js" */

const [scrubber, canvas] = [byIdAs("scrubber", HTMLInputElement), byIdAs("marks", HTMLCanvasElement)];
/** Half the scrubber's thumb, whose centre stops that far from each end. */
const insetPx = 8;
const trackPx = 20;
/** @type {{timeline: Timeline, state: State, widthPx: number, lost: string} | undefined} */
let shown;

/** @param {(frame: number) => void} seek */
export function listenToScrubber(seek) {
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  scrubber.addEventListener("pointerup", () => setTimeout(() => byId("board").focus())); // The arrow keys go back to the timeline.
  scrubber.addEventListener("pointermove", ({ offsetX }) => {
    const near = shown?.timeline.events.filter((event) => Math.abs(xOf(event.frame) - offsetX) <= 4) ?? [];
    scrubber.title = near.slice(0, 8).map((event) => `${event.frame}: ${labelOf(event)}`).join("\n");
  });
}

/** @param {RoomEvent} event */
export const labelOf = ({ type, kind, text }) => spoken(type) + (text ? `: ${text}` : kind && !type.includes(kind) ? ` (${kind})` : "");

/** @param {number} frame */
function xOf(frame) {
  if (!shown) return 0;
  const { timeline: { first, last }, widthPx } = shown;
  return insetPx + ((widthPx - 2 * insetPx) * (frame - first)) / Math.max(last - first, 1);
}

/**
 * @param {Timeline} timeline
 * @param {LostFrames | undefined} lostFrames
 */
export function showScrubber(timeline, lostFrames) {
  const [widthPx, lost] = [canvas.clientWidth, JSON.stringify(lostFrames ?? null)];
  if (shown?.state === timeline.state && shown.widthPx === widthPx && shown.lost === lost) return;
  shown = { timeline, state: timeline.state, widthPx, lost };
  Object.assign(scrubber, { min: timeline.first, max: timeline.last, value: timeline.frame });

  const context = freshContext(canvas);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = "#3f3c5a";
  context.fillRect(insetPx, trackPx, widthPx - 2 * insetPx, 4);
  context.fillStyle = "#d9a032";
  context.fillRect(insetPx, trackPx, xOf(timeline.frame) - insetPx, 4);
  drawEvents(context, timeline, timeline.events.filter((event) => !isNotable(event)));
  drawEvents(context, timeline, timeline.events.filter(isNotable));
  if (lostFrames) drawLoss(context, lostFrames);
}

/**
 * The track is red from the last frame that could be won, where a wedge points at it.
 * @param {CanvasRenderingContext2D} context
 * @param {LostFrames} lostFrames
 */
function drawLoss(context, { after, to }) {
  const x = xOf(after);
  context.globalAlpha = 1;
  context.fillStyle = "#ff8a7a";
  context.fillRect(x, trackPx, xOf(to) - x, 4);
  context.fill(new Path2D(`M${x} 13 l-6 -10 h12 z`));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Timeline} timeline
 * @param {RoomEvent[]} events
 */
function drawEvents(context, timeline, events) {
  const taken = new Set(); // A long timeline has many more events than pixels.
  for (const event of events) {
    const x = Math.round(xOf(event.frame));
    // Events at one spot, such as the last heart and the chest's opening, are stacked two high.
    const slot = [x, -x].find((key) => !taken.has(key));
    if (slot === undefined) continue;
    taken.add(slot);
    context.globalAlpha = event.frame > timeline.frame ? 0.55 : 1;
    context.fillStyle = colourOf(event);
    if (isNotable(event)) context.fillRect(x - 3, slot > 0 ? 8 : 1, 6, 6);
    context.fillRect(x - 1, 14, 2, trackPx - 14);
  }
}
