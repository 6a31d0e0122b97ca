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
  /** Rises whenever a record may have changed, so that what is derived from records can be cached. */
  version = 0;

  #prefix;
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

  /** @param {string} prefix Keeps these records apart from others of the same origin. */
  constructor(prefix) {
    this.#prefix = prefix;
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
    if (text === null && !this.#seen.has(key)) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    if (text === null) this.#values.delete(key);
    this.version++;
    this.#flush();
  }

  /**
   * Reports whether a record would outlast the tab.
   * @param {string} key
   */
  isSaved(key) {
    return this.#seen.has(key) && !this.#unsaved.has(key);
  }

  /**
   * Writes what is no one's work, and so may be lost or written over.
   * @param {string} key
   * @param {string | boolean} value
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
    if (changed.length > 0) this.version++;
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

/**
 * Returns a name that no other tab will choose. Such names sort in the order in which they were made.
 * @param {string} [newest] The new name sorts after this one, even if the clock has been put back.
 */
export function uniqueName(newest = "0") {
  const time = Math.max(Date.now(), madeAtMs(newest) + 1).toString(36);
  return `${time}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** @param {string} name One that uniqueName gave. */
export const madeAtMs = (name) => parseInt(name, 36) || 0;
