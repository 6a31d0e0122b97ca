// The move at which the try on screen was lost, and the way back to just before it.

import { byId, onClick, secondsOf, setText } from "../../core/dom.js";
import { partOf, runsOf } from "../../core/script.js";
import { findLoss, positionOf } from "./jobs.js";
import { isOpen } from "./questions.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { State } from "../../puzzleroom/puzzleroom.js" */
/** @import { Loss, Verdict } from "./jobs.js" */
/** @import { Question } from "./questions.js" */

/**
 * @typedef {object} Try A part of a timeline with no restart and no lost life in it.
 * @property {number} start
 * @property {number} end
 * @property {string} input From the level's start to the try's end.
 * @property {boolean} cleared
 */

/** @typedef {{after: number, to: number}} LostFrames Those of a try from which it cannot be won. */

/** While the player keeps moving, a search would only take time from the others. */
const pauseMs = 300;

export class LossFinder {
  /** @type {{timeline: Timeline, state: State, present: Try, activity: string} | undefined} */
  #seen;
  /** @type {{about: Try, question: Question<Loss | null>} | undefined} */
  #asked;
  /** When to ask about what has been played since the last question. */
  #dueMs = Infinity;

  /** @param {(frame: number) => void} rewindTo */
  constructor(rewindTo) {
    onClick("rewind-to-winnable", () => this.#loss && rewindTo(this.#loss.frameBefore));
  }

  get #loss() {
    return this.#asked?.question.answer ?? undefined;
  }

  /** @returns {LostFrames | undefined} */
  get lostFrames() {
    return this.#loss && this.#seen && { after: this.#loss.frameBefore, to: this.#seen.present.end };
  }

  /**
   * Returns the questions that it wants answered.
   * @param {Timeline | undefined} timeline Without one, nothing is asked or shown.
   * @param {Verdict | undefined} verdict From the level's start.
   */
  refresh(timeline, verdict) {
    if (timeline !== this.#seen?.timeline) [this.#seen, this.#asked] = [undefined, undefined];
    if (timeline && timeline.state !== this.#seen?.state) this.#noteChange(timeline);
    this.#askIfDue(verdict);
    const loss = this.#loss;
    const isLost = timeline && loss && timeline.frame > loss.frameBefore;
    byId("lost").hidden = !isLost;
    if (isLost) setText(byId("lost-at"), timeline.about.turn_based ? `Lost at move ${loss.move}.` : `Lost after ${secondsOf(loss.frameBefore - timeline.first)}.`);
    return this.#asked ? [this.#asked.question] : [];
  }

  /** @param {Timeline} timeline */
  #noteChange(timeline) {
    const present = presentTryOf(timeline);
    if (this.#asked && !goesOnFrom(present, this.#asked.about, timeline.first)) this.#asked = undefined;
    // In real time the input grows while the player only waits. That is worth a new search only if something happens.
    const activity = [present.start, present.input.replace(/(^| )wait(\*\d+)?$/, ""), timeline.events.length].join();
    const wasForgotten = !this.#asked && this.#dueMs === Infinity;
    if (activity !== this.#seen?.activity || wasForgotten) this.#dueMs = performance.now() + pauseMs;
    this.#seen = { timeline, state: timeline.state, present, activity };
  }

  /** @param {Verdict | undefined} verdict */
  #askIfDue(verdict) {
    const isUnderWay = this.#asked && isOpen(this.#asked.question);
    if (!this.#seen || performance.now() < this.#dueMs || this.#loss || isUnderWay) return;
    this.#dueMs = Infinity;
    const { timeline, present } = this.#seen;
    if (present.cleared || present.start === present.end) return;
    const end = positionOf(timeline, present.end);
    this.#asked = { about: present, question: { job: (ask) => findLoss(ask, end, verdict) } };
  }
}

/**
 * Returns the try that the frame on screen is in, with its part that was undone.
 * @param {Timeline} timeline
 * @returns {Try}
 */
function presentTryOf({ play, about, events, first, frame, last }) {
  const restart = about.controls.find(({ restarts }) => restarts)?.name;
  const starts = events.filter((event) => event.type === "failed" && event.frame < last).map((event) => event.frame + 1);
  let reached = first;
  for (const { batch, frames } of runsOf(play.input)) {
    if (batch === restart) starts.push(reached + 1, reached + frames);
    reached += frames;
  }
  const start = starts.reduce((latest, at) => (at <= frame ? Math.max(latest, at) : latest), first);
  const end = starts.reduce((earliest, at) => (at > frame ? Math.min(earliest, at - 1) : earliest), last);
  return { start, end, input: partOf(play.input, 0, end - first), cleared: play.cleared && end === last };
}

/**
 * Reports whether a try is an earlier one, perhaps with more moves. What was lost is then still lost, at the same move.
 * @param {Try} later
 * @param {Try} earlier
 * @param {number} firstFrame The level's.
 */
const goesOnFrom = (later, earlier, firstFrame) => later.start === earlier.start && partOf(later.input, 0, earlier.end - firstFrame) === earlier.input;
