// Small jobs on a file's text.

/** @typedef {{start: number, end: number, insert: string}} Difference A range of one text, and what another has in its place. */

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {string} [insert]
 */
export const spliced = (text, start, end, insert = "") => text.slice(0, start) + insert + text.slice(end);

/**
 * Returns all that lies between two texts' shared start and their shared end.
 * @param {string} before
 * @param {string} after
 * @returns {Difference}
 */
export function differenceOf(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, sharedEnd] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + sharedEnd < shorter && before.at(-1 - sharedEnd) === after.at(-1 - sharedEnd)) sharedEnd++;
  return { start, end: before.length - sharedEnd, insert: after.slice(start, after.length - sharedEnd) };
}

/**
 * Each line keeps its ending, so that joining them gives the text back.
 * @param {string} text
 */
export const linesOf = (text) => text.split(/(?<=\n|\r(?!\n))/);

/** @param {string} text */
export const lineEndingOf = (text) => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/**
 * Returns the number, from 1, of the line that holds a character.
 * @param {string} text
 * @param {number} offset
 */
export const lineAt = (text, offset) => text.slice(0, offset).split(/\r\n?|\n/).length;
