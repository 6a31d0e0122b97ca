// Choosing tiles on the board, with a pointer or with the keys: to paint them, to point a command at one, or to inspect it.

import { byId } from "../core/dom.js";
import { eraser } from "./edit/brushes.js";
import { tileBeside } from "../core/input/commands.js";
import { extentOf, tilePx } from "../core/view/scene.js";

/** @import { App } from "./app.js" */
/** @import { Brush } from "./edit/brushes.js" */
/** @import { Tile } from "../core/view/scene.js" */

export class Aim {
  /** @type {Tile} */
  #tile = { x: 0, y: 0 };
  #hovering = false;
  /**
   * The brush of the stroke that a pointer is making.
   * @type {Brush | undefined}
   */
  #stroking;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const canvas = byId("board");
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerleave", () => (this.#hovering = false));
    canvas.addEventListener("lostpointercapture", () => this.#lift());
    canvas.addEventListener("contextmenu", (event) => app.painting && event.preventDefault());
    canvas.addEventListener("click", (event) => app.painting || this.#click(event));
  }

  /** The tile to outline, if any. */
  get cursor() {
    const { painting, painter, commands } = this.#app;
    if (commands.aiming && !painting) return commands.aiming.tile;
    const wanted = painting ? painter.brush : commands.canPoint && this.#hovering;
    return wanted && this.#isOnBoard(this.#tile) ? this.#tile : undefined;
  }

  /** Puts the cursor on the player, unless it is already on the board by the visitor's doing. */
  begin() {
    const { playthrough: { timeline }, commands } = this.#app;
    const { x, y } = timeline.players[commands.seat - 1] ?? timeline.camera;
    if (!this.#isOnBoard(this.#tile)) this.#tile = { x: Math.round(x / tilePx), y: Math.round(y / tilePx) };
  }

  /**
   * Reports whether a key meant something to a painter.
   * @param {string} key
   * @param {string} typed The character, in its own letter case.
   */
  takeKey(key, typed) {
    const { painter, editor, scene } = this.#app;
    const confirms = key === "space" || key === "enter";
    if (key.startsWith("arrow")) {
      this.#tile = tileBeside(this.#tile, key.replace("arrow", ""), scene);
      byId("board").focus();
      return true;
    }
    const erases = key === "delete" || key === "backspace";
    const brush = confirms ? painter.brush : erases ? eraser : painter.brushes.find(({ glyph }) => glyph === typed);
    if (brush) painter.paint([this.#tile], brush);
    editor.settle();
    return Boolean(brush);
  }

  /** @param {Tile} tile */
  #isOnBoard({ x, y }) {
    const { left, top, right, bottom } = extentOf(this.#app.scene);
    return x >= left && x < right && y >= top && y < bottom;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { painting, painter, editor, board } = this.#app;
    this.#tile = board.tileAt(event);
    if (!painting || !painter.brush) return;
    editor.settle();
    this.#stroking = event.button === 2 ? eraser : painter.brush;
    byId("board").setPointerCapture(event.pointerId);
    if (this.#isOnBoard(this.#tile)) painter.paint([this.#tile], this.#stroking);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#tile, this.#app.board.tileAt(event)];
    this.#tile = to;
    this.#hovering = event.pointerType === "mouse";
    if (!this.#stroking || this.#stroking.once) return;
    // A quick drag skips tiles.
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const line = Array.from({ length: steps }, (_, index) => (index + 1) / steps)
      .map((share) => ({ x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) }));
    this.#app.painter.paint(line.filter((tile) => this.#isOnBoard(tile)), this.#stroking);
  }

  #lift() {
    this.#stroking = undefined;
    this.#app.editor.settle();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { commands, panes, inspector, playthrough, board } = this.#app;
    if (playthrough.situation === "message") return playthrough.confirm();
    if (commands.aiming || (commands.canPoint && !panes.shows("inspect"))) return commands.pointAt(board.tileAt(event));
    if (inspector.selectAt(playthrough.timeline, board.placeAt(event)) && panes.shows("levels")) panes.show("inspect");
  }
}
