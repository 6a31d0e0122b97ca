// The search for one verdict. A quick look says whether a position can be won, and a longer one then proves the fewest moves.

import { efforts, findVerdict, solutionsIn } from "./jobs.js";
import { isOpen } from "./questions.js";

/** @import { Effort, Position, Verdict } from "./jobs.js" */
/** @import { Question } from "./questions.js" */

export class Search {
  /**
   * Each is given the solution of the one before it, so its answer is at least as good.
   * @type {(Question<Verdict> & {effort: Effort})[]}
   */
  #questions = [];
  #known;
  #hasTriedPlay = false;

  /**
   * @param {Position} position
   * @param {() => string[]} [known] Gives scripts that may clear the level from there.
   */
  constructor(position, known = () => []) {
    this.position = position;
    this.#known = known;
    this.#ask(efforts.glance);
  }

  /** @param {Effort} effort */
  #ask(effort) {
    this.#questions.push({ effort, job: (ask) => findVerdict(ask, this.position, effort, [...solutionsIn(this.verdict), ...this.#known()]) });
  }

  /** The best so far. */
  get verdict() {
    return this.#questions.findLast(({ answer }) => answer)?.answer;
  }

  /** The latest one. While it is open, the verdict may still get better. */
  get question() {
    const [{ answer }, second] = this.#questions;
    if (answer?.isTurnBased && !isProved(answer) && !second) this.#ask(efforts.usual);
    return this.#questions[this.#questions.length - 1];
  }

  get isOver() {
    return !isOpen(this.question);
  }

  get isLookingHarder() {
    return !this.isOver && this.question.effort === efforts.great;
  }

  get canLookHarder() {
    const { answer, effort } = this.question;
    return Boolean(answer && !isProved(answer) && (answer.isTurnBased || answer.status === "gave-up")) && effort !== efforts.great;
  }

  lookHarder() {
    if (this.canLookHarder) this.#ask(efforts.great);
  }

  stopLookingHarder() {
    if (this.isLookingHarder) this.#questions.pop();
  }

  /** Call it when a person has cleared the level. If no solution had been found, it tries the known ones again. */
  noteCleared() {
    if (this.#hasTriedPlay || this.question.answer?.status !== "gave-up") return;
    this.#hasTriedPlay = true;
    this.#ask(efforts.glance);
  }
}

/** @param {Verdict} verdict */
export const isProved = ({ status, shortest }) => status === "unsolvable" || shortest;
