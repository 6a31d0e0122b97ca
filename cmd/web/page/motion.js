// Glides each entity from where it was shown to where the state has it.

import { tilePx } from "./sprites.js";

const offsets = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const cellPx = tilePx / 2;

// A position is whole pixels. A slow step looks smoother with the fraction too.
function exactPlace({ x, y, step, pace, progress }) {
  if (!step) return { x, y };
  const fraction = ((cellPx * progress) / pace) % 1;
  return { x: x + offsets[step][0] * fraction, y: y + offsets[step][1] * fraction };
}

export class Motion {
  #state;
  #from = new Map();
  #startMs = 0;
  #share = 1;
  #glideMs = 1;

  /** Moves on to a moment, and reports whether anything may have moved. */
  follow(state, nowMs, glideMs) {
    const settled = this.#share === 1 && state === this.#state;
    this.#share = Math.min((nowMs - this.#startMs) / this.#glideMs, 1);
    if (state !== this.#state) {
      this.#from = new Map(this.#state?.entities.map((entity) => [entity.id, { kind: entity.kind, ...this.placeOf(entity) }]));
      [this.#state, this.#startMs, this.#glideMs, this.#share] = [state, nowMs, glideMs, 0];
    }
    return !settled;
  }

  placeOf(entity) {
    const [from, to] = [this.#from.get(entity.id), exactPlace(entity)];
    // After a rewind an id may be another entity's, and a long way is a jump.
    if (from?.kind !== entity.kind || Math.hypot(to.x - from.x, to.y - from.y) > 3 * tilePx) return to;
    return { x: from.x + (to.x - from.x) * this.#share, y: from.y + (to.y - from.y) * this.#share };
  }
}
