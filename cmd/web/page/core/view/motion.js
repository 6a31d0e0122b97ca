// Glides each entity, and the camera, from where it was shown to where the state has it.

import { tilePx } from "./scene.js";

/** @import { Entity } from "../../puzzleroom/puzzleroom.js" */
/** @import { Place, Scene } from "./scene.js" */

export const offsets = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const cellPx = tilePx / 2;

/**
 * A position is whole pixels. A slow step looks smoother with the fraction too.
 * @param {Entity} entity
 */
function exactPlace({ x, y, step, pace = 1, progress = 0 }) {
  if (!step) return { x, y };
  const fraction = ((cellPx * progress) / pace) % 1;
  return { x: x + offsets[step][0] * fraction, y: y + offsets[step][1] * fraction };
}

export class Motion {
  /**
   * What the camera follows, as an entity with an id that no real one has.
   * @type {Entity}
   */
  focus = { id: 0, kind: "", x: 0, y: 0 };

  /** @type {Scene["state"] | undefined} */
  #state;
  /** @type {Map<number, Place & {kind: string}>} */
  #from = new Map();
  #startMs = 0;
  #share = 1;
  #glideMs = 1;

  /**
   * Moves on to a moment, and reports whether anything may have moved.
   * @param {Scene} scene
   * @param {number} nowMs
   * @param {number} glideMs
   */
  follow({ state, camera }, nowMs, glideMs) {
    const settled = this.#share === 1 && state === this.#state;
    this.#share = Math.min((nowMs - this.#startMs) / this.#glideMs, 1);
    if (state !== this.#state) {
      const shown = this.#state ? [...this.#state.entities, this.focus] : [];
      this.#from = new Map(shown.map((entity) => [entity.id, { kind: entity.kind, ...this.placeOf(entity) }]));
      this.focus = { id: 0, kind: "", x: camera?.x ?? 0, y: camera?.y ?? 0 };
      this.#state = state;
      this.#startMs = nowMs;
      this.#glideMs = glideMs;
      this.#share = 0;
    }
    return !settled;
  }

  /**
   * @param {Entity} entity
   * @returns {Place}
   */
  placeOf(entity) {
    const [from, to] = [this.#from.get(entity.id), exactPlace(entity)];
    // After a rewind an id may be another entity's, and a long way is a jump.
    if (from?.kind !== entity.kind || Math.hypot(to.x - from.x, to.y - from.y) > 3 * tilePx) return to;
    return { x: from.x + (to.x - from.x) * this.#share, y: from.y + (to.y - from.y) * this.#share };
  }
}
