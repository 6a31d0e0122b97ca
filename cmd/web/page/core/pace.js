// How fast things happen. A game may set its own pace, and these are the page's figures for one that does not.

/** @import { Description } from "../puzzleroom/puzzleroom.js" */

export const frameMs = 1000 / 60;
export const turnMs = 140;
const firstBusyMs = 90;

/**
 * How long a held key waits before it acts again. Unless the game says otherwise, the first wait is longer, so that a slow tap is one move.
 * @param {Description} about
 * @param {number} repeats How often the key has repeated so far.
 */
export const repeatMsOf = (about, repeats) => about.repeat_ms ?? (repeats === 0 ? 2 * turnMs : turnMs);

/**
 * How long each frame of a busy turn stays. Unless the game says otherwise, a long turn gathers speed.
 * @param {Description} about
 * @param {number} busyFrames How many frames the turn has had so far.
 */
export const busyMsOf = (about, busyFrames) => Math.max(about.busy_ms ?? firstBusyMs - busyFrames, frameMs);

/** Says when an interval has passed. It fires at most 60 times a second, and does not make up for a stall. */
export class Timer {
  /** How often it has fired since it was reset. */
  fired = 0;
  #passedMs = 0;

  reset() {
    this.fired = 0;
    this.#passedMs = 0;
  }

  /** Starts the present interval again. */
  postpone() {
    this.#passedMs = 0;
  }

  /**
   * Lets time pass, and reports whether it fires.
   * @param {number} ms
   * @param {number} intervalMs
   */
  fires(ms, intervalMs) {
    const roundingMs = 0.01;
    this.#passedMs += ms;
    const lateMs = this.#passedMs - Math.max(intervalMs, frameMs);
    if (lateMs < -roundingMs) return false;
    // What is left over counts towards the next interval, so that the pace does not depend on the screen's rate.
    this.#passedMs = Math.min(lateMs, Math.max(intervalMs, frameMs) - 1);
    this.fired++;
    return true;
  }
}
