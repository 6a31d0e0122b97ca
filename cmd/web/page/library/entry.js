// One thing that can be played, with what the visitor has played and typed there.

import { spread } from "../edit/json.js";
import { faultsOf, Game } from "../play/game.js";
import { isSource } from "./languages.js";

/** @import { Play, Source } from "../play/game.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Original What an entry is before any edit.
 * @property {string} name Its file's name.
 * @property {string} title
 * @property {string} kind "room", "game", "collection", or the kind of a rule language's source.
 * @property {string} text
 * @property {string} [replay] For a saved game, a replay of no frames, which holds where its timeline begins.
 * @property {number} [level] The one room of the text that is meant.
 * @property {string} [solution]
 * @property {boolean} [made] It was made here, so its file is named after its title.
 */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} [good] The last text that loaded, if this one may not.
 * @property {string} [reverted] What Revert threw away.
 */

/** @typedef {{id: string, name: string, rules: string, stageNames: string[]}} Summary */

export class Entry {
  /**
   * The game that this is a room of.
   * @type {Entry | undefined}
   */
  parent;
  /** Its number in that game. */
  level = 0;
  /** The visitor brought it or made it. */
  own = false;
  /**
   * The site's rooms that stand in this game, which have names and solutions of their own.
   * @type {Map<number, Entry>}
   */
  listedRooms = new Map();

  #store;
  #original;
  /** @type {Entry[]} */
  #rooms = [];
  /** @type {{of: string, summary: Summary | undefined} | undefined} */
  #known;

  /**
   * @param {Store} store
   * @param {string} key Its name in the storage and in the address.
   * @param {() => Original} original
   */
  constructor(store, key, original) {
    this.#store = store;
    this.key = key;
    this.#original = original;
  }

  get original() {
    return this.#original();
  }

  /** @returns {Entry} */
  get root() {
    return this.parent ?? this;
  }

  /** It has rooms of its own. */
  get isGame() {
    return !this.parent && this.original.kind !== "room" && !this.original.level;
  }

  /**
   * The entry whose text an edit changes. A rule language's level has none apart from its game's.
   * @returns {Entry}
   */
  get document() {
    return this.parent && isSource(this.parent.original.kind) ? this.parent : this;
  }

  get title() {
    return (this.draft && this.summary?.name) || this.original.title;
  }

  /** Its file's name, without the ending. */
  get stem() {
    const slug = this.title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-");
    return (this.original.made && slug) || this.original.name.replace(endingPattern, "");
  }

  get fileName() {
    return this.stem + (endingPattern.exec(this.original.name)?.[0] ?? "");
  }

  /** @returns {Draft | undefined} */
  get draft() {
    return this.#store.get(`draft:${this.key}`);
  }

  set draft(draft) {
    const untouched = draft?.text === this.original.text && draft.good === undefined && draft.reverted === undefined;
    this.#store.set(`draft:${this.key}`, untouched ? undefined : draft);
  }

  /** The text as the visitor left it, faults and all. */
  get text() {
    return this.draft?.text ?? this.original.text;
  }

  get goodText() {
    return this.draft?.good ?? this.text;
  }

  get edited() {
    return this.document.goodText !== this.document.original.text;
  }

  /**
   * Stores a text at once. The last good one stays in play until this one is accepted.
   * @param {string} text
   * @param {string} [reverted]
   */
  propose(text, reverted) {
    this.draft = { text, good: this.goodText, reverted };
  }

  /** Makes the proposed text the one in play, if it loads. */
  acceptIfSound() {
    const { draft } = this;
    if (draft?.good === undefined) return;
    if (draft.text === this.original.text || faultsOf({ name: this.original.name, room: draft.text }).length === 0) {
      this.draft = { ...draft, good: undefined };
    }
  }

  /** @returns {Source} */
  get source() {
    const { name, replay, level } = this.document.original;
    if (replay && !this.edited && !this.parent) return { name, room: replay };
    return { name, room: this.document.goodText, level: this.document === this ? level : this.level };
  }

  /** What loading it tells, or undefined if it does not load. */
  get summary() {
    const of = this.document.goodText;
    if (this.#known?.of !== of) this.#known = { of, summary: Game.peek(this.source, summarise) };
    return this.#known.summary;
  }

  /** A game's rooms, each to be played on its own. */
  get rooms() {
    const count = (this.isGame && this.summary?.stageNames.length) || 0;
    for (let level = this.#rooms.length + 1; level <= count; level++) {
      const room = this.listedRooms.get(level) ?? new Entry(this.#store, `${this.key}/${level}`, this.#takeOut(level));
      this.#rooms.push(Object.assign(room, { parent: this, level }));
    }
    return this.#rooms.slice(0, count);
  }

  get hasWork() {
    return Boolean(this.draft) || this.#store.keysFrom(`play:${this.key}:`).length > 0;
  }

  /**
   * Each version of a room has a play of its own, so an edit that is taken back brings its play back too.
   * @param {string} roomId
   * @returns {Play | undefined}
   */
  playOf(roomId) {
    return this.#store.get(`play:${this.key}:${roomId}`);
  }

  /**
   * @param {string} roomId
   * @param {Play} play
   */
  keepPlay(roomId, play) {
    this.#store.set(`play:${this.key}:${roomId}`, play.input || play.replaced ? play : undefined);
  }

  /**
   * A room's text is taken out of its game only when it is first read, since a collection may hold thousands.
   * @param {number} level
   * @returns {() => Original}
   */
  #takeOut(level) {
    let taken = { from: "", text: "" };
    const textOfRoom = () => {
      const { name } = this.original;
      const from = this.goodText;
      if (taken.from !== from) taken = { from, text: Game.peek({ name, room: from, level }, (game) => spread(game.about.room)) ?? "" };
      return taken.text;
    };
    return () => ({
      name: `${this.stem}-${level}.room.json`,
      title: (this.summary?.stageNames[level - 1] || String(level)).replace(/^\d+$/, "Level $&"),
      kind: "room",
      get text() {
        return textOfRoom();
      },
    });
  }
}

const endingPattern = /(\.room|\.game)?\.\w+$/i;

/**
 * @param {Game} game
 * @returns {Summary}
 */
function summarise({ id, name, about, state }) {
  const stageNames = Array.from({ length: state.stages ?? 0 }, (_, index) => about.stage_names?.[index] ?? "");
  return { id, name, rules: about.rules, stageNames };
}
