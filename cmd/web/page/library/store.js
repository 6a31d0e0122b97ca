// The browser's storage, one record to a key, so that two tabs can share it. What cannot be written is held in memory.

/** @typedef {"" | "full" | "blocked"} Trouble */

export class Store {
  /** @type {Trouble} */
  trouble = "";
  /**
   * Told of a record that another tab wrote, just before this one writes over it unseen.
   * @type {(key: string, theirs: string) => void}
   */
  onClash = () => {};

  /** Several games may share an origin. */
  #prefix = `puzzleroom:${location.pathname.replace(/index\.html$/, "")}:`;
  /**
   * What the storage held when this tab last looked.
   * @type {Map<string, string>}
   */
  #seen = new Map();
  /**
   * What is still to be written, with null for a removal.
   * @type {Map<string, string | null>}
   */
  #unsaved = new Map();
  /**
   * Records are read many times a second, and parsed once.
   * @type {Map<string, {text: string | null, value: unknown}>}
   */
  #values = new Map();

  constructor() {
    this.refresh();
  }

  /** Whether closing the tab would lose something. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} start */
  keysFrom(start) {
    const keys = new Set([...this.#seen.keys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start) && this.#textOf(key) !== null);
  }

  /**
   * @template T
   * @param {string} key
   * @returns {T | undefined}
   */
  get(key) {
    const text = this.#textOf(key);
    if (this.#values.get(key)?.text !== text) this.#values.set(key, { text, value: parsed(text) });
    return /** @type {T | undefined} */ (this.#values.get(key)?.value);
  }

  /**
   * @param {string} key
   * @param {unknown} value undefined removes the record.
   */
  set(key, value) {
    const text = value === undefined ? null : JSON.stringify(value);
    if (text === this.#textOf(key)) return;
    this.#unsaved.set(key, text);
    this.#flush();
  }

  /**
   * Writes what is no one's work, and so may be lost or written over.
   * @param {string} key
   * @param {string} value
   */
  jot(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
    } catch {
      // The next record that matters will report the trouble.
    }
  }

  /** Takes in what other tabs have written, and returns the keys that changed. */
  refresh() {
    let stored;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      stored = new Map(keys.map((key) => [key.slice(this.#prefix.length), localStorage.getItem(key)]));
    } catch {
      this.trouble = "blocked";
      return [];
    }
    const keys = new Set([...stored.keys(), ...this.#seen.keys()]);
    const changed = [...keys].filter((key) => !this.#unsaved.has(key) && stored.get(key) !== this.#seen.get(key));
    for (const key of changed) this.#see(key, stored.get(key) ?? null);
    this.#flush();
    return changed;
  }

  /** @param {string} key */
  #textOf(key) {
    return (this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#seen.get(key)) ?? null;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #see(key, text) {
    if (text === null) this.#seen.delete(key);
    else this.#seen.set(key, text);
  }

  #flush() {
    this.trouble = "";
    const removalsFirst = [...this.#unsaved].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
    /** @type {[string, string][]} */
    const clashes = [];
    for (const [key, text] of removalsFirst) {
      try {
        const theirs = localStorage.getItem(this.#prefix + key);
        if (text === null) localStorage.removeItem(this.#prefix + key);
        else localStorage.setItem(this.#prefix + key, text);
        if (theirs !== null && theirs !== text && theirs !== this.#seen.get(key)) clashes.push([key, theirs]);
        this.#see(key, text);
        this.#unsaved.delete(key);
      } catch (error) {
        this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    for (const [key, theirs] of clashes) this.onClash(key, theirs);
  }
}

/**
 * A record that is not JSON counts as absent.
 * @param {string | null} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}
