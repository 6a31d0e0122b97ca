// A published game with its saved progress. A new version of the game finds the old one's progress, and another game does not.

import { Game } from "../core/game.js";
import { Progress } from "../core/progress.js";
import { uniqueName } from "../core/store.js";
import { Timeline } from "../core/timeline.js";

/** @import { Store } from "../core/store.js" */
/** @import { Published, PublishedGame } from "./main.js" */

/**
 * @typedef {object} Identity
 * @property {string} address
 * @property {string} byline The title and the author.
 * @property {string[]} marks Digests of its levels, of which a new version is likely to keep some.
 */

export class SavedGame {
  /**
   * @param {Store} store
   * @param {Published} published
   * @param {PublishedGame} chosen
   */
  constructor(store, published, { name, title, text, marks }) {
    const isAlone = published.games.length === 1;
    this.game = new Game({ name, room: text });
    this.title = isAlone ? published.title : title;
    this.fileStem = name;
    /** The first level at its start, from which the title screen takes its picture, colours and keys. */
    this.cover = Timeline.open(this.game.sourceOf(1));
    const address = location.pathname.replace(/index\.html$/, "") + (isAlone ? "" : `#${name}`);
    const identity = { address, byline: `${this.title}\n${this.game.author}`, marks };
    this.progress = new Progress(store, keyFor(identity, store), this.game.levels, { keepsEarlierPlays: false });
  }

  /**
   * Reports whether the level was left half played in a version that it no longer has.
   * @param {number} level
   */
  hasOutdatedPlay(level) {
    const [newest] = this.progress.playsOf(level);
    return newest?.moves > 0 && !newest.cleared && !this.progress.presentOf(level);
  }

  /**
   * Returns the newest play that cleared a level, in whichever version.
   * @param {number} level
   */
  clearingOf(level) {
    return this.progress.playsOf(level).find(({ cleared }) => cleared);
  }
}

/**
 * Two games are one if they agree in two of three things: address, byline and content. Any one may change between versions,
 * as the address does on hosts that give each upload a new one. Storing the identity also shows whether storage works.
 * @param {Identity} identity
 * @param {Store} store
 */
function keyFor(identity, store) {
  /** @param {string} record */
  function likenessOf(record) {
    /** @type {Partial<Identity>} */
    const { address, byline, marks = [] } = store.get(record) ?? {};
    return [address === identity.address, byline === identity.byline, marks.some((mark) => identity.marks.includes(mark))].filter(Boolean).length;
  }
  const start = "identity:";
  const [likest] = store.keysFrom(start).filter((record) => likenessOf(record) >= 2).sort((a, b) => likenessOf(b) - likenessOf(a));
  const key = likest?.slice(start.length) ?? uniqueName();
  store.set(start + key, identity);
  return key;
}
