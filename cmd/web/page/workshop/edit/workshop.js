// The Edit pane: one file's text, which typing and painting both change, and which is stored at every change.

import { byId, byIdAs, download, element, fill, onClick, setText } from "../../core/dom.js";
import { faultsOf, Timeline } from "../../core/timeline.js";
import { rove } from "../../core/view/rove.js";
import { brushesOf } from "./brushes.js";
import { History } from "./history.js";
import { Plan } from "./plan.js";
import { resized } from "./resize.js";
import { SourceView } from "./source.js";

/** @import { Entry } from "../library/entry.js" */
/** @import { Scene, Tile } from "../../core/view/scene.js" */
/** @import { Brush } from "./brushes.js" */

const settleMs = 250;
const nameInput = byIdAs("room-name", HTMLInputElement);

export class Workshop {
  /** @type {Entry | undefined} */
  entry;
  /** @type {Brush[]} */
  brushes = [];
  /**
   * The room as its text now stands, if it can be painted.
   * @type {Scene | undefined}
   */
  scene;
  faulty = false;

  #brushName = "";
  /** @type {Plan | undefined} */
  #plan;
  /**
   * The last good room, for its declarations and its art.
   * @type {{text: string, timeline: Timeline} | undefined}
   */
  #loaded;
  /** @type {WeakMap<Entry, History>} */
  #histories = new WeakMap();
  #history = new History();
  #source = new SourceView((text) => this.#type(text));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /**
   * @param {{onEdit: (entry: Entry) => void, onBrush: () => void}} listeners onEdit is told when the text has changed, and been tried.
   */
  constructor(listeners) {
    this.listeners = listeners;
    rove(byId("palette"));
    onClick("undo-edit", () => this.undo());
    onClick("redo-edit", () => this.redo());
    onClick("revert", () => this.#revert());
    onClick("save", () => this.entry && download(this.entry.fileName, this.entry.text));
    for (const [id, axis, change] of /** @type {const} */ ([["narrower", "x", -1], ["wider", "x", 1], ["shorter", "y", -1], ["taller", "y", 1]])) {
      onClick(id, () => this.#plan && this.#replace(resized(this.#plan, axis, change).text));
    }
    nameInput.addEventListener("input", () => {
      if (!this.#plan) return;
      this.#source.text = new Plan(this.#source.text, this.#plan.about).with(["name"], nameInput.value).text;
      this.#type(this.#source.text);
    });
  }

  /** The one in hand. With none, the room is played. */
  get brush() {
    return this.brushes.find(({ name }) => name === this.#brushName);
  }

  set brush(brush) {
    this.#brushName = brush?.name ?? "";
    for (const button of byId("palette").querySelectorAll("button")) button.ariaPressed = String(button.value === this.#brushName);
  }

  /**
   * Turns to a file, or takes in a change that another tab made to it.
   * @param {Entry} entry
   */
  follow(entry) {
    if (entry === this.entry && entry.text === this.#source.text) return;
    if (entry === this.entry) this.#history.note(this.#source.text);
    else this.#turnTo(entry);
    this.#history.endStep();
    this.#source.text = entry.text;
    this.#show();
  }

  /** @param {Entry} entry */
  #turnTo(entry) {
    clearTimeout(this.#settling);
    this.#loaded?.timeline.close();
    this.#loaded = undefined;
    this.entry = entry;
    entry.acceptIfSound();
    const known = this.#histories.get(entry);
    this.#history = known ?? new History();
    this.#histories.set(entry, this.#history);
    if (!known && entry.draft?.reverted) this.#history.note(entry.draft.reverted);
    this.#source.text = entry.text;
    this.#source.toTop();
  }

  /**
   * A stroke is one step of undo, until it is ended.
   * @param {Tile[]} tiles
   * @param {Brush} brush
   */
  paint(tiles, brush) {
    if (this.#settling) this.#settle();
    if (!this.#plan) return;
    const { text } = tiles.reduce((plan, tile) => brush.paint(plan, tile), this.#plan);
    if (text === this.#plan.text) return;
    this.#history.note(this.#plan.text);
    this.#commit(text);
  }

  endStroke() {
    this.#history.endStep();
  }

  undo() {
    this.#commit(this.#history.undo(this.#source.text));
  }

  redo() {
    this.#commit(this.#history.redo(this.#source.text));
  }

  #revert() {
    if (this.entry) this.#replace(this.entry.original.text, this.entry.text);
  }

  /**
   * @param {string} text
   * @param {string} [reverted]
   */
  #replace(text, reverted) {
    if (text === this.#source.text) return;
    this.#history.endStep();
    this.#history.note(this.#source.text);
    this.#history.endStep();
    this.#commit(text, reverted);
  }

  /** @param {string} text */
  #type(text) {
    if (!this.entry) return;
    this.#history.note(this.entry.text);
    this.entry.propose(text);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#settle(), settleMs);
    byId("edit-pane").ariaBusy = "true";
  }

  #settle() {
    this.#history.endStep();
    this.#try();
  }

  /**
   * @param {string} text
   * @param {string} [reverted]
   */
  #commit(text, reverted) {
    if (text === this.#source.text) return;
    this.entry?.propose(text, reverted);
    this.#source.text = text;
    this.#try();
  }

  #try() {
    if (!this.entry) return;
    this.entry.acceptIfSound();
    this.#show();
    this.listeners.onEdit(this.entry);
  }

  #show() {
    const { entry } = this;
    if (!entry) return;
    clearTimeout(this.#settling);
    this.#settling = undefined;
    byId("edit-pane").ariaBusy = "false";
    const { text, goodText, original: { name } } = entry;
    const timeline = this.#load(name, goodText);
    const isSound = Boolean(timeline) && text === goodText;
    this.faulty = !isSound;
    this.#source.showFaults(isSound ? [] : faultsOf({ name, room: text }));

    const plan = timeline && Plan.of(text, timeline.about);
    this.#plan = plan;
    this.scene = plan && { state: isSound ? timeline.state : { ...plan.sketch, marks: timeline.state.marks }, about: timeline.about, art: timeline.art, whole: true };
    this.brushes = plan ? brushesOf(plan) : [];
    this.#showTools(entry, timeline);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #load(name, text) {
    if (this.#loaded?.text === text) return this.#loaded.timeline;
    this.#loaded?.timeline.close();
    const timeline = Timeline.tryOpen({ name, room: text });
    this.#loaded = timeline && { text, timeline };
    return timeline;
  }

  /**
   * @param {Entry} entry
   * @param {Timeline | undefined} timeline
   */
  #showTools(entry, timeline) {
    const plan = this.#plan;
    // While a room's JSON is half typed, the tools stay where they are, so that the text does not jump.
    byId("tools").hidden = !timeline || entry.original.kind !== "room" || !Plan.of(entry.goodText, timeline.about);
    byId("tools").inert = !plan;
    setText(byId("file-name"), entry.fileName);
    byId("undo-edit").ariaDisabled = String(!this.#history.canUndo);
    byId("redo-edit").ariaDisabled = String(!this.#history.canRedo);
    byId("revert").ariaDisabled = String(entry.text === entry.original.text);
    if (!plan || !timeline) return;
    if (document.activeElement !== nameInput) nameInput.value = String(plan.valueOf("name") ?? "");
    setText(byId("width"), String(plan.width));
    setText(byId("height"), String(plan.height));
    fill(byId("palette"), this.brushes, (brush) => {
      const { name, picture, glyph } = brush;
      const face = picture.length > 0 ? [timeline.art.icon(...picture), element("small", {}, glyph ?? "")] : [name];
      const [title, ariaPressed] = [name, String(name === this.#brushName)];
      return element("button", { value: name, title, ariaLabel: name, ariaPressed, tabIndex: -1, onclick: () => this.pickUp(brush) }, ...face);
    });
  }

  /** @param {Brush | undefined} brush */
  pickUp(brush) {
    this.brush = brush;
    this.listeners.onBrush();
  }
}
