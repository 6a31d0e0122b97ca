// Hands questions to the workers, the most urgent first.
//
// An answer is stored in its question, and a question is about one text or position for good.
// Each screen refresh finds the questions about what is on screen, so it never comes upon an older answer.

import { clamp, messageOf } from "../../core/dom.js";
import { inBackground } from "../background.js";

/** @import { Progress } from "../../puzzleroom/puzzleroom.js" */
/** @import { Ask } from "../background.js" */

/**
 * @template Answer
 * @typedef {object} Question
 * @property {(ask: Ask) => Promise<Answer>} job
 * @property {Answer} [answer]
 * @property {string} [failure] Why it will have no answer, such as a fault in the rules.
 * @property {Progress} [progress] How far its worker has come.
 * @property {(progress: Progress) => void} [onProgress]
 */

/** With only one, each question about the play would cut a longer search short. */
const mostWorkers = clamp(navigator.hardwareConcurrency - 1, 2, 3);

/** @param {Question<unknown>} question */
export const isOpen = ({ answer, failure }) => answer === undefined && failure === undefined;

export class Workers {
  /** @type {Map<Question<unknown>, AbortController>} */
  #running = new Map();

  /**
   * Gives the workers to the first open questions of a list, and stops the work on all others.
   * @param {Question<unknown>[]} wanted
   */
  workOn(wanted) {
    const chosen = [...new Set(wanted.filter(isOpen))].slice(0, mostWorkers);
    for (const [question, stopper] of this.#running) {
      if (chosen.includes(question)) continue;
      stopper.abort();
      question.progress = undefined;
      this.#running.delete(question);
    }
    for (const question of chosen) if (!this.#running.has(question)) this.#run(question);
  }

  /** @param {Question<unknown>} question */
  async #run(question) {
    const stopper = new AbortController();
    this.#running.set(question, stopper);
    try {
      question.answer = await inBackground(question.job, stopper.signal, (progress) => {
        question.progress = progress;
        question.onProgress?.(progress);
      });
    } catch (error) {
      if (!stopper.signal.aborted) question.failure = messageOf(error);
    }
  }
}

/**
 * Remembers the values that were used last, so that undoing an edit needs no new search.
 * @template Value
 */
export class Recent {
  /** @type {Map<string, Value>} */
  #values = new Map();
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /**
   * @param {string} key It must say all that the value depends on.
   * @param {() => Value} make
   */
  get(key, make) {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    const [oldest] = this.#values.keys();
    if (this.#values.size > this.#most) this.#values.delete(oldest);
    return value;
  }
}
