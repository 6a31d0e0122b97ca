// The canvas: fits the room on it, or follows the player through one that is too large.

import { byId, freshContext } from "./dom.js";
import { Sparks } from "./effects.js";
import { Motion } from "./motion.js";
import { drawScene, extentOf } from "./scene.js";
import { tilePx } from "./sprites.js";

const canvas = byId("board");
const [smallestTileCssPx, largestTileCssPx] = [12, 80];

export class Board {
  sparks = new Sparks();
  #motion = new Motion();
  #camera = { scale: 1, x: 0, y: 0 };
  #drawnFor;

  constructor(game) {
    this.game = game;
  }

  draw(nowMs, glideMs, selected) {
    const moved = this.#motion.follow(this.game.state, nowMs, glideMs);
    const setting = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio, selected?.id].join();
    if (!moved && !this.sparks.active && setting === this.#drawnFor) return;
    this.#drawnFor = setting;

    const context = freshContext(canvas);
    const { scale, x, y } = (this.#camera = this.#aim());
    const placeOf = (entity) => {
      const place = this.#motion.placeOf(entity);
      return { x: Math.round(place.x * scale) / scale, y: Math.round(place.y * scale) / scale };
    };
    context.setTransform(scale, 0, 0, scale, x, y);
    drawScene(context, this.game, this.#visibleTiles(), placeOf);
    this.sparks.draw(context, nowMs);
    if (selected) {
      const place = placeOf(selected);
      context.strokeStyle = "#ffd95a";
      context.strokeRect(place.x - 0.5, place.y - 0.5, tilePx + 1, tilePx + 1);
    }
  }

  /** Returns the frontmost entity under a pointer, if any. */
  entityAt({ offsetX, offsetY }) {
    const { scale, x, y } = this.#camera;
    const covers = (from, at) => at >= from && at < from + tilePx;
    const { state, about } = this.game;
    return state.entities
      .filter((entity) => covers(entity.x, (offsetX * devicePixelRatio - x) / scale) && covers(entity.y, (offsetY * devicePixelRatio - y) / scale))
      .sort((a, b) => about.kinds[b.kind].depth - about.kinds[a.kind].depth)[0];
  }

  #aim() {
    const { left, top, right, bottom } = extentOf(this.game);
    const fitPx = Math.min(canvas.width / (right - left), canvas.height / (bottom - top), largestTileCssPx * devicePixelRatio);
    // Whole screen pixels for each of the art's look best, unless that wastes much of the canvas.
    const wholePx = Math.floor(fitPx / tilePx) * tilePx;
    const scale = Math.floor(Math.max(wholePx > 0.85 * fitPx ? wholePx : fitPx, smallestTileCssPx * devicePixelRatio)) / tilePx;
    const focus = this.game.player ? this.#motion.placeOf(this.game.player) : { x: 0, y: 0 };
    const offset = (canvasPx, from, to, focusPx) => {
      const sparePx = canvasPx - (to - from) * tilePx * scale;
      const centred = canvasPx / 2 - (focusPx + tilePx / 2 - from * tilePx) * scale;
      return Math.round((sparePx >= 0 ? sparePx / 2 : Math.min(Math.max(centred, sparePx), 0)) - from * tilePx * scale);
    };
    return { scale, x: offset(canvas.width, left, right, focus.x), y: offset(canvas.height, top, bottom, focus.y) };
  }

  #visibleTiles() {
    const [{ scale, x, y }, whole] = [this.#camera, extentOf(this.game)];
    const tileAt = (canvasPx) => Math.floor(canvasPx / (scale * tilePx));
    return {
      left: Math.max(whole.left, tileAt(-x)),
      top: Math.max(whole.top, tileAt(-y)),
      right: Math.min(whole.right, tileAt(canvas.width - x) + 1),
      bottom: Math.min(whole.bottom, tileAt(canvas.height - y) + 1),
    };
  }
}
