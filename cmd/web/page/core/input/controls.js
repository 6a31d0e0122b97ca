// What the player holds and has tapped, from any device, as one batch a frame.

/** @typedef {string | number | Element} Presser A key's code, a finger's id or a button. */

/** So many presses wait for a step or a turn to end. */
const mostWaitingTaps = 3;

/** These move through the timeline, and are not sent to the rules. */
const timeCommands = ["rewind", "undo", "redo"];

/** @param {string} command */
export const isDirection = (command) => /^(up|down|left|right)(:|$)/.test(command);

/** @param {string} command */
export const isStandard = (command) => isDirection(command) || /^(shoot|power|giveup)(:|$)/.test(command);

/** @param {string} command */
const seatOf = (command) => Number((isStandard(command) && command.split(":")[1]) || 1);

/**
 * @param {string} command
 * @param {number} seat
 */
export const forSeat = (command, seat) => (seat > 1 && isStandard(command) && !command.includes(":") ? `${command}:${seat}` : command);

/**
 * Returns the direction nearest to that of a stick or a finger, with y pointing down.
 * @param {number} dx
 * @param {number} dy
 */
export function directionAlong(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

export class Controls {
  /**
   * Each key or finger that is down and its command, oldest first.
   * @type {Map<Presser, string>}
   */
  #held = new Map();
  /**
   * Presses not yet played. One may be shorter than a frame, or fall in the middle of a step.
   * @type {string[]}
   */
  #taps = [];
  #rewindTapped = false;

  /**
   * @param {Presser} presser
   * @param {string} command
   */
  press(presser, command) {
    if (this.#held.get(presser) !== command) this.tap(command);
    this.hold(presser, command);
  }

  /**
   * Keeps a command repeating, without a tap of its own.
   * @param {Presser} presser
   * @param {string} command
   */
  hold(presser, command) {
    if (this.#held.get(presser) === command) return;
    this.#held.delete(presser);
    this.#held.set(presser, command);
  }

  /** @param {string} command */
  tap(command) {
    if (command === "rewind") this.#rewindTapped = true;
    else this.#taps.push(command);
  }

  /** @param {Presser} presser */
  release(presser) {
    this.#held.delete(presser);
  }

  releaseAll() {
    this.#held.clear();
  }

  /** Forgets the taps. */
  clear() {
    this.#taps.length = 0;
  }

  /** Forgets the latest taps if many are waiting, so that impatience does not become a string of moves. */
  limitTaps() {
    this.#taps.splice(mostWaitingTaps);
  }

  get tapped() {
    return this.#taps.length > 0;
  }

  get direction() {
    return [...this.#held.values()].findLast(isDirection);
  }

  /** The newest held command that is a turn. */
  get held() {
    return [...this.#held.values()].findLast((command) => !timeCommands.includes(command));
  }

  /** @param {string} command */
  holds(command) {
    return [...this.#held.values()].includes(command);
  }

  /** Rewind has been pressed anew since it was last taken. */
  get rewindTapped() {
    return this.#rewindTapped;
  }

  takeRewind() {
    const wanted = this.#rewindTapped || this.holds("rewind");
    this.#rewindTapped = false;
    return wanted;
  }

  takeTap() {
    return this.#taps.shift() ?? "wait";
  }

  /**
   * Returns the next frame's script token. A tap waits for its seat's step to end, so that none is lost.
   * @param {(seat: number) => boolean} isStepping
   */
  takeBatch(isStepping) {
    const tap = this.tapped && !isStepping(seatOf(this.#taps[0])) ? this.#taps.splice(0, 1) : [];
    const wishes = [...this.#held.values(), ...tap];
    const lastWalks = new Map(wishes.filter(isDirection).map((command) => [seatOf(command), command]));
    return [...lastWalks.values(), ...tap.filter((command) => !isDirection(command))].join("+") || "wait";
  }
}
