// The pane of rooms: a picture of each, and which ones have been cleared in this browser.

import { byId, contextOf, counted, element, setText } from "../dom.js";
import { Game } from "../play/game.js";
import { rove } from "../view/rove.js";
import { drawScene, extentOf, tilePx } from "../view/scene.js";

/** @import { Entry } from "./entry.js" */
/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Card
 * @property {HTMLElement} box
 * @property {HTMLButtonElement} button
 * @property {HTMLCanvasElement} picture
 * @property {HTMLElement} label
 * @property {HTMLElement} note
 * @property {{text: string, roomId?: string}} [drawn] What its picture shows, once it has come into view.
 */

const mostPictureTiles = 24;

export class Picker {
  /** @type {Map<Entry, Card>} */
  #cards = new Map();
  /** @type {WeakMap<Element, Entry>} */
  #entries = new WeakMap();
  /** @type {{entry?: Entry, room?: Entry}} */
  #current = {};
  /** A picture costs a load, so each waits until its card is in view. */
  #watcher = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      this.#watcher.unobserve(target);
      setTimeout(() => this.#draw(this.#entries.get(target)));
    }
  });

  /**
   * @param {Library} library
   * @param {{pick: (entry: Entry) => void, remove: (entry: Entry) => void}} acts
   */
  constructor(library, acts) {
    this.library = library;
    this.acts = acts;
    rove(byId("cards"));
  }

  /**
   * @param {Entry} entry
   * @param {Entry | undefined} room The room at which a whole game stands.
   */
  markCurrent(entry, room) {
    const moved = entry !== this.#current.entry || room !== this.#current.room;
    this.#current = { entry, room };
    this.show();
    if (moved) this.#cards.get(room ?? entry)?.box.scrollIntoView({ block: "nearest" });
  }

  show() {
    const { own, site } = this.library;
    const opened = this.#current.entry?.root;
    const sections = [
      this.#section("Your files", own),
      opened?.own ? this.#section(opened.title, opened.rooms) : [],
      ...site.filter((entry) => entry.isGame).map((game) => this.#section(game.title, [game, ...game.rooms])),
      this.#section("Rooms", site.filter((entry) => !entry.isGame)),
    ].flat();
    const pane = byId("cards");
    /** @type {(node: Element, index: number) => boolean} */
    const isInPlace = (node, index) => (node.matches("h2") ? node.isEqualNode(pane.children[index]) : node === pane.children[index]);
    if (sections.length !== pane.children.length || !sections.every(isInPlace)) pane.replaceChildren(...sections);
  }

  /**
   * @param {string} heading
   * @param {Entry[]} entries
   */
  #section(heading, entries) {
    if (entries.length === 0) return [];
    return [element("h2", { dir: "auto" }, heading), ...entries.map((entry) => this.#update(entry).box)];
  }

  /** @param {Entry} entry */
  #update(entry) {
    const card = this.#cards.get(entry) ?? this.#create(entry);
    const { entry: current, room } = this.#current;
    const isWhole = entry.isGame && !entry.own;
    card.box.className = isWhole ? "slot whole" : "slot";
    card.button.ariaCurrent = entry === current ? "true" : entry === room ? "step" : "false";
    card.button.classList.toggle("cleared", this.library.isCleared(card.drawn?.roomId ?? ""));
    setText(card.label, isWhole ? "The whole game" : entry.title);
    setText(card.note, isWhole ? progressOf(entry) : entry.draft && entry.edited && !entry.own ? "edited" : "");
    if (card.drawn && card.drawn.text !== entry.document.goodText) this.#watcher.observe(card.box);
    return card;
  }

  /** @param {Entry} entry */
  #create(entry) {
    const [picture, label, note] = [element("canvas"), element("span", { dir: "auto" }), element("small")];
    const button = element("button", { className: "card", tabIndex: -1, onclick: () => this.acts.pick(entry) }, picture, label, note);
    const box = element("div", {}, button);
    if (entry.own) {
      const onclick = () => this.acts.remove(entry);
      box.append(element("button", { className: "remove", tabIndex: -1, title: "Remove", ariaLabel: `Remove ${entry.title}`, onclick }, "×"));
    }
    /** @type {Card} */
    const card = { box, button, picture, label, note };
    this.#cards.set(entry, card);
    this.#entries.set(box, entry);
    this.#watcher.observe(box);
    return card;
  }

  /**
   * The card of a room that does not load stays blank.
   * @param {Entry | undefined} entry
   */
  #draw(entry) {
    const card = entry && this.#cards.get(entry);
    if (!card) return;
    const roomId = Game.peek(entry.source, (game) => {
      paint(card.picture, game);
      return game.id;
    });
    card.drawn = { text: entry.document.goodText, roomId };
    this.#update(entry);
  }
}

/** @param {Entry} game */
function progressOf(game) {
  const play = game.playOf(game.summary?.id ?? "");
  const { length } = game.rooms;
  if (!play) return `${counted(length, "room")}, one after another`;
  return play.over ? "Played to its end" : `Go on from room ${play.stage} of ${length}`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Game} game
 */
function paint(canvas, game) {
  const { left, top, ...whole } = extentOf(game);
  const [right, bottom] = [Math.min(whole.right, left + mostPictureTiles), Math.min(whole.bottom, top + mostPictureTiles)];
  Object.assign(canvas, { width: (right - left) * tilePx, height: (bottom - top) * tilePx });
  const context = contextOf(canvas);
  context.translate(-left * tilePx, -top * tilePx);
  drawScene(context, game, { left, top, right, bottom });
}
