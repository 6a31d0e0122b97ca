// All that there is to play: the site's games and rooms, and the visitor's own files.

import { Entry } from "./entry.js";
import { parsed, uniqueName } from "../../core/store.js";

/** @import { Play } from "../../core/timeline.js" */
/** @import { Listed } from "../../puzzleroom/puzzleroom.js" */
/** @import { Original } from "./entry.js" */
/** @import { Store } from "../../core/store.js" */

/** @type {Record<string, string>} */
const endings = { room: ".room.json", game: ".game.json", collection: ".sok" };

export class Library {
  /** Told when the list, or a tick on it, has changed. */
  onChange = () => {};

  #store;
  /** @type {Map<string, Entry>} */
  #own = new Map();
  #clearedOfOld = readClearedOfOld();

  /**
   * @param {Store} store
   * @param {Listed[]} listed
   */
  constructor(store, listed) {
    this.#store = store;
    store.onClash = (key, theirs) => this.#keepCopy(key, theirs);
    const all = listed.map(({ name, title, kind, text, solution }) =>
      new Entry(store, name, () => ({ name: name + (endings[kind] ?? ".txt"), title, kind, text, solution })));
    for (const game of all.filter((entry) => entry.isGame)) adoptRooms(game, all);
    /** The site's games, and its rooms that are in none. Games of listed rooms come first, so that those run on in their order. */
    this.site = all.filter((entry) => !entry.parent).sort((a, b) => Number(b.listedRooms.size > 0) - Number(a.listedRooms.size > 0));
  }

  /** The visitor's files, newest first. */
  get own() {
    return this.#store.keysFrom("file:").sort().reverse().flatMap((key) => this.#ownEntry(key.slice("file:".length)) ?? []);
  }

  /** @param {string} key */
  find(key) {
    const own = this.own.find((entry) => key === entry.key || key.startsWith(`${entry.key}/`));
    return (own ? [own] : this.site).flatMap((entry) => [entry, ...entry.rooms]).find((entry) => entry.key === key);
  }

  /**
   * Adds a file of the visitor's. If it is there already, just as given, that entry is returned.
   * @param {Original} original
   * @param {{level: number, play: Play}[]} [played] The last is where the visitor then stands.
   */
  add(original, played = []) {
    /** @param {Entry} entry */
    const isSame = (entry) => JSON.stringify(entry.original) === JSON.stringify(original) && !entry.draft;
    const entry = this.own.find(isSame) ?? this.#create(original);
    for (const { level, play } of played) {
      const { progress } = entry.open();
      if (play.input) progress.keep(level, play);
      progress.standAt(level);
    }
    this.onChange();
    return entry;
  }

  /**
   * Removes a file with all the work on it, and returns a way to bring it back.
   * @param {Entry} entry
   */
  remove(entry) {
    const keys = ["file", "draft", "game"].flatMap((sort) => this.#store.keysFrom(`${sort}:${entry.key}`));
    const records = keys.map((key) => ({ key, value: this.#store.get(key) }));
    for (const key of keys) this.#store.set(key, undefined);
    this.onChange();
    return () => {
      for (const { key, value } of records) this.#store.set(key, value);
      this.onChange();
    };
  }

  /**
   * The rooms among which Next and Previous go.
   * @param {Entry} entry
   */
  roomsAround({ root }) {
    if (!root.own) return this.site.flatMap((entry) => (entry.isGame ? entry.rooms : [entry]));
    return root.isGame ? root.rooms : this.own.filter((entry) => !entry.isGame);
  }

  /** @param {Entry} game */
  gameAfter(game) {
    const games = this.site.filter((entry) => entry.isGame);
    return game.own ? undefined : games[games.indexOf(game) + 1];
  }

  /** @param {string} roomId */
  isCleared(roomId) {
    return this.#store.get(`cleared:${roomId}`) === true || this.#clearedOfOld.includes(roomId);
  }

  /** @param {string} roomId */
  markCleared(roomId) {
    this.#store.set(`cleared:${roomId}`, true);
    this.onChange();
  }

  /** @param {Original} original */
  #create(original) {
    const key = `my-${uniqueName(this.own[0]?.key.slice("my-".length))}`;
    this.#store.set(`file:${key}`, original);
    return this.#remember(key, original);
  }

  /** @param {string} key */
  #ownEntry(key) {
    if (this.#own.has(key)) return this.#own.get(key);
    /** @type {Original | undefined} */
    const original = this.#store.get(`file:${key}`);
    return typeof original?.text === "string" ? this.#remember(key, original) : undefined;
  }

  /**
   * @param {string} key
   * @param {Original} original
   */
  #remember(key, original) {
    const entry = Object.assign(new Entry(this.#store, key, () => original), { own: true });
    this.#own.set(key, entry);
    return entry;
  }

  /**
   * Two tabs changed one text at once. The other's version becomes a file of its own.
   * @param {string} key
   * @param {string} text
   */
  #keepCopy(key, text) {
    const entry = key.startsWith("draft:") ? this.find(key.slice("draft:".length)) : undefined;
    const theirs = parsed(text);
    if (!entry || !theirs || theirs.text === entry.text) return;
    this.add({ ...entry.document.original, title: `${entry.title} (other tab)`, solution: undefined, text: theirs.text, replay: undefined });
  }
}

/**
 * A site lists a game's rooms beside the game. They are told by their titles.
 * @param {Entry} game
 * @param {Entry[]} entries
 */
function adoptRooms(game, entries) {
  game.summary?.stageNames.forEach((title, index) => {
    const room = entries.find((entry) => !entry.isGame && !entry.parent && entry.original.title === title);
    if (room) game.listedRooms.set(index + 1, Object.assign(room, { parent: game, level: index + 1 }));
  });
}

/**
 * The first release kept the ids of all cleared rooms in one list.
 * @returns {string[]}
 */
function readClearedOfOld() {
  try {
    return [...(parsed(localStorage.getItem("puzzleroom.cleared")) ?? [])];
  } catch {
    return [];
  }
}
