/** The texts that a file has had. Typing, painting and Revert share it. */
export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** A burst of typing or a stroke of the brush is under way, and is one step. */
  #open = false;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {string} text The one that is about to be changed. */
  note(text) {
    if (!this.#open) this.#past.push(text);
    this.#open = true;
    this.#future = [];
  }

  endStep() {
    this.#open = false;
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
    this.endStep();
    if (from.length > 0) to.push(present);
    return from.pop() ?? present;
  }
}
