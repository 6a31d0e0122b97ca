// One file in the library: its text as the visitor has left it, the game that this text makes, and what has been played there.
//
//   file:KEY     the Original, if the visitor brought it or made it
//   removed:KEY  true, if the visitor has taken it off the list
//   draft:KEY    the Draft, if the text is not the original's
//
// versions.js keeps its earlier texts, and core/progress.js its plays.

import { Game } from "../../core/game.js";
import { Progress } from "../../core/progress.js";
import { request } from "../../core/session.js";
import { faultsOf, Timeline } from "../../core/timeline.js";
import { Versions } from "./versions.js";

/** @import { Fault } from "../../puzzleroom/puzzleroom.js" */
/** @import { Store } from "../../core/store.js" */

/**
 * @typedef {object} Original What a file is before any edit.
 * @property {string} name With its ending.
 * @property {string} title
 * @property {string} kind "room", "game", "collection", or the kind of a rule language's source.
 * @property {string} text
 * @property {string} [replay] For a saved game, a replay of no frames, which holds where its timeline begins.
 * @property {number} [level] The one level of the text that is meant.
 * @property {boolean} [made] It was made here, so its file is named after its title.
 */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} [good] The last text that loaded, if this one may not.
 * @property {number} [from] A digest of the original text, which a site may replace.
 */

/** @typedef {{entry: Entry, level: number}} Place One level of one file. */

/** @type {Record<string, string>} */
export const endings = { room: ".room.json", game: ".game.json", collection: ".sok" };
const endingPattern = /(\.room|\.game)?\.\w+$/i;

export class Entry {
  /** The text is being typed or painted, and the game in play is still the one from before. */
  isUntried = false;

  #store;
  /** @type {Map<string, Fault[]>} */
  #faultsByText = new Map();
  /** @type {{draft: Draft | undefined, text: string} | undefined} */
  #good;
  /** @type {{text: string, game: Game | undefined, progress?: Progress} | undefined} */
  #opened;
  /** @type {{game: Game | undefined} | undefined} */
  #unedited;
  /**
   * The text that this tab wrote last.
   * @type {string | undefined}
   */
  #written;

  /**
   * @param {Store} store
   * @param {string} key Its name in the storage and in the address.
   * @param {Original} original
   * @param {{own: boolean}} options Whether it is the visitor's, and not the site's.
   */
  constructor(store, key, original, { own }) {
    this.#store = store;
    this.key = key;
    this.original = original;
    this.own = own;
    this.versions = new Versions(store, key);
  }

  /** @returns {Draft | undefined} */
  get #draft() {
    /** @type {Draft | undefined} */
    const draft = this.#store.get(`draft:${this.key}`);
    return typeof draft?.text === "string" ? draft : undefined;
  }

  /** The text as the visitor left it, faults and all. */
  get text() {
    return this.#draft?.text ?? this.original.text;
  }

  get isEdited() {
    return this.text !== this.original.text;
  }

  get faults() {
    return this.#faultsOf(this.text);
  }

  /** The text in play, which is the newest that loads. */
  get goodText() {
    const draft = this.#draft;
    if (!this.#good || (this.#good.draft !== draft && !this.isUntried)) {
      const texts = draft ? [draft.text, draft.good ?? [], this.original.text].flat() : [];
      this.#good = { draft, text: texts.find((text) => this.#faultsOf(text).length === 0) ?? this.text };
    }
    return this.#good.text;
  }

  /** @param {string} text */
  #faultsOf(text) {
    const faults = this.#faultsByText.get(text) ?? faultsOf(this.#sourceOf(text));
    const wanted = [this.text, this.#draft?.good, this.original.text];
    this.#faultsByText = new Map([...this.#faultsByText.set(text, faults)].filter(([known]) => wanted.includes(known)));
    return faults;
  }

  /** @param {string} text */
  #sourceOf(text) {
    return { name: this.original.name, room: text, level: this.original.level };
  }

  /**
   * Stores a text at once. It comes into play when it is settled.
   * @param {string} text
   */
  change(text) {
    if (!this.isUntried) this.progress?.keepSlots();
    this.isUntried = true;
    this.keepListed(); // Another tab may have removed it.
    this.#write(text, this.goodText);
  }

  /** Puts the changed text in play, if it loads. */
  settle() {
    if (!this.isUntried) return;
    this.isUntried = false;
    if (this.faults.length === 0) this.#write(this.text);
    this.progress?.keepSlots();
  }

  /**
   * @param {string} text
   * @param {string} [good]
   */
  #write(text, good) {
    const original = this.original.text;
    const draft = { text, good: good === original ? undefined : good, from: this.own ? undefined : digestOf(original) };
    this.#store.set(`draft:${this.key}`, text === original ? undefined : draft);
    this.#written = text === original ? undefined : text;
  }

  /** Another tab may have written its text without having seen this one's, which therefore becomes an earlier version. */
  keepOverwritten() {
    if (this.#written === undefined || this.#written === this.text) return;
    this.versions.keep(this.#written);
    this.#written = undefined;
  }

  /** If the site's file has changed since it was edited here, the edited text becomes an earlier version. It reports whether so. */
  giveWayToNewOriginal() {
    const draft = this.#draft;
    if (draft?.from === undefined || draft.from === digestOf(this.original.text)) return false;
    const isLeftBehind = this.isEdited;
    if (isLeftBehind) this.versions.keep(draft.text);
    if (!this.#store.hasUnsaved) this.#write(this.original.text);
    return isLeftBehind && !this.isEdited;
  }

  /** A new one is made whenever the text in play changes. There is none if not even the list of levels can be read. */
  get game() {
    return this.#open().game;
  }

  get progress() {
    const opened = this.#open();
    opened.progress ??= opened.game && new Progress(this.#store, this.key, opened.game.levels);
    return opened.progress;
  }

  #open() {
    const text = this.goodText;
    if (this.#opened?.text !== text) this.#opened = { text, game: text === this.original.text ? this.uneditedGame : this.gameOf(text) };
    return this.#opened;
  }

  get uneditedGame() {
    this.#unedited ??= { game: this.gameOf(this.original.text) };
    return this.#unedited.game;
  }

  /**
   * Returns the game that some version of the text makes.
   * @param {string} text
   */
  gameOf(text) {
    try {
      const game = new Game(this.#sourceOf(text));
      const savedStart = this.#savedStartIn(game);
      return savedStart ? new Game(game.source, savedStart) : game;
    } catch {
      return undefined;
    }
  }

  /**
   * A saved game may begin at a snapshot, or have a seed that its text lacks. That start holds until an edit changes how its level plays.
   * @param {Game} game
   */
  #savedStartIn(game) {
    const { name, replay, text } = this.original;
    const state = replay && Timeline.peek({ name, room: replay }, (timeline) => timeline.state);
    if (!state || (state.stage && state.frame === 0)) return undefined;
    const level = state.stage ?? 1;
    const { id } = new Game(this.#sourceOf(text)).levels[level - 1];
    return game.levels[level - 1]?.id === id ? { level, replay } : undefined;
  }

  /** Each level, or one place if the file does not load. */
  get places() {
    return Array.from({ length: this.game?.levels.length ?? 1 }, (_, index) => ({ entry: this, level: index + 1 }));
  }

  get title() {
    return (this.isEdited && this.game?.title) || this.original.title;
  }

  /** Its file's name, without the ending. */
  get stem() {
    const slug = this.title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-");
    return (this.original.made && slug) || this.original.name.replace(endingPattern, "");
  }

  /** An edit may have made it another kind of file. */
  get fileName() {
    const { name, kind } = this.original;
    const present = this.isEdited ? request({ op: "read", room: this.goodText, name }).kind : kind;
    return this.stem + ((present !== kind && endings[present]) || (endingPattern.exec(name)?.[0] ?? ""));
  }

  get isRemoved() {
    return this.#store.get(`removed:${this.key}`) === true;
  }

  /** Takes it off the list. Its text and its plays stay stored. */
  remove() {
    this.#store.set(`removed:${this.key}`, true);
  }

  keepListed() {
    if (!this.own) return;
    this.#store.set(`file:${this.key}`, this.original);
    this.#store.set(`removed:${this.key}`, undefined);
  }

  deleteForGood() {
    const lists = ["version", "game"].flatMap((sort) => this.#store.keysFrom(`${sort}:${this.key}:`));
    const singles = ["draft", "file", "removed"].map((sort) => `${sort}:${this.key}`);
    for (const key of [...lists, ...singles]) this.#store.set(key, undefined);
  }
}

/**
 * FNV-1a, over the text's code units.
 * @param {string} text
 */
function digestOf(text) {
  let digest = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return digest;
}
