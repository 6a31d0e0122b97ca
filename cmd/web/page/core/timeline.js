// One level in play: an engine, its latest state, and the events along its timeline.

import { PuzzleroomError } from "../puzzleroom/puzzleroom.js";
import { clamp, messageOf } from "./dom.js";
import { partOf } from "./script.js";
import { request } from "./session.js";
import { Art } from "./view/sprites.js";

/** @import { Description, Fault, Present, RoomEvent, Score, State } from "../puzzleroom/puzzleroom.js" */

/** @typedef {{name?: string, room: string, level?: number, files?: Record<string, string>}} Source The text of anything that loads. */

/**
 * @typedef {object} Play A timeline as it is stored. All of it counts from the level's start.
 * @property {string} input The whole timeline, with the part that was undone.
 * @property {number} frame The present.
 * @property {number} [restartedAt] The frame that was left by a restart which can still be taken back.
 * @property {number} moves The number of moves in the whole timeline.
 * @property {boolean} cleared The timeline ends by clearing the level.
 */

/** These come with every step, and would hide the rest. */
const routine = new Set(["started", "stepped", "shoved", "pulled", "sound"]);

/**
 * Returns what keeps a source from loading.
 * @param {Source} source
 * @returns {Fault[]}
 */
export function faultsOf(source) {
  try {
    Timeline.open(source).close();
    return [];
  } catch (error) {
    const faults = error instanceof PuzzleroomError ? error.faults : [];
    return faults.length > 0 ? faults : [{ file: "", line: 0, column: 0, message: messageOf(error) }];
  }
}

export class Timeline {
  /**
   * Those of the whole timeline, with the part that was undone, in order.
   * @type {RoomEvent[]}
   */
  events = [];
  /** Told just before new input replaces the frames after the present one. */
  onBranch = () => {};

  #engine;
  /** @type {Present} */
  #present;
  /**
   * Where the level begins. The engine's own timeline begins earlier if it played the levels before.
   * @type {Present}
   */
  #start;
  /** @type {Present} */
  #end;
  /** @type {{stage: number | undefined, about: Description, art: Art} | undefined} */
  #described;
  /** @type {{from: number, to: number} | undefined} */
  #restarted;

  /**
   * Throws if the source has a fault.
   * @param {Source | {name: string, data: string}} source
   */
  static open(source) {
    return new Timeline(source, request({ op: "load", ...source }));
  }

  /**
   * Returns undefined if the source has a fault.
   * @param {Source} source
   */
  static tryOpen(source) {
    try {
      return Timeline.open(source);
    } catch {
      return undefined;
    }
  }

  /**
   * Opens a source just long enough to read something off it. It returns undefined if the source has a fault.
   * @template T
   * @param {Source} source
   * @param {(timeline: Timeline) => T} read
   */
  static peek(source, read) {
    const timeline = Timeline.tryOpen(source);
    try {
      return timeline && read(timeline);
    } finally {
      timeline?.close();
    }
  }

  /**
   * @param {Source | {name: string, data: string}} source
   * @param {Present & {engine: number}} opened
   */
  constructor(source, opened) {
    /** What the engine loaded. With inputUpTo, it lets a worker reach any frame. */
    this.source = source;
    this.#engine = opened.engine;
    this.#present = opened;
    this.#end = opened;
    // A replay opens at its last frame.
    this.#start = opened.first === opened.last ? opened : request({ op: "seek", engine: this.#engine, frame: opened.first });
    if (this.#start !== opened) this.seek(opened.state.frame);
  }

  /** The engine's number in the session. It changes, so do not keep it. */
  get engine() {
    return this.#engine;
  }

  get state() {
    return this.#present.state;
  }

  get camera() {
    return this.#present.camera;
  }

  /**
   * Of this level alone, up to the present.
   * @returns {Omit<Score, "splits">}
   */
  get score() {
    const [now, before] = [this.#present.score, this.#start.score];
    const counters = Object.entries(now.counters).map(([name, count]) => [name, count - (before.counters[name] ?? 0)]);
    return { moves: now.moves - before.moves, active_frames: now.active_frames - before.active_frames, counters: Object.fromEntries(counters) };
  }

  get first() {
    return this.#start.state.frame;
  }

  get last() {
    return this.#present.last;
  }

  get frame() {
    return this.state.frame;
  }

  get about() {
    return this.#description.about;
  }

  /** Of the whole game, if that is what was loaded. */
  get title() {
    return this.state.stages ? (this.about.game_name ?? "") : this.about.name;
  }

  get art() {
    return this.#description.art;
  }

  /** Each level of a game may have a rule set of its own. */
  get #description() {
    const { stage } = this.state;
    if (!this.#described || this.#described.stage !== stage) {
      const about = request({ op: "describe", engine: this.#engine });
      this.#described = { stage, about, art: new Art(() => this.#engine, about) };
    }
    return this.#described;
  }

  get cleared() {
    return isCleared(this.state);
  }

  /** The player is dying or dead. */
  get lost() {
    return Boolean(this.state.cause) || this.state.phase === "failed";
  }

  /** No more input belongs to this try. */
  get over() {
    return ["cleared", "failed", "between"].includes(this.state.phase);
  }

  get hasFuture() {
    return this.frame < this.last;
  }

  /** In the order of their seats. */
  get players() {
    return this.state.entities.filter((entity) => this.about.kinds[entity.kind].player);
  }

  /** The frame at which the present try began. It is later than the first frame if a life has been lost. */
  get tryStart() {
    const end = this.events.findLast(({ type, frame }) => frame < this.frame && type === "failed");
    return end ? end.frame + 1 : this.first;
  }

  /** @returns {Play} */
  get play() {
    const { input } = request({ op: "input", engine: this.#engine, future: true });
    return {
      input: partOf(input, this.first - this.#present.first),
      frame: this.frame - this.first,
      restartedAt: this.#restarted?.to === this.frame ? this.#restarted.from - this.first : undefined,
      moves: this.#end.score.moves - this.#start.score.moves,
      cleared: isCleared(this.#end.state),
    };
  }

  /** Makes the present frame the level's start. What was played up to here can no longer be undone. */
  beginHere() {
    this.#start = this.#present;
    this.events = [];
  }

  /**
   * Takes up a stored play, as far as it stays in this level. Nothing may have been played yet.
   * @param {Pick<Play, "input" | "frame" | "restartedAt">} play
   */
  resume({ input, frame, restartedAt }) {
    const cleared = this.step(input).find(({ type }) => type === "cleared");
    if (cleared) this.endAt(cleared.frame);
    this.seek(this.first + frame);
    if (restartedAt) this.#restarted = { from: this.first + restartedAt, to: this.frame };
  }

  /**
   * Returns the script that leads from the source to a frame.
   * @param {number} frame
   */
  inputUpTo(frame) {
    const { input } = request({ op: "input", engine: this.#engine, future: true });
    return partOf(input, 0, frame - this.#present.first);
  }

  /** @param {number} frame */
  seek(frame) {
    this.#present = request({ op: "seek", engine: this.#engine, frame: clamp(frame, this.first, this.last) });
  }

  /** Goes one frame into the future, and returns that frame's events. */
  showNext() {
    this.seek(this.frame + 1);
    return this.eventsAt(this.frame);
  }

  /**
   * Those of a level's first frame are what the rules said and sounded as they set it up.
   * @param {number} frame
   */
  eventsAt(frame) {
    return request({ op: "events", engine: this.#engine, from: frame }).events;
  }

  /** Takes back the last move, or a restart. */
  undo() {
    if (this.#takeBackRestart()) return;
    this.#present = request({ op: "undo", engine: this.#engine });
    if (this.frame < this.first) this.seek(this.first);
  }

  redo() {
    if (!this.#takeBackRestart()) this.#present = request({ op: "redo", engine: this.#engine });
  }

  /** Goes to the start of the present try. */
  restart() {
    if (this.frame === this.tryStart) return;
    this.#restarted = { from: this.frame, to: this.tryStart };
    this.seek(this.tryStart);
  }

  #takeBackRestart() {
    const restarted = this.#restarted;
    this.#restarted = undefined;
    if (restarted?.to !== this.frame) return false;
    this.seek(restarted.from);
    return true;
  }

  /**
   * Plays a script, which replaces the future, and returns its events.
   * @param {string} input
   * @param {{settle?: boolean}} [options]
   */
  step(input, { settle } = {}) {
    if (this.hasFuture) this.onBranch();
    return this.#accept(request({ op: "step", engine: this.#engine, input, settle }));
  }

  /**
   * Plays a turn, unless it would change nothing, as a bump into a wall does not. Either way it returns the turn's events.
   * @param {string} batch
   */
  takeTurn(batch) {
    return this.#stepIf(batch, (tried) => {
      if (tried.moved || hasMessage(tried) || !looksTheSame(tried.state, this.state)) return true;
      // The state leaves out some things that the hash covers, such as a checkpoint. The hash also covers the frame's number.
      return this.state.phase !== "waiting" && tried.state.hash !== this.#hashAfter("wait");
    });
  }

  /** Plays the next frame of a busy turn if all that it does is to end the turn. */
  endTurnIfDone() {
    const { busy, fields } = this.state; // The rules keep in their fields that the turn goes on.
    this.#stepIf("wait", ({ state, events }) => !state.busy && events.length === 0 && looksTheSame({ ...state, busy, fields }, this.state));
  }

  /**
   * Tries a batch on a copy of the engine, which takes this one's place if the outcome is wanted.
   * @param {string} batch
   * @param {(tried: Stepped) => boolean} isWanted
   */
  #stepIf(batch, isWanted) {
    let { engine: spare } = request({ op: "fork", engine: this.#engine });
    try {
      const tried = request({ op: "step", engine: spare, input: batch });
      if (!isWanted(tried)) return tried.events;
      if (this.hasFuture) this.onBranch();
      [this.#engine, spare] = [spare, this.#engine];
      return this.#accept(tried);
    } finally {
      request({ op: "drop", engine: spare });
    }
  }

  /** @param {string} batch */
  #hashAfter(batch) {
    let hash = "";
    this.#stepIf(batch, ({ state }) => {
      hash = state.hash;
      return false;
    });
    return hash;
  }

  /** @param {Stepped} stepped */
  #accept(stepped) {
    if (stepped.state.frame === this.frame) return stepped.events;
    this.events.length = this.countEventsUpTo(this.frame);
    for (const event of stepped.events) if (!routine.has(event.type)) this.events.push(event);
    this.#present = stepped;
    this.#end = stepped;
    this.#restarted = undefined;
    return stepped.events;
  }

  /**
   * Goes to a frame, and drops all that follows it.
   * @param {number} frame
   */
  endAt(frame) {
    if (frame < this.last) this.#present = request({ op: "amend", engine: this.#engine, frame: frame + 1, delete: this.last - frame });
    this.seek(frame);
    this.#end = this.#present;
    this.events.length = this.countEventsUpTo(frame);
  }

  /** @param {number} frame */
  countEventsUpTo(frame) {
    return this.events.findLastIndex((event) => event.frame <= frame) + 1;
  }

  /** Returns a copy, which is played and closed apart from this one. */
  fork() {
    const copy = new Timeline(this.source, request({ op: "fork", engine: this.#engine }));
    copy.events = [...this.events];
    copy.#start = this.#start;
    copy.#end = this.#end;
    return copy;
  }

  /** Returns a replay, up to the present frame. */
  record() {
    return request({ op: "record", engine: this.#engine }).replay;
  }

  close() {
    request({ op: "drop", engine: this.#engine });
  }
}

/** @typedef {Present & {events: RoomEvent[], moved: boolean}} Stepped */

/** @param {State} state */
const isCleared = ({ phase, cause }) => phase === "cleared" || (phase === "between" && !cause);

/** @param {Stepped} stepped */
const hasMessage = ({ events }) => events.some(({ type }) => type === "message");

/**
 * @param {State} a
 * @param {State} b
 */
const looksTheSame = (a, b) => substanceOf(a) === substanceOf(b);

/**
 * A state without what any frame changes.
 * @param {State} state
 */
const substanceOf = ({ phase, busy, fields, map, board, entities, hud, marks }) =>
  JSON.stringify([phase === "waiting" ? "active" : phase, busy, fields, map, board, entities, hud, marks]);
