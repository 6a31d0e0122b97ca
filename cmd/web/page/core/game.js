// A file as a list of levels. Each level is played on an engine of its own, so that a change to one leaves the others alone.

import { partOf } from "./script.js";
import { request } from "./session.js";
import { Timeline } from "./timeline.js";

/** @import { Progress } from "./progress.js" */
/** @import { Play, Source } from "./timeline.js" */

/** @typedef {{level: number, replay: string}} SavedStart A level that begins at a snapshot. The replay has no frames. */

export class Game {
  #savedStart;

  /**
   * Throws if the source has a fault.
   * @param {Source} source
   * @param {SavedStart} [savedStart]
   */
  constructor(source, savedStart) {
    const { title, author, levels, ending, carries, is_game: isGame } = request({ op: "outline", ...source });
    this.source = source;
    this.title = title;
    this.author = author;
    /** Level 1 is the first of them. A file of one room has one. */
    this.levels = levels;
    /** The messages after the last level. */
    this.ending = ending;
    /** A level's start depends on how the levels before it were played: the game has lives, or its rules carry things on. */
    this.carries = carries;
    /** It is a list of levels, and not one room. */
    this.isGame = isGame;
    this.#savedStart = savedStart;
  }

  /**
   * What a player is shown. Names that are only numbers say no more than the level's place.
   * @param {number} level
   */
  nameOf(level) {
    return (this.levels[level - 1].name || String(level)).replace(/^\d+$/, "Level $&");
  }

  /**
   * Returns what loads a level with nothing carried into it.
   * @param {number} level
   * @returns {Source}
   */
  sourceOf(level) {
    return this.isGame ? { ...this.source, level } : this.source;
  }

  /**
   * Opens a level at its start. In a game that carries, the levels before it are played first, if all have been cleared.
   * @param {number} level
   * @param {Progress} progress
   */
  open(level, progress) {
    if (this.#savedStart?.level === level) return Timeline.open({ name: this.source.name, room: this.#savedStart.replay });
    return (this.carries && this.#playUpTo(level, progress)) || Timeline.open(this.sourceOf(level));
  }

  /**
   * Returns a replay up to a timeline's present frame. It is of the whole game if all the levels before have been cleared.
   * @param {number} level
   * @param {Timeline} timeline
   * @param {Progress} progress
   */
  record(level, timeline, progress) {
    const isAlone = this.isGame && timeline.state.stage === undefined && this.#savedStart?.level !== level;
    const whole = isAlone && !this.carries ? this.#playUpTo(level, progress) : undefined;
    if (!whole) return timeline.record();
    try {
      whole.step(timeline.inputUpTo(timeline.frame));
      return whole.record();
    } finally {
      whole.close();
    }
  }

  /**
   * Loads the whole game, and plays it up to a level's start. It returns undefined if no kept play clears one of the levels before.
   * @param {number} level
   * @param {Progress} progress
   */
  #playUpTo(level, progress) {
    const whole = Timeline.tryOpen(this.source);
    if (!whole) return undefined; // Its levels together are past a limit that each alone keeps to.
    for (let earlier = 1; earlier < level; earlier++) {
      // A play of a level's older version often clears the new one too.
      if (!progress.playsOf(earlier).some((play) => play.cleared && clearWith(whole, play.input))) {
        whole.close();
        return undefined;
      }
      whole.step("wait");
      whole.beginHere();
    }
    return whole;
  }
}

/**
 * Plays a level from its start, and reports whether that cleared it. If not, the timeline is back at the start.
 * @param {Timeline} timeline
 * @param {string} input
 */
function clearWith(timeline, input) {
  try {
    timeline.resume({ input, frame: Infinity });
  } catch {
    return false; // The level's rules no longer know one of the commands.
  }
  if (timeline.cleared) return true;
  timeline.endAt(timeline.first);
  return false;
}

/**
 * Cuts a run through a whole game, such as a replay, into one play for each level that it reaches.
 * @param {Timeline} start At the run's first frame, with nothing played. It is left at the run's last.
 * @param {string} input
 * @returns {{level: number, play: Play}[]}
 */
export function playsIn(start, input) {
  const firstFrame = start.frame;
  const firstLevel = start.state.stage ?? 1;
  const clears = start.step(input).filter(({ type }) => type === "cleared").map(({ frame }) => frame);
  const starts = [firstFrame, ...clears.map((frame) => frame + 1)].filter((frame) => frame <= start.last);
  return starts.map((from, index) => {
    const to = clears[index] ?? start.last;
    start.seek(from);
    const movesBefore = start.score.moves;
    start.seek(to);
    const play = { input: partOf(input, from - firstFrame, to - from), frame: to - from, moves: start.score.moves - movesBefore, cleared: start.cleared };
    return { level: firstLevel + index, play };
  });
}
