// The earlier texts of one file: those that Undo, Revert, a large deletion or another tab took away.
//
//   version:KEY:NAME    a whole text, or its difference from one that is stored whole

import { madeAtMs, uniqueName } from "../../core/store.js";
import { differenceOf, spliced } from "../edit/text.js";

/** @import { Store } from "../../core/store.js" */
/** @import { Difference } from "../edit/text.js" */

/** @typedef {{text?: string, base?: string, difference?: Difference}} Stored */

/** A difference that is a larger share of its text than this saves too little. */
const largestDifference = 0.25;

export class Versions {
  #store;
  #prefix;

  /**
   * @param {Store} store
   * @param {string} key
   */
  constructor(store, key) {
    this.#store = store;
    this.#prefix = `version:${key}:`;
  }

  /** Newest first. */
  get #names() {
    return this.#store.keysFrom(this.#prefix).map((key) => key.slice(this.#prefix.length)).sort().reverse();
  }

  /**
   * @param {string} name
   * @returns {Stored}
   */
  #read(name) {
    return this.#store.get(this.#prefix + name) ?? {};
  }

  /** Newest first. */
  get all() {
    return this.#names.flatMap((name) => {
      const { base = name, difference } = this.#read(name);
      const { text } = this.#read(base);
      if (typeof text !== "string") return [];
      return { text: difference ? spliced(text, difference.start, difference.end, difference.insert) : text, keptAtMs: madeAtMs(name) };
    });
  }

  /** @param {string} text */
  keep(text) {
    if (this.all.some((version) => version.text === text)) return;
    const names = this.#names;
    const base = names.find((name) => this.#read(name).text !== undefined && this.#store.isSaved(this.#prefix + name));
    const difference = base === undefined ? undefined : differenceOf(this.#read(base).text ?? "", text);
    const isSmall = difference && difference.insert.length <= largestDifference * text.length;
    this.#store.set(this.#prefix + uniqueName(names[0]), isSmall ? { base, difference } : { text });
  }
}
