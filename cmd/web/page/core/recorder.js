// Keeps a level's stored play in step with its timeline.

/** @import { KeptPlay, Progress } from "./progress.js" */
/** @import { Play, Timeline } from "./timeline.js" */

const saveEveryMs = 1000;
/** To take back this many moves and play others corrects a play. To take back more begins a new one. */
const mostCorrectedMoves = 5;

export class Recorder {
  #progress;
  /**
   * The stored play that the timeline goes on with.
   * @type {KeptPlay | undefined}
   */
  #kept;
  #savedState;
  #unsavedMs = 0;

  /**
   * Takes up a stored play on a timeline that is at its start.
   * @param {Timeline} timeline
   * @param {Progress} progress
   * @param {number} level
   * @param {KeptPlay} [chosen] By default, the level's present play.
   */
  constructor(timeline, progress, level, chosen) {
    this.timeline = timeline;
    this.level = level;
    this.#progress = progress;
    const present = progress.presentOf(level);
    const play = chosen ?? present;
    if (play) this.#resume(play);
    this.#savedState = timeline.state;
    if (chosen && chosen.key !== present?.key) this.#keep(timeline.play);
    timeline.onBranch = () => this.#keepIfReplaced();
  }

  /** @param {KeptPlay} play */
  #resume(play) {
    try {
      this.timeline.resume(play);
    } catch {
      return; // The level no longer takes this input, and starts afresh. The play stays stored.
    }
    // If it now goes another way, as when something else was carried in, the stored play stays as an earlier one.
    const { input, cleared } = this.timeline.play;
    if (this.#progress.isCurrent(this.level, play) && input === play.input && cleared === play.cleared) this.#kept = play;
  }

  /** New input is about to replace the rest of the timeline. Unless that is a small correction, the timeline stays as an earlier play. */
  #keepIfReplaced() {
    const { play, score, first, last } = this.timeline;
    const lostMoves = play.moves - score.moves;
    const isCorrection = lostMoves === 0 || (lostMoves <= mostCorrectedMoves && score.moves > 0);
    if (isCorrection && !play.cleared) return;
    this.#keep({ ...play, frame: last - first, restartedAt: undefined });
    this.#kept = undefined;
  }

  /** @param {Play} play */
  #keep(play) {
    this.#kept = this.#progress.keep(this.level, play, this.#kept);
  }

  save() {
    const { timeline } = this;
    this.#unsavedMs = 0;
    if (timeline.state === this.#savedState) return;
    this.#savedState = timeline.state;
    if (timeline.last > timeline.first) this.#keep(timeline.play);
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    this.#unsavedMs += elapsedMs;
    if (this.#unsavedMs >= saveEveryMs) this.save();
  }
}
