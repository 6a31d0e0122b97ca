// What the player holds and has tapped, from any device, as one batch a frame.

/** @typedef {string | number | Element} Presser A key's code, a finger's id or a button. */

const mostTaps = 3;

/** @param {string} command */
const isDirection = (command) => /^(up|down|left|right)(:|$)/.test(command);

/** @param {string} command */
export const isStandard = (command) => isDirection(command) || /^(shoot|power|giveup)(:|$)/.test(command);

/** @param {string} command */
const seatOf = (command) => Number((isStandard(command) && command.split(":")[1]) || 1);

/**
 * @param {string} command
 * @param {number} seat
 */
export const forSeat = (command, seat) => (seat > 1 && isStandard(command) && !command.includes(":") ? `${command}:${seat}` : command);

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
    if (this.#held.get(presser) === command) return;
    this.#held.delete(presser);
    this.#held.set(presser, command);
    this.tap(command);
  }

  /** @param {string} command */
  tap(command) {
    if (command === "rewind") this.#rewindTapped = true;
    else if (this.#taps.length < mostTaps) this.#taps.push(command);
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

  get tapped() {
    return this.#taps.length > 0;
  }

  get direction() {
    return [...this.#held.values()].findLast(isDirection);
  }

  takeRewind() {
    const wanted = this.#rewindTapped || [...this.#held.values()].includes("rewind");
    this.#rewindTapped = false;
    return wanted;
  }

  /** Returns the next turn's one command. */
  takeTurn() {
    return this.#taps.shift() ?? this.direction ?? "wait";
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
