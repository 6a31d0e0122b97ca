// What a person has played in one game: the plays of each level, and the level at which they are.
//
//   game:GAME:levels            {slots, removed}: which level is which, see slots.js
//   game:GAME:place             {at, reached, finished}
//   game:GAME:play:SLOT:NAME    one play
//
// A play's record is never changed. To go on with a play is to write a new record and then remove the old one,
// so two tabs that go on with the same play each keep theirs.

import { assignSlots } from "./slots.js";
import { madeAtMs, uniqueName } from "./store.js";

/** @import { Slot } from "./slots.js" */
/** @import { Store } from "./store.js" */
/** @import { Play } from "./timeline.js" */

/** @typedef {Play & {id: string, key: string}} KeptPlay With the id of the level's version that was played, and the record's key. */
/** @typedef {{slot: string, level: number}} Bookmark The number serves if the slot's level has been removed. */
/** @typedef {{at: Bookmark, reached: Bookmark, finished: boolean}} Place */

/** Enough of an id to tell the versions of one game's levels apart. */
const idChars = 16;

/**
 * Returns when a play was last saved, as `Date.now()` gave it.
 * @param {KeptPlay} play
 */
export const savedAtMs = ({ key }) => madeAtMs(key.slice(key.lastIndexOf(":") + 1));

export class Progress {
  #store;
  #prefix;
  #slots;
  #removed;
  #keepsEarlierPlays;
  /** @type {{version: number, bySlot: Map<string, KeptPlay[]>} | undefined} */
  #index;

  /**
   * Reads what is stored, and writes nothing until something is played.
   * @param {Store} store
   * @param {string} gameKey
   * @param {{id: string}[]} levels
   * @param {{keepsEarlierPlays?: boolean}} [options] Without them, a level keeps only its present play and the last that cleared it.
   */
  constructor(store, gameKey, levels, { keepsEarlierPlays = true } = {}) {
    this.#keepsEarlierPlays = keepsEarlierPlays;
    this.#store = store;
    this.#prefix = `game:${gameKey}:`;
    /** @type {{slots?: Slot[], removed?: Slot[]}} */
    const { slots: before = [], removed = [] } = store.get(`${this.#prefix}levels`) ?? {};
    this.#slots = assignSlots(levels.map(({ id }) => id.slice(0, idChars)), before, removed);
    const inUse = new Set(this.#slots.map(({ key }) => key));
    this.#removed = [...before, ...removed].filter(({ key }) => !inUse.has(key) && this.#plays.has(key));
  }

  /** The level at which to continue. */
  get at() {
    return this.#levelAt(this.#place?.at);
  }

  /** The furthest level that has been open to play. */
  get reached() {
    return Math.max(this.#levelAt(this.#place?.reached), this.at);
  }

  /** The ending was the last thing seen. */
  get finished() {
    return Boolean(this.#place?.finished);
  }

  get hasBegun() {
    return this.reached > 1 || [...this.#plays.values()].some((plays) => plays.some(({ moves }) => moves > 0));
  }

  /**
   * @param {number} level
   * @param {{finished?: boolean}} [options]
   */
  standAt(level, { finished = false } = {}) {
    this.#setPlace(level, Math.max(level, this.reached), finished);
  }

  /**
   * Returns a name that a level keeps through edits and reordering.
   * @param {number} level
   */
  slotOf(level) {
    return this.#slots[level - 1].key;
  }

  /**
   * Returns 0 if the slot's level has been removed.
   * @param {string} slot
   */
  levelOf(slot) {
    return this.#slots.findIndex(({ key }) => key === slot) + 1;
  }

  /**
   * Returns all the plays of a level, newest first, with those of its older versions.
   * @param {number} level
   */
  playsOf(level) {
    return this.#plays.get(this.slotOf(level)) ?? [];
  }

  /** The plays of levels that the game no longer has. */
  get strayPlays() {
    return [...this.#plays].flatMap(([slot, plays]) => (this.levelOf(slot) ? [] : plays));
  }

  /**
   * Reports whether a play was made on the level as it now is.
   * @param {number} level
   * @param {KeptPlay} play
   */
  isCurrent(level, play) {
    return play.id === this.#slots[level - 1].id;
  }

  /**
   * Returns the newest play of the level as it now is. All its other plays are earlier ones.
   * @param {number} level
   */
  presentOf(level) {
    return this.playsOf(level).find((play) => this.isCurrent(level, play));
  }

  /**
   * Stores a play as a level's present one.
   * @param {number} level
   * @param {Play} play
   * @param {KeptPlay} [continued] The play that this one takes the place of. Without it, the present play becomes an earlier one.
   * @returns {KeptPlay}
   */
  keep(level, { input, frame, restartedAt, moves, cleared }, continued) {
    const { key: slot, id } = this.#slots[level - 1];
    const plays = this.playsOf(level);
    const key = `${this.#prefix}play:${slot}:${uniqueName(plays[0]?.key.split(":").at(-1))}`;
    const record = { id, input, frame, restartedAt, moves, cleared };
    this.keepSlots();
    this.#store.set(key, record);
    const lastClearing = cleared ? undefined : plays.find((play) => play.cleared);
    /** @param {KeptPlay} play */
    const isSuperseded = (play) => play.key === continued?.key || (play.id === id && play.input === input && play.cleared === cleared);
    for (const play of plays.filter((play) => isSuperseded(play) || (!this.#keepsEarlierPlays && play !== lastClearing))) {
      // If the storage is full, the old record is all that a reload would find.
      if (this.#store.isSaved(key) || !this.#store.isSaved(play.key)) this.discard(play);
    }
    if (cleared && level >= this.reached) this.#setPlace(this.at, Math.min(level + 1, this.#slots.length), this.finished);
    return { ...record, key };
  }

  /** @param {KeptPlay} play */
  discard(play) {
    this.#store.set(play.key, undefined);
  }

  /** Puts every level's present play back at its start. Nothing is discarded: each play is then one that can be redone. */
  startAgain() {
    for (let level = 1; level <= this.#slots.length; level++) {
      const play = this.presentOf(level);
      if (play?.frame) this.keep(level, { ...play, frame: 0, restartedAt: undefined }, play);
    }
  }

  /** @returns {Place | undefined} */
  get #place() {
    return this.#store.get(`${this.#prefix}place`);
  }

  /**
   * @param {number} at
   * @param {number} reached
   * @param {boolean} finished
   */
  #setPlace(at, reached, finished) {
    const isUntouched = !this.#place && reached === 1 && !finished;
    if (!isUntouched || this.#plays.size > 0) this.keepSlots();
    if (isUntouched) return;
    /** @param {number} level */
    const bookmark = (level) => ({ slot: this.slotOf(level), level });
    this.#store.set(`${this.#prefix}place`, { at: bookmark(at), reached: bookmark(reached), finished });
  }

  /** @param {Bookmark | undefined} bookmark */
  #levelAt(bookmark) {
    return bookmark ? this.levelOf(bookmark.slot) || Math.min(bookmark.level || 1, this.#slots.length) : 1;
  }

  /** Stores which level is which. Call it before an edit, so that a level keeps its slot even if nothing has been played. */
  keepSlots() {
    this.#store.set(`${this.#prefix}levels`, { slots: this.#slots, removed: this.#removed });
  }

  get #plays() {
    const { version } = this.#store;
    if (this.#index?.version !== version) this.#index = { version, bySlot: this.#readPlays() };
    return this.#index.bySlot;
  }

  #readPlays() {
    /** @type {Map<string, KeptPlay[]>} */
    const bySlot = new Map();
    const start = `${this.#prefix}play:`;
    for (const key of this.#store.keysFrom(start).sort().reverse()) {
      /** @type {KeptPlay | undefined} */
      const record = this.#store.get(key);
      if (typeof record?.input !== "string") continue;
      const [slot] = key.slice(start.length).split(":");
      if (!bySlot.has(slot)) bySlot.set(slot, []);
      bySlot.get(slot)?.push({ ...record, key });
    }
    return bySlot;
  }
}
