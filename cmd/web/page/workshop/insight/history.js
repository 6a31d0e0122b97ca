// The verdicts on one level as it has been edited, which tell whether an edit broke it or shortened it.

/** @import { Search } from "./search.js" */

/** @typedef {{harm: "broken"} | {harm: "shortened", movesBefore: number}} Damage */

const mostVersions = 50;

export class VerdictHistory {
  /**
   * One for each earlier version of the level, oldest first.
   * @type {Search[]}
   */
  earlier = [];

  /**
   * @param {string} id The level's, which changes with its tiles and its rules.
   * @param {Search} search
   */
  constructor(id, search) {
    this.id = id;
    this.search = search;
  }

  /**
   * Makes another version the present one. To come back to an earlier version, as undo does, is to forget those after it.
   * @param {string} id
   * @param {Search} search
   */
  follow(id, search) {
    const all = [...this.earlier, this.search];
    const before = all.includes(search) ? all.slice(0, all.indexOf(search)) : all;
    // Of the versions that were edited again before their search was over, only the first is still worth its time.
    this.earlier = before.filter(({ isOver }, index) => isOver || index === 0).slice(-mostVersions);
    this.id = id;
    this.search = search;
  }

  /** The latest solution of an earlier version, which often clears this one too. */
  get earlierSolution() {
    return this.earlier.findLast(({ verdict }) => verdict?.status === "solved")?.verdict?.input;
  }

  /**
   * An edit that leaves the verdict as it was does not hide what the edit before it did.
   * @returns {Damage | undefined}
   */
  get damage() {
    const now = this.search.verdict;
    if (now?.status === "unsolvable") return this.earlierSolution === undefined ? undefined : { harm: "broken" };
    if (now?.status !== "solved") return undefined;
    // Unless an old length was proved, a shorter solution may have been there all along.
    const before = this.earlier.findLast(({ verdict }) => verdict?.shortest && verdict.moves !== now.moves)?.verdict;
    return before && now.moves < before.moves ? { harm: "shortened", movesBefore: before.moves } : undefined;
  }
}
