/** The texts that a file has had since the page was opened. Typing, painting and bringing back a version share it. */
export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {string | undefined} */
  #reached;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {string} text The one that is about to be changed. */
  note(text) {
    this.#past.push(text);
    this.#future = [];
    this.#reached = undefined;
  }

  /**
   * Reports whether a text is where the last undo or redo led, with no edit since.
   * @param {string} text
   */
  hasLedTo(text) {
    return text === this.#reached;
  }

  /** @param {string} present */
  undo(present) {
    return this.#move(present, this.#past, this.#future);
  }

  /** @param {string} present */
  redo(present) {
    return this.#move(present, this.#future, this.#past);
  }

  /**
   * @param {string} present
   * @param {string[]} from
   * @param {string[]} to
   */
  #move(present, from, to) {
    if (from.length === 0) return present;
    to.push(present);
    this.#reached = from.pop();
    return this.#reached ?? present;
  }
}
