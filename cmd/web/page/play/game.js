// One room or game in play: an engine, its latest state, and the events along its timeline.

import { clamp, messageOf } from "../dom.js";
import { PuzzleroomError } from "../puzzleroom/puzzleroom.js";
import { session } from "../session.js";
import { Art } from "../view/sprites.js";

/** @import { Description, Fault, Present, RoomEvent, State } from "../puzzleroom/puzzleroom.js" */

/** @typedef {{name?: string, room: string, level?: number, files?: Record<string, string>}} Source The text of anything that loads. */

/**
 * @typedef {object} Play A timeline as it is stored.
 * @property {string} input All of it, the kept future included.
 * @property {number} frame The present.
 * @property {number} [stage]
 * @property {boolean} [over]
 * @property {number} [clears] How many rooms it clears.
 * @property {Play} [replaced] An earlier timeline, which a move cut short.
 */

/** These come with every step, and would hide the rest. */
const routine = new Set(["started", "stepped", "shoved", "pulled", "sound"]);

/** @param {string} script */
export function runsOf(script) {
  const tokens = script.split(/[\s,]+/).filter(Boolean);
  return tokens.map((token) => token.split("*")).map(([batch, count = 1]) => ({ batch, frames: Number(count) }));
}

/**
 * Returns what keeps a source from loading.
 * @param {Source} source
 * @returns {Fault[]}
 */
export function faultsOf(source) {
  try {
    session.request({ op: "drop", engine: session.request({ op: "load", ...source }).engine });
    return [];
  } catch (error) {
    const faults = error instanceof PuzzleroomError ? error.faults : [];
    return faults.length > 0 ? faults : [{ file: "", line: 0, column: 0, message: messageOf(error) }];
  }
}

export class Game {
  /**
   * Those of the whole timeline, the kept future included, in order.
   * @type {RoomEvent[]}
   */
  events = [];
  /** @type {Play | undefined} */
  replaced;

  #present;
  /** @type {Map<number | undefined, {about: Description, art: Art}>} */
  #stages = new Map();
  /** @type {{from: number, to: number} | undefined} */
  #restarted;

  /**
   * Throws if the source has a fault.
   * @param {Source | {name: string, data: string}} source
   */
  static open(source) {
    return new Game(session.request({ op: "load", ...source }));
  }

  /**
   * Returns undefined if the source has a fault.
   * @param {Source} source
   */
  static tryOpen(source) {
    try {
      return Game.open(source);
    } catch {
      return undefined;
    }
  }

  /**
   * Opens a source just long enough to read something off it. It returns undefined if the source has a fault.
   * @template T
   * @param {Source} source
   * @param {(game: Game) => T} read
   */
  static peek(source, read) {
    const game = Game.tryOpen(source);
    try {
      return game && read(game);
    } finally {
      game?.close();
    }
  }

  /** @param {Present & {engine: number}} opened */
  constructor(opened) {
    this.engine = opened.engine;
    this.#present = /** @type {Present} */ (opened);
    /** The state in which it was opened. */
    this.opening = opened.state;
    this.id = this.about.room_id;
  }

  get state() {
    return this.#present.state;
  }

  get camera() {
    return this.#present.camera;
  }

  get score() {
    return this.#present.score;
  }

  get first() {
    return this.#present.first;
  }

  get last() {
    return this.#present.last;
  }

  get frame() {
    return this.state.frame;
  }

  get about() {
    return this.#stage.about;
  }

  /** Of the whole game, if it is one. */
  get name() {
    return this.state.stages ? (this.about.game_name ?? "") : this.about.name;
  }

  get art() {
    return this.#stage.art;
  }

  /** Each of a game's rooms may have a rule set of its own. */
  get #stage() {
    let stage = this.#stages.get(this.state.stage);
    if (!stage) {
      const about = session.request({ op: "describe", engine: this.engine });
      stage = { about, art: new Art(this.engine, about) };
      this.#stages.set(this.state.stage, stage);
    }
    return stage;
  }

  get over() {
    return this.state.phase === "cleared" || this.state.phase === "failed";
  }

  /** A room of a game has ended, and the next frame begins another. */
  get between() {
    return this.state.phase === "between";
  }

  get hasFuture() {
    return this.frame < this.last;
  }

  /** In the order of their seats. */
  get players() {
    return this.state.entities.filter((entity) => this.about.kinds[entity.kind].player);
  }

  /** The frame at which this try at this room began. */
  get roomStart() {
    const end = this.events.findLast(({ type, frame }) => frame < this.frame && (type === "cleared" || type === "failed"));
    return end ? end.frame + 1 : this.first;
  }

  /** @returns {Play} */
  get play() {
    const { input } = session.request({ op: "input", engine: this.engine, future: true });
    const clears = this.events.filter(({ type }) => type === "cleared").length;
    return { input, frame: this.frame, stage: this.state.stage, over: this.over, clears, replaced: this.replaced };
  }

  /**
   * Takes up a stored timeline. The game must be fresh.
   * @param {Play} play
   */
  resume({ input, frame, replaced }) {
    this.step(input);
    this.seek(frame);
    this.replaced = replaced;
  }

  /** @param {number} frame */
  inputUpTo(frame) {
    return this.#onCopy((engine) => {
      session.request({ op: "seek", engine, frame });
      return session.request({ op: "input", engine }).input;
    });
  }

  /** @param {number} frame */
  seek(frame) {
    this.#present = session.request({ op: "seek", engine: this.engine, frame: clamp(frame, this.first, this.last) });
  }

  undo() {
    this.#present = session.request({ op: "undo", engine: this.engine });
  }

  redo() {
    if (this.#restarted?.to === this.frame) this.seek(this.#restarted.from);
    else this.#present = session.request({ op: "redo", engine: this.engine });
    this.#restarted = undefined;
  }

  /** Goes to the start of the room, and not of the whole game. Redo takes it back. */
  restart() {
    if (this.frame === this.roomStart) return;
    this.#restarted = { from: this.frame, to: this.roomStart };
    this.seek(this.roomStart);
  }

  /**
   * Plays a script, which replaces the future.
   * @param {string} input
   * @param {{settle?: boolean}} [options]
   */
  step(input, { settle } = {}) {
    const kept = this.countEventsUpTo(this.frame);
    if (this.events.slice(kept).some(({ type }) => type === "cleared")) this.#setAside();
    const reply = session.request({ op: "step", engine: this.engine, input, settle });
    this.#present = reply;
    this.#restarted = undefined;
    this.events.length = kept;
    for (const event of reply.events) if (!routine.has(event.type)) this.events.push(event);
  }

  /** @param {number} frame */
  endAt(frame) {
    if (frame === this.last) return;
    this.#present = session.request({ op: "amend", engine: this.engine, frame: frame + 1, delete: this.last - frame });
    this.events.length = this.countEventsUpTo(frame);
  }

  /** Keeps the timeline as the replaced one, unless that went further. */
  #setAside() {
    const play = { ...this.play, frame: this.last, replaced: undefined };
    if ((play.clears ?? 0) >= (this.replaced?.clears ?? 0)) this.replaced = play;
  }

  /**
   * Reports whether a batch would do anything, which a bump into a wall does not.
   * @param {string} batch
   */
  wouldChange(batch) {
    const { moved, state, events } = this.#onCopy((engine) => session.request({ op: "step", engine, input: batch }));
    return moved || events.some(({ type }) => type === "message") || substanceOf(state) !== substanceOf(this.state);
  }

  /**
   * @template T
   * @param {(engine: number) => T} use
   */
  #onCopy(use) {
    const { engine } = session.request({ op: "fork", engine: this.engine });
    try {
      return use(engine);
    } finally {
      session.request({ op: "drop", engine });
    }
  }

  /** @param {number} frame */
  countEventsUpTo(frame) {
    return this.events.findLastIndex((event) => event.frame <= frame) + 1;
  }

  /** The events of the present frame. */
  get news() {
    return this.events.slice(this.countEventsUpTo(this.frame - 1), this.countEventsUpTo(this.frame));
  }

  record() {
    return session.request({ op: "record", engine: this.engine }).replay;
  }

  close() {
    session.request({ op: "drop", engine: this.engine });
  }
}

/**
 * A state without what any frame changes.
 * @param {State} state
 */
const substanceOf = (state) => JSON.stringify({ ...state, frame: 0, hash: "", phase: state.phase === "waiting" ? "active" : state.phase });
