// The scrubber, and behind it the timeline with a mark for each event.

import { byId, freshContext } from "./dom.js";
import { colourOf, isNotable } from "./effects.js";

const [scrubber, canvas] = [byId("scrubber"), byId("marks")];
/** Half the scrubber's thumb, whose centre stops that far from each end. */
const insetPx = 8;
let shown = {};

export function listenToTimeline(seek) {
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  scrubber.addEventListener("pointerup", () => setTimeout(() => scrubber.blur())); // The arrow keys go back to the game.
  scrubber.addEventListener("pointermove", ({ offsetX }) => {
    const near = shown.game.events.filter((event) => Math.abs(xOf(shown.game, event.frame, shown.widthPx) - offsetX) <= 4);
    scrubber.title = near.slice(0, 8).map((event) => `${event.frame}: ${labelOf(event)}`).join("\n");
  });
}

export const labelOf = ({ type, kind }) => type.replaceAll("-", " ") + (kind && !type.includes(kind) ? ` (${kind})` : "");

const xOf = ({ first, last }, frame, widthPx) => insetPx + ((widthPx - 2 * insetPx) * (frame - first)) / Math.max(last - first, 1);

export function showTimeline(game) {
  const widthPx = canvas.clientWidth;
  if (shown.state === game.state && shown.widthPx === widthPx) return;
  shown = { game, state: game.state, widthPx };
  Object.assign(scrubber, { min: game.first, max: game.last, value: game.frame });

  const context = freshContext(canvas);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = "#3f3c5a";
  context.fillRect(insetPx, 23, widthPx - 2 * insetPx, 4);
  context.fillStyle = "#d9a032";
  context.fillRect(insetPx, 23, xOf(game, game.frame, widthPx) - insetPx, 4);
  for (const notable of [false, true]) {
    const taken = new Set(); // A long timeline has many more events than pixels.
    for (const event of game.events) {
      const x = Math.round(xOf(game, event.frame, widthPx));
      if (isNotable(event) !== notable) continue;
      // Events at one spot, such as the last heart and the chest's opening, are stacked two high.
      const slot = [x, -x].find((key) => !taken.has(key));
      if (slot === undefined) continue;
      taken.add(slot);
      context.globalAlpha = event.frame > game.frame ? 0.55 : 1;
      context.fillStyle = colourOf(event);
      if (notable) context.fillRect(x - 3, slot > 0 ? 10 : 2, 6, 6);
      context.fillRect(x - 1, 16, 2, 7);
    }
  }
}
