// "Can it be solved?": asks the solver, in a worker, and offers to play its answer.

import { firstEngine, inBackground } from "./background.js";
import { byId, counted, messageOf, onClick, secondsOf, setText } from "../core/dom.js";
import { runsOf } from "../core/script.js";

/** @import { Solution } from "../puzzleroom/puzzleroom.js" */
/** @import { Timeline } from "../core/timeline.js" */

/** @typedef {{from: number, script: string}} Answer A script, and the frame at which it begins. */

const mostSeconds = 300;

export class Solver {
  /** @type {AbortController | undefined} */
  #search;
  /** @type {Answer | undefined} */
  #answer;

  /**
   * @param {() => Timeline} timeline
   * @param {(answer: Answer) => void} playAnswer
   */
  constructor(timeline, playAnswer) {
    onClick("solve", () => this.#solve(timeline(), timeline().tryStart));
    onClick("solve-here", () => this.#solve(timeline(), timeline().frame));
    onClick("stop", () => this.#search?.abort());
    onClick("play-answer", () => this.#answer && playAnswer(this.#answer));
  }

  /**
   * While a text has faults, an answer would be about some other room.
   * @param {boolean} enabled
   */
  enable(enabled) {
    if (byId("solver").inert !== enabled) return;
    byId("solver").inert = !enabled;
    if (!enabled) this.forget();
  }

  /** Stops any search, and drops what was found, which was of another room. */
  forget() {
    this.#search?.abort();
    this.#search = undefined;
    this.#answer = undefined;
    this.#show("");
  }

  /**
   * @param {Timeline} timeline
   * @param {number} from
   */
  async #solve(timeline, from) {
    this.forget();
    const search = new AbortController();
    this.#search = search;
    const where = from === timeline.tryStart ? "" : " from here";
    const lead = timeline.inputUpTo(from);
    const engine = firstEngine;
    const requests = [
      { op: "load", ...timeline.source },
      { op: "step", engine, input: lead },
      { op: "solve", engine, timeout_ms: mostSeconds * 1000, one_stage: true },
    ];

    let states = 0;
    let verdict;
    /** @type {Solution | undefined} */
    let solution;
    this.#show("Searching…", "stop");
    try {
      solution = await inBackground(requests, search.signal, (progress) => {
        ({ states } = progress);
        this.#show(`Searching… ${counted(states, "position")} tried.`);
      });
      verdict = solution && verdictOf(solution, where, timeline.about.turn_based);
    } catch (error) {
      verdict = search.signal.aborted ? `Stopped after ${counted(states, "position")}.` : `The solver failed: ${messageOf(error)}`;
    }
    if (this.#search !== search) return;
    this.#search = undefined;
    this.#answer = solution?.status === "solved" ? { script: solution.input, from } : undefined;
    this.#show(verdict ?? "", this.#answer ? "play-answer" : "solve");
  }

  /**
   * @param {string} text
   * @param {string} [heir] The button that gets the focus, if one of the solver's has it.
   */
  #show(text, heir) {
    const focused = byId("solver").contains(document.activeElement);
    setText(byId("solver-status"), text);
    byId("solve").hidden = Boolean(this.#search);
    byId("solve-here").hidden = Boolean(this.#search);
    byId("stop").hidden = !this.#search;
    byId("play-answer").hidden = !this.#answer;
    if (focused && heir) byId(heir).focus();
  }
}

/**
 * @param {Solution} solution
 * @param {string} where
 * @param {boolean} turnBased
 */
function verdictOf({ status, input, frames, states, reason, message }, where, turnBased) {
  const moves = runsOf(input).reduce((sum, run) => sum + (run.batch === "wait" ? 0 : run.frames), 0);
  if (status === "solved") return `Yes, it can be solved${where}, in ${turnBased ? counted(moves, "move") : secondsOf(frames)}.`;
  if (status === "unsolvable") return `No, it cannot be solved${where}${message ? `: ${message}` : ""}.`;
  return `No answer after ${counted(states, "position")}${reason ? ` (${reason})` : ""}. It may still have one.`;
}
