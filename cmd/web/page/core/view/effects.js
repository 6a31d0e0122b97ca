// Each event's colour, and the sparks that it gives off.

import { tilePx } from "./scene.js";

/** @import { RoomEvent } from "../../puzzleroom/puzzleroom.js" */

const [pink, gold, green, red, blue, lilac, stone] = ["#f06eaa", "#ffd95a", "#9bdc5c", "#e0434b", "#9be2f7", "#ab8ee0", "#737896"];
const colours = new Map(Object.entries({
  "heart-taken": pink, "chest-opened": gold, "jewel-taken": gold, placed: gold, cleared: green, died: red, failed: red,
  egged: blue, splashed: blue, "blown-away": blue, hatched: lilac, respawned: lilac, "power-used": lilac, collapsed: lilac,
}));

/** @param {RoomEvent} event */
export const colourOf = (event) => colours.get(event.type) ?? stone;
/** @param {RoomEvent} event */
export const isNotable = (event) => colours.has(event.type);

const lifeMs = 520;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Sparks {
  /** @type {{event: RoomEvent, startMs?: number}[]} */
  #bursts = [];

  get active() {
    return this.#bursts.length > 0;
  }

  /** @param {RoomEvent} event */
  add(event) {
    const hasPlace = event.entity !== 0 || event.type !== "cleared";
    if (isNotable(event) && hasPlace && event.type !== "failed" && !calm.matches && this.#bursts.length < 64) this.#bursts.push({ event });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} nowMs
   */
  draw(context, nowMs) {
    this.#bursts = this.#bursts.filter((burst) => nowMs - (burst.startMs ??= nowMs) < lifeMs);
    for (const { event, startMs = nowMs } of this.#bursts) {
      const age = (nowMs - startMs) / lifeMs;
      const [count, reachPx] = event.type === "cleared" ? [24, 44] : [10, 16];
      const sizePx = 3 * (1 - age);
      for (let i = 0; i < count; i++) {
        const angle = (2 * Math.PI * i) / count;
        const distancePx = reachPx * (1 - (1 - age) ** 3) * (i % 2 ? 0.7 : 1);
        context.fillStyle = i % 2 ? "#fffcf5" : colourOf(event);
        context.fillRect(
          event.x + (tilePx - sizePx) / 2 + Math.cos(angle) * distancePx,
          event.y + (tilePx - sizePx) / 2 + Math.sin(angle) * distancePx,
          sizePx, sizePx);
      }
    }
  }
}
