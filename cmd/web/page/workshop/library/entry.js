// One thing that can be played, with what the visitor has played and typed there.

import { spread } from "../edit/json.js";
import { Game, playsIn } from "../../core/game.js";
import { Progress } from "../../core/progress.js";
import { faultsOf, Timeline } from "../../core/timeline.js";
import { isSource } from "./languages.js";

/** @import { Source } from "../../core/timeline.js" */
/** @import { Store } from "../../core/store.js" */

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

/** @typedef {{name: string, rules: string, stageNames: string[]}} Summary */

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
  /** @type {{of: string, game: Game, progress: Progress} | undefined} */
  #opened;
  /** @type {string[] | undefined} */
  #levelSolutions;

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
    const { name, level } = this.document.original;
    return { name, room: this.document.goodText, level: this.document === this ? level : this.level };
  }

  /**
   * The entry whose game plays this one: its parent, unless it has a text of its own that has been edited.
   * @returns {Entry}
   */
  get playedIn() {
    return this.parent && !(this.document === this && this.edited) ? this.parent : this;
  }

  /** Returns its levels, and what has been played in them. It throws if the text does not load. */
  open() {
    const of = this.goodText;
    if (this.#opened?.of !== of) {
      const game = new Game(this.source, this.#savedStart);
      this.#opened = { of, game, progress: new Progress(this.#store, this.key, game.levels) };
    }
    return this.#opened;
  }

  /** A saved game may begin at a snapshot, or have a seed that its text lacks. */
  get #savedStart() {
    const { name, replay } = this.original;
    if (!replay || this.edited) return undefined;
    return Timeline.peek({ name, room: replay }, ({ state: { stage, frame } }) => (stage && frame === 0 ? undefined : { level: stage ?? 1, replay }));
  }

  /** The site's solution, of this room alone. */
  get solution() {
    if (this.edited || this.root.edited) return undefined;
    return this.original.solution ?? this.parent?.levelSolutions[this.level - 1];
  }

  /** The site's solution of a whole game, cut into its levels. */
  get levelSolutions() {
    const { solution } = this.original;
    this.#levelSolutions ??= (solution && Timeline.peek(this.source, (timeline) => {
      timeline.step(solution, { settle: true });
      const { input } = timeline.play;
      timeline.endAt(timeline.first);
      return playsIn(timeline, input).map(({ play }) => play.input);
    })) || [];
    return this.#levelSolutions;
  }

  /** What loading it tells, or undefined if it does not load. */
  get summary() {
    const of = this.document.goodText;
    if (this.#known?.of !== of) this.#known = { of, summary: Timeline.peek(this.source, summarise) };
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
    return Boolean(this.draft) || this.#store.keysFrom(`game:${this.playedIn.key}:`).length > 0;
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
      if (taken.from !== from) taken = { from, text: Timeline.peek({ name, room: from, level }, (timeline) => spread(timeline.about.room)) ?? "" };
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
 * @param {Timeline} timeline
 * @returns {Summary}
 */
function summarise({ title, about, state }) {
  const stageNames = Array.from({ length: state.stages ?? 0 }, (_, index) => about.stage_names?.[index] ?? "");
  return { name: title, rules: about.rules, stageNames };
}
