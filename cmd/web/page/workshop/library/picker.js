// The Levels pane: a card for each level and each of the visitor's files, with a tick on those that have been cleared here.

import { byId, counted, element, setText } from "../../core/dom.js";
import { Timeline } from "../../core/timeline.js";
import { rove } from "../../core/view/rove.js";
import { drawThumbnail, whenInView } from "../../core/view/thumbnail.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Entry, Place } from "./entry.js" */
/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Card
 * @property {Entry} entry
 * @property {number | undefined} level Without one, it is the card of a whole file.
 * @property {HTMLElement} box
 * @property {HTMLButtonElement} button
 * @property {HTMLCanvasElement} picture
 * @property {HTMLElement} label
 * @property {HTMLElement} note
 * @property {HTMLElement} verdict It is left for the analysis to fill.
 * @property {Game} [pictured] The game that its picture shows, or will show once it is in view.
 */

export class Picker {
  /**
   * A level's card follows it through edits, since it is found by the level's slot.
   * @type {Map<string, Card>}
   */
  #cards = new Map();
  /** @type {Place | undefined} */
  #current;
  #whenInView = whenInView();
  #library;
  #acts;

  /**
   * @param {Library} library
   * @param {{pick: (entry: Entry, level?: number) => void, remove: (entry: Entry) => void}} acts
   */
  constructor(library, acts) {
    this.#library = library;
    this.#acts = acts;
    rove(byId("cards"));
  }

  /** @param {Place} place */
  markCurrent(place) {
    this.#current = place;
    this.show();
    this.scrollToCurrent();
  }

  scrollToCurrent() {
    if (this.#current) this.cardOf(this.#current).box.scrollIntoView({ block: "nearest" });
  }

  /**
   * A file of one level has one card.
   * @param {Place} place
   */
  cardOf({ entry, level }) {
    return this.#card(entry, entry.game?.isGame ? level : undefined);
  }

  show() {
    const { own, site, removed } = this.#library;
    const opened = this.#current?.entry;
    const games = [...(opened?.own ? [opened] : []), ...site].filter(({ game }) => game?.isGame);
    const sections = [
      this.#section("Your files", own.map((entry) => this.#card(entry))),
      ...games.map((entry) => this.#section(entry.title, entry.places.map((place) => this.cardOf(place)))),
      this.#section("Rooms", site.filter((entry) => !games.includes(entry)).map((entry) => this.#card(entry))),
    ].flat();
    const pane = byId("cards");
    /** @type {(node: Element, index: number) => boolean} */
    const isInPlace = (node, index) => (node.matches("h2") ? node.isEqualNode(pane.children[index]) : node === pane.children[index]);
    if (sections.length !== pane.children.length || !sections.every(isInPlace)) pane.replaceChildren(...sections);
    byId("removed").hidden = removed.length === 0;
    setText(byId("removed"), counted(removed.length, "removed file"));
  }

  /**
   * @param {string} heading
   * @param {Card[]} cards
   */
  #section(heading, cards) {
    for (const card of cards) this.#update(card);
    return cards.length > 0 ? [element("h2", { dir: "auto" }, heading), ...cards.map(({ box }) => box)] : [];
  }

  /** @param {Card} card */
  #update(card) {
    const { entry, level } = card;
    const { game } = entry;
    const isWholeGame = level === undefined && game?.isGame;
    const id = isWholeGame ? undefined : game?.levels[(level ?? 1) - 1].id;
    const isOpen = entry === this.#current?.entry && (level === undefined || level === this.#current.level);
    const isEdited = !entry.own && entry.isEdited && !entry.uneditedGame?.levels.some((unedited) => unedited.id === id);
    card.button.ariaCurrent = isOpen && isWholeGame ? "step" : String(isOpen);
    card.button.classList.toggle("cleared", this.#library.isCleared(id ?? ""));
    setText(card.label, level && game ? game.nameOf(level) : entry.title);
    setText(card.note, isWholeGame ? counted(game.levels.length, "level") : isEdited ? "edited" : "");
    if (card.pictured === game) return;
    card.pictured = game;
    this.#whenInView(card.box, () => drawPicture(card));
  }

  /**
   * @param {Entry} entry
   * @param {number} [level]
   */
  #card(entry, level) {
    const key = `${entry.key}:${level ? entry.progress?.slotOf(level) : ""}`;
    const card = this.#cards.get(key) ?? this.#create(entry, level);
    card.level = level;
    this.#cards.set(key, card);
    return card;
  }

  /**
   * @param {Entry} entry
   * @param {number | undefined} level
   */
  #create(entry, level) {
    const [picture, label, note, verdict] = [element("canvas"), element("span", { dir: "auto" }), element("small"), element("small", { className: "verdict" })];
    const button = element("button", { className: "card", tabIndex: -1, onclick: () => this.#acts.pick(entry, card.level) }, picture, label, note, verdict);
    /** @type {Card} */
    const card = { entry, level, box: element("div", { className: "slot" }, button), button, picture, label, note, verdict };
    if (entry.own && !level) {
      const onclick = () => this.#acts.remove(entry);
      card.box.append(element("button", { className: "remove", tabIndex: -1, title: "Remove", ariaLabel: `Remove ${entry.title}`, onclick }, "×"));
    }
    return card;
  }
}

/**
 * The card of a level that does not load stays as it is.
 * @param {Card} card
 */
function drawPicture({ pictured, level = 1, picture }) {
  if (pictured) Timeline.peek(pictured.sourceOf(level), (timeline) => drawThumbnail(picture, timeline));
}
