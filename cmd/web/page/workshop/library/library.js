// All the files that there are to play and to edit: the site's, and the visitor's own.
//
//   cleared:ID    true, if the visitor has cleared the level with that id

import { parsed, uniqueName } from "../../core/store.js";
import { Entry } from "./entry.js";
import { ListedFiles } from "./listed.js";

/** @import { Play } from "../../core/timeline.js" */
/** @import { Listed } from "../../puzzleroom/puzzleroom.js" */
/** @import { Original, Place } from "./entry.js" */
/** @import { Store } from "../../core/store.js" */

export class Library {
  /** Told when the list, or a tick on it, has changed. */
  onChange = () => {};
  /**
   * Told when this tab has written over a text that another had just changed. The other's is now an earlier version.
   * @type {(entry: Entry) => void}
   */
  onClash = () => {};

  #store;
  /** @type {Map<string, Entry>} */
  #own = new Map();

  /**
   * @param {Store} store
   * @param {Listed[]} listed
   */
  constructor(store, listed) {
    this.#store = store;
    this.listed = new ListedFiles(store, listed);
    store.onClash = (key, theirs) => this.#keepClashing(key, theirs);
  }

  get site() {
    return this.listed.entries;
  }

  /** The visitor's files, newest first. */
  get own() {
    return this.#stored.filter((entry) => !entry.isRemoved);
  }

  get removed() {
    return this.#stored.filter((entry) => entry.isRemoved);
  }

  get #stored() {
    return this.#store.keysFrom("file:").sort().reverse().flatMap((key) => this.#ownEntry(key.slice("file:".length)) ?? []);
  }

  /** Takes in what other tabs have stored, and reports whether anything has changed. */
  catchUp() {
    const hasChanged = this.#store.refresh().length > 0;
    if (hasChanged) for (const entry of [...this.#stored, ...this.site]) entry.keepOverwritten();
    return hasChanged;
  }

  /** @param {Entry} entry */
  has(entry) {
    return !entry.own || this.#stored.includes(entry);
  }

  /**
   * Reads an address: a file's key, that with "/" and a level's number, or the name of a room that one of the site's games holds.
   * @param {string} address
   * @returns {{entry: Entry, level?: number} | undefined}
   */
  find(address) {
    const all = [...this.#stored, ...this.site];
    const whole = all.find(({ key }) => key === address);
    if (whole) return { entry: whole };
    const [, key, level] = /^(.*)\/([1-9]\d*)$/.exec(address) ?? [];
    const entry = all.find((other) => other.key === key);
    return entry ? { entry, level: Number(level) } : this.listed.roomsInGames.get(address);
  }

  /**
   * Adds a file of the visitor's. If it is there already, just as given, that entry is returned.
   * @param {Original} original
   * @param {{level: number, play: Play}[]} [played] The last is where the visitor then stands.
   */
  add(original, played = []) {
    /** @param {Entry} entry */
    const isSame = (entry) => JSON.stringify(entry.original) === JSON.stringify(original) && !entry.isEdited;
    const entry = this.#stored.find(isSame) ?? this.#remember(`my-${uniqueName(this.#stored[0]?.key.slice("my-".length))}`, original);
    entry.keepListed();
    for (const { level, play } of played) {
      if (play.input) entry.progress?.keep(level, play);
      entry.progress?.standAt(level);
    }
    this.onChange();
    return entry;
  }

  /**
   * Returns the level after or before one, round the site's files, round a game of the visitor's, or round the visitor's rooms.
   * @param {Place} place
   * @param {1 | -1} offset
   */
  placeBeside({ entry, level }, offset) {
    const ownRooms = () => this.own.filter(({ game }) => !game?.isGame);
    const places = (!entry.own ? this.site : entry.game?.isGame ? [entry] : ownRooms()).flatMap((other) => other.places);
    const index = places.findIndex((place) => place.entry === entry && place.level === level);
    return places.at((index + offset) % places.length);
  }

  /** @param {Entry} entry */
  gameAfter(entry) {
    const games = this.site.filter(({ game }) => game?.isGame);
    return entry.own ? undefined : games[games.indexOf(entry) + 1];
  }

  /** @param {string} levelId */
  isCleared(levelId) {
    return this.#store.get(`cleared:${levelId}`) === true;
  }

  /** @param {string} levelId */
  markCleared(levelId) {
    this.#store.set(`cleared:${levelId}`, true);
    this.onChange();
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
    const entry = new Entry(this.#store, key, original, { own: true });
    this.#own.set(key, entry);
    return entry;
  }

  /**
   * @param {string} key
   * @param {string} record
   */
  #keepClashing(key, record) {
    const entry = key.startsWith("draft:") ? this.find(key.slice("draft:".length))?.entry : undefined;
    const { text } = parsed(record) ?? {};
    if (!entry || typeof text !== "string" || text === entry.text) return;
    entry.versions.keep(text);
    this.onClash(entry);
  }
}
