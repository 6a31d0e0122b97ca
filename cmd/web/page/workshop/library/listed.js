// What the site lists: its games, and its rooms that are in none of them. It may give their solutions.

import { playsIn } from "../../core/game.js";
import { Timeline } from "../../core/timeline.js";
import { spread } from "../edit/json.js";
import { endings, Entry } from "./entry.js";

/** @import { Listed } from "../../puzzleroom/puzzleroom.js" */
/** @import { Store } from "../../core/store.js" */

export class ListedFiles {
  /**
   * A site also lists the files of a game's rooms. Here each is a level of its game, and only lends it a name in the address.
   * @type {Map<string, {entry: Entry, level: number}>}
   */
  roomsInGames = new Map();

  #listed;
  /** @type {Map<Entry, Map<string, string | undefined>>} */
  #solutions = new Map();

  /**
   * @param {Store} store
   * @param {Listed[]} listed
   */
  constructor(store, listed) {
    this.#listed = new Map(listed.map((file) => [file.name, file]));
    const all = listed.map(({ name, title, kind, text }) => {
      const original = { name: name + (endings[kind] ?? ".txt"), title, kind, text: kind === "game" && !text.includes("\n") ? spread(text) : text };
      return new Entry(store, name, original, { own: false });
    });
    const rooms = all.filter(({ original }) => original.kind === "room");
    for (const entry of all.filter((entry) => !rooms.includes(entry))) this.#adoptRooms(entry, rooms);
    const hosts = new Set([...this.roomsInGames.values()].map(({ entry }) => entry));
    /** Games of listed rooms come first, so that those rooms run on in their order. */
    this.entries = all.filter(({ key }) => !this.roomsInGames.has(key)).sort((a, b) => Number(hosts.has(b)) - Number(hosts.has(a)));
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} rooms
   */
  #adoptRooms(entry, rooms) {
    if (rooms.length === 0) return;
    entry.uneditedGame?.levels.forEach(({ id }, index) => {
      const room = rooms.find(({ key, uneditedGame }) => !this.roomsInGames.has(key) && uneditedGame?.levels[0].id === id);
      if (room) this.roomsInGames.set(room.key, { entry, level: index + 1 });
    });
  }

  /**
   * Returns a script that clears a level, as long as no edit has changed how that level plays.
   * @param {Entry} entry
   * @param {number} level
   */
  solutionOf(entry, level) {
    if (entry.own) return undefined;
    if (!this.#solutions.has(entry)) this.#solutions.set(entry, this.#solutionsById(entry));
    return this.#solutions.get(entry)?.get(entry.game?.levels[level - 1]?.id ?? "");
  }

  /** @param {Entry} entry */
  #solutionsById(entry) {
    const game = entry.uneditedGame;
    const whole = this.#listed.get(entry.key)?.solution;
    const scripts = new Map([...this.roomsInGames]
      .filter(([, place]) => place.entry === entry)
      .map(([name, { level }]) => [level, this.#listed.get(name)?.solution]));
    const isComplete = game?.levels.every((_, index) => scripts.get(index + 1));
    const parts = game && whole && !isComplete ? Timeline.peek(game.source, (timeline) => partsOf(timeline, whole)) : [];
    return new Map(game?.levels.map(({ id }, index) => [id, scripts.get(index + 1) ?? parts?.[index]]));
  }
}

/**
 * Cuts the solution of a whole game into those of its levels.
 * @param {Timeline} timeline
 * @param {string} solution
 */
function partsOf(timeline, solution) {
  timeline.step(solution, { settle: true });
  const { input } = timeline.play;
  timeline.endAt(timeline.first);
  return playsIn(timeline, input).map(({ play }) => play.input);
}
