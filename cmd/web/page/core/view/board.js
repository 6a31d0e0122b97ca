// The canvas: fits the room on it, or follows the camera through one that is too large.

import { byIdAs, clamp, freshContext } from "../dom.js";
import { Motion } from "./motion.js";
import { drawScene, extentOf, tilePx } from "./scene.js";

/** @import { Description, Entity } from "../../puzzleroom/puzzleroom.js" */
/** @import { Sparks } from "./effects.js" */
/** @import { Extent, Place, Scene, Tile } from "./scene.js" */

/**
 * @typedef {object} Extras
 * @property {number} glideMs
 * @property {Sparks} sparks
 * @property {Entity} [outlined]
 * @property {Tile} [cursor]
 */

const canvas = byIdAs("board", HTMLCanvasElement);
const smallestTileCssPx = 12;

export class Board {
  #motion = new Motion();
  /** From px of the room to pixels of the canvas. */
  #lens = { scale: 1, x: 0, y: 0 };
  #drawnFor = "";
  /** @type {Description | undefined} */
  #about;
  #largestTileCssPx;

  /** @param {number} largestTileCssPx */
  constructor(largestTileCssPx) {
    this.#largestTileCssPx = largestTileCssPx;
  }

  /**
   * @param {Scene} scene
   * @param {number} nowMs
   * @param {Extras} extras
   */
  draw(scene, nowMs, { glideMs, sparks, outlined, cursor }) {
    if (scene.about !== this.#about) this.#motion = new Motion(); // Nothing glides from one room into another.
    this.#about = scene.about;
    const moved = this.#motion.follow(scene, nowMs, glideMs);
    const setting = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio, outlined?.id, cursor?.x, cursor?.y].join();
    if (!moved && !sparks.active && setting === this.#drawnFor) return;
    this.#drawnFor = setting;

    const context = freshContext(canvas);
    this.#lens = this.#aim(scene);
    const { scale, x, y } = this.#lens;
    /** @param {Entity} entity */
    const placeOf = (entity) => {
      const place = this.#motion.placeOf(entity);
      return { x: Math.round(place.x * scale) / scale, y: Math.round(place.y * scale) / scale };
    };
    context.setTransform(scale, 0, 0, scale, x, y);
    const extent = this.#visibleTiles(scene);
    drawScene(context, scene, extent, placeOf);
    if (scene.whole) drawGrid(context, extent, 1 / scale);
    sparks.draw(context, nowMs);
    if (outlined) outline(context, placeOf(outlined), "#ffd95a");
    if (cursor) outline(context, { x: cursor.x * tilePx, y: cursor.y * tilePx }, "#fffcf5");
  }

  /**
   * @param {MouseEvent} event
   * @returns {Place}
   */
  placeAt({ clientX, clientY }) {
    const { scale, x, y } = this.#lens;
    const box = canvas.getBoundingClientRect();
    return { x: ((clientX - box.x) * devicePixelRatio - x) / scale, y: ((clientY - box.y) * devicePixelRatio - y) / scale };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Tile}
   */
  tileAt(event) {
    const { x, y } = this.placeAt(event);
    return { x: Math.floor(x / tilePx), y: Math.floor(y / tilePx) };
  }

  /** Where tile 0, 0 was last drawn, in CSS px from the canvas's corner. */
  get firstTileBox() {
    const { scale, x, y } = this.#lens;
    return { left: x / devicePixelRatio, top: y / devicePixelRatio, sizePx: (scale * tilePx) / devicePixelRatio };
  }

  /** @param {Scene} scene */
  #aim(scene) {
    const { left, top, right, bottom } = extentOf(scene);
    const fitPx = Math.min(canvas.width / (right - left), canvas.height / (bottom - top), this.#largestTileCssPx * devicePixelRatio);
    // Whole screen pixels for each of the art's look best, unless that wastes much of the canvas.
    const wholePx = fitPx - (fitPx % scene.about.sprite_px);
    const leastPx = scene.whole || scene.camera?.window ? 1 : smallestTileCssPx * devicePixelRatio;
    const scale = Math.floor(Math.max(wholePx > 0.85 * fitPx ? wholePx : fitPx, leastPx)) / tilePx;
    const focus = this.#motion.placeOf(this.#motion.focus);
    /** @type {(canvasPx: number, from: number, to: number, focusPx: number) => number} */
    const offset = (canvasPx, from, to, focusPx) => {
      const sparePx = canvasPx - (to - from) * tilePx * scale;
      const centred = canvasPx / 2 - (focusPx + tilePx / 2 - from * tilePx) * scale;
      return Math.round((sparePx >= 0 ? sparePx / 2 : clamp(centred, sparePx, 0)) - from * tilePx * scale);
    };
    return { scale, x: offset(canvas.width, left, right, focus.x), y: offset(canvas.height, top, bottom, focus.y) };
  }

  /**
   * @param {Scene} scene
   * @returns {Extent}
   */
  #visibleTiles(scene) {
    const [{ scale, x, y }, whole] = [this.#lens, extentOf(scene)];
    /** @param {number} canvasPx */
    const tileAt = (canvasPx) => Math.floor(canvasPx / (scale * tilePx));
    return {
      left: Math.max(whole.left, tileAt(-x)),
      top: Math.max(whole.top, tileAt(-y)),
      right: Math.min(whole.right, tileAt(canvas.width - x) + 1),
      bottom: Math.min(whole.bottom, tileAt(canvas.height - y) + 1),
    };
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Extent} extent
 * @param {number} linePx
 */
function drawGrid(context, { left, top, right, bottom }, linePx) {
  context.fillStyle = "#130e2440";
  for (let x = left; x < right; x++) context.fillRect(x * tilePx, top * tilePx, linePx, (bottom - top) * tilePx);
  for (let y = top; y < bottom; y++) context.fillRect(left * tilePx, y * tilePx, (right - left) * tilePx, linePx);
}

/**
 * A dark edge keeps it visible on any art.
 * @param {CanvasRenderingContext2D} context
 * @param {Place} place
 * @param {string} colour
 */
function outline(context, { x, y }, colour) {
  for (const [strokeStyle, lineWidth] of [["#130e24", 2], [colour, 1]]) {
    Object.assign(context, { strokeStyle, lineWidth }).strokeRect(x, y, tilePx, tilePx);
  }
}
