// Paints the open level, and changes its name and its size. Each of these is a change to the file's text.

import { byId, byIdAs, element, fill, onClick, setText } from "../../core/dom.js";
import { Timeline } from "../../core/timeline.js";
import { rove } from "../../core/view/rove.js";
import { notify } from "../notices.js";
import { brushesOf } from "./brushes.js";
import { levelTextOf } from "./leveltext.js";
import { Plan } from "./plan.js";
import { resized } from "./resize.js";

/** @import { Scene, Tile } from "../../core/view/scene.js" */
/** @import { Place } from "../library/entry.js" */
/** @import { Brush } from "./brushes.js" */
/** @import { Editor } from "./editor.js" */
/** @import { LevelText } from "./leveltext.js" */

/** @typedef {Place & {timeline: Timeline | undefined}} Subject The open level. Its timeline lends its declarations and its art. */

/**
 * @typedef {object} Drawing The open level, as one version of the text has it.
 * @property {Subject} subject
 * @property {string} text
 * @property {LevelText | undefined} levelText
 * @property {Plan | undefined} plan There is none if the level cannot be painted.
 * @property {Brush[]} brushes
 * @property {Scene} [scene]
 */

const nameInput = byIdAs("room-name", HTMLInputElement);

export class Painter {
  #editor;
  #subject;
  #onBrush;
  #brushName = "";
  /** @type {Drawing | undefined} */
  #known;
  /** @type {Drawing | undefined} */
  #shown;

  /**
   * @param {Editor} editor
   * @param {() => Subject} subject
   * @param {() => void} onBrush Told when a brush is picked up.
   */
  constructor(editor, subject, onBrush) {
    this.#editor = editor;
    this.#subject = subject;
    this.#onBrush = onBrush;
    rove(byId("palette"));
    for (const [id, axis, change] of /** @type {const} */ ([["narrower", "x", -1], ["wider", "x", 1], ["shorter", "y", -1], ["taller", "y", 1]])) {
      onClick(id, () => this.#resize(axis, change));
    }
    nameInput.addEventListener("input", () => {
      const text = this.#textWith((plan) => plan.with(["name"], nameInput.value));
      if (text !== undefined) editor.type(text);
    });
  }

  /** While keys are being typed in the text, it stays as it was. */
  get #drawing() {
    const [subject, known] = [this.#subject(), this.#known];
    const { entry, level, timeline } = subject;
    const isSameLevel = known?.subject.entry === entry && known.subject.level === level && known.subject.timeline === timeline;
    if (isSameLevel && (known.text === entry.text || this.#editor.isTyping)) return known;
    const levelText = timeline && levelTextOf(entry, level);
    const plan = timeline && levelText && Plan.of(levelText.room, timeline.about, levelText.legend);
    this.#known = { subject, text: entry.text, levelText, plan, brushes: plan ? brushesOf(plan, Boolean(levelText?.isOnlyRows)) : [] };
    return this.#known;
  }

  get brushes() {
    return this.#drawing.brushes;
  }

  /** The one in hand. With none, the level is played. */
  get brush() {
    return this.#brushName ? this.brushes.find(({ name }) => name === this.#brushName) : undefined;
  }

  /** @param {Brush | undefined} brush */
  pickUp(brush) {
    this.#brushName = brush?.name ?? "";
    if (brush) this.#onBrush();
  }

  /** The level as its text now stands, if it can be painted. */
  get scene() {
    const drawing = this.#drawing;
    const { plan, subject: { timeline } } = drawing;
    if (!plan || !timeline) return undefined;
    if (!drawing.scene) {
      // A source's rules may change the level as it starts, so its picture comes from its rows.
      const loaded = plan.legend ? undefined : Timeline.peek({ room: plan.text }, ({ state }) => state);
      drawing.scene = { state: loaded ?? { ...plan.sketch, marks: timeline.state.marks }, about: timeline.about, art: timeline.art, whole: true };
    }
    return drawing.scene;
  }

  /**
   * A stroke is one step of undo, and is tried when the editor next settles.
   * @param {Tile[]} tiles
   * @param {Brush} brush
   */
  paint(tiles, brush) {
    const text = this.#textWith((plan) => tiles.reduce(brush.paint, plan));
    if (text !== undefined) this.#editor.change(text);
  }

  /**
   * Changes one tile, as a step of its own. It throws if the level cannot be painted.
   * @param {Tile} tile
   * @param {string} glyph
   */
  paintTile(tile, glyph) {
    this.#editor.settle();
    if (!this.#drawing.plan) throw new Error("This level cannot be painted. Change its text under Edit.");
    this.#apply((plan) => plan.withGlyph(tile, glyph));
  }

  /**
   * @param {"x" | "y"} axis
   * @param {1 | -1} change
   */
  #resize(axis, change) {
    const { brushes } = this;
    this.#apply((before) => {
      const { plan, dropped } = resized(before, axis, change);
      const names = new Set(dropped.map((name) => brushes.find(({ glyph }) => glyph === name)?.name ?? name));
      if (names.size > 0) notify(`That ${axis === "x" ? "column" : "row"} held: ${[...names].join("; ")}. Undo brings it back.`);
      return plan;
    });
  }

  /** @param {(plan: Plan) => Plan} change */
  #apply(change) {
    this.#editor.settle();
    const text = this.#textWith(change);
    if (text !== undefined) this.#editor.replace(text);
  }

  /**
   * Returns the file's text with a change to the level, or undefined if nothing changes. The caller must give it to the editor.
   * @param {(plan: Plan) => Plan} change
   */
  #textWith(change) {
    if (this.#known?.text !== this.#subject().entry.text) this.#editor.settle();
    const drawing = this.#drawing;
    const plan = drawing.plan && change(drawing.plan);
    if (!plan || !drawing.levelText || plan.text === drawing.plan?.text) return undefined;
    if (drawing.levelText.converts) {
      this.#editor.keepVersion();
      notify("This collection's boards cannot be painted as they are written, so it is now a game file. Undo takes that back.", { good: true });
    }
    this.#known = { ...drawing, text: drawing.levelText.put(plan.text), plan, scene: undefined };
    return this.#known.text;
  }

  show() {
    const drawing = this.#drawing;
    if (drawing !== this.#shown) this.#showTools(drawing, this.#shown?.subject);
    this.#shown = drawing;
    for (const button of byId("palette").querySelectorAll("button")) {
      const isInHand = String(button.value === this.#brushName);
      if (button.ariaPressed !== isInHand) button.ariaPressed = isInHand;
    }
    setText(byId("brush-name"), this.#brushName);
  }

  /**
   * @param {Drawing} drawing
   * @param {Subject | undefined} before
   */
  #showTools({ subject: { entry, level, timeline }, levelText, plan, brushes }, before) {
    const isAnotherLevel = before?.entry !== entry || before.level !== level;
    this.#editor.source.markLevel(levelText?.lines, { scroll: isAnotherLevel });
    // While the text is half typed, the tools stay where they are, so that the text does not jump.
    if (plan || isAnotherLevel) byId("tools").hidden = !plan;
    byId("tools").inert = !plan;
    if (!plan || !timeline) return;
    const name = String(plan.valueOf("name") ?? "");
    if (nameInput.value !== name) nameInput.value = name;
    nameInput.hidden = Boolean(levelText?.isOnlyRows);
    setText(byId("width"), String(plan.width));
    setText(byId("height"), String(plan.height));
    fill(byId("palette"), brushes, ({ name, picture, glyph }) => {
      const onclick = () => this.pickUp(this.brushes.find((brush) => brush.name === name));
      const face = picture.length > 0 ? [element("canvas"), element("small", {}, glyph ?? "")] : [name];
      return element("button", { value: name, title: name, ariaLabel: name, tabIndex: -1, onclick }, ...face);
    });
    if (timeline === before?.timeline && byId("palette").querySelector(".sprite")) return;
    // A source's sprites change with its text, even if its brushes do not.
    brushes.forEach(({ picture }, index) => byId("palette").children[index].querySelector("canvas")?.replaceWith(timeline.art.icon(...picture)));
  }
}
