// The rule languages that the engine has.

import { request } from "../../core/session.js";

/** @import { Language } from "../../puzzleroom/puzzleroom.js" */

/** @type {Language[] | undefined} */
let known;

export function languages() {
  known ??= request({ op: "game" }).languages;
  return known;
}

/**
 * Reports whether a kind of file is a game in a rule language.
 * @param {string} kind
 */
export const isSource = (kind) => kind === "source" || languages().some(({ name }) => name === kind);
