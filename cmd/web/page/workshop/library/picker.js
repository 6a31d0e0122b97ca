// The pane of rooms: a picture of each, and which ones have been cleared in this browser.

import { byId, counted, element, setText } from "../../core/dom.js";
import { Timeline } from "../../core/timeline.js";
import { rove } from "../../core/view/rove.js";
import { drawThumbnail, whenInView } from "../../core/view/thumbnail.js";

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

export class Picker {
  /** @type {Map<Entry, Card>} */
  #cards = new Map();
  /** @type {Entry | undefined} */
  #current;
  #whenInView = whenInView();

  /**
   * @param {Library} library
   * @param {{pick: (entry: Entry) => void, remove: (entry: Entry) => void}} acts
   */
  constructor(library, acts) {
    this.library = library;
    this.acts = acts;
    rove(byId("cards"));
  }

  /** @param {Entry} entry */
  markCurrent(entry) {
    const moved = entry !== this.#current;
    this.#current = entry;
    this.show();
    if (moved) this.#cards.get(entry)?.box.scrollIntoView({ block: "nearest" });
  }

  show() {
    const { own, site } = this.library;
    const opened = this.#current?.root;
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
    const isWhole = entry.isGame && !entry.own;
    card.box.className = isWhole ? "slot whole" : "slot";
    card.button.ariaCurrent = entry === this.#current ? "true" : entry === this.#current?.parent ? "step" : "false";
    card.button.classList.toggle("cleared", this.library.isCleared(card.drawn?.roomId ?? ""));
    setText(card.label, isWhole ? "The whole game" : entry.title);
    setText(card.note, isWhole ? progressOf(entry) : entry.draft && entry.edited && !entry.own ? "edited" : "");
    if (card.drawn && card.drawn.text !== entry.document.goodText) this.#whenInView(card.box, () => this.#draw(entry));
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
    this.#whenInView(box, () => this.#draw(entry));
    return card;
  }

  /**
   * The card of a room that does not load stays blank.
   * @param {Entry} entry
   */
  #draw(entry) {
    const card = this.#cards.get(entry);
    if (!card) return;
    const roomId = Timeline.peek(entry.source, (timeline) => {
      drawThumbnail(card.picture, timeline);
      return timeline.about.room_id;
    });
    card.drawn = { text: entry.document.goodText, roomId };
    this.#update(entry);
  }
}

/** @param {Entry} game */
function progressOf(game) {
  const { length } = game.rooms;
  const progress = game.summary && game.open().progress;
  if (!progress?.hasBegun) return `${counted(length, "room")}, one after another`;
  return progress.finished ? "Played to its end" : `Go on from room ${progress.at} of ${length}`;
}
