// What the player holds and has tapped, from any device, as one batch a frame.

const directions = new Set(["up", "down", "left", "right"]);
const mostTaps = 3;

export class Controls {
  /** Each key or finger that is down and its command, oldest first. */
  #held = new Map();
  /** Presses not yet played. One may be shorter than a frame, or fall in the middle of a step. */
  #taps = [];
  #rewindTapped = false;

  press(source, command) {
    if (this.#held.get(source) === command) return;
    this.#held.delete(source);
    this.#held.set(source, command);
    if (command === "rewind") this.#rewindTapped = true;
    else if (this.#taps.length < mostTaps) this.#taps.push(command);
  }

  release(source) {
    this.#held.delete(source);
  }

  releaseAll() {
    this.#held.clear();
  }

  /** Forgets the taps. */
  clear() {
    this.#taps.length = 0;
  }

  get tapped() {
    return this.#taps.length > 0;
  }

  get direction() {
    return [...this.#held.values()].findLast((command) => directions.has(command));
  }

  takeRewind() {
    const wanted = this.#rewindTapped || [...this.#held.values()].includes("rewind");
    this.#rewindTapped = false;
    return wanted;
  }

  /** Returns the next frame's script token. A tap waits for the step under way to end, so that none is lost. */
  batch({ stepping }) {
    const tap = stepping ? undefined : this.#taps.shift();
    if (directions.has(tap)) return tap;
    return [this.direction, tap].filter(Boolean).join("+") || "wait";
  }
}
