// Small pictures of levels.

import { contextOf } from "../dom.js";
import { drawScene, extentOf, tilePx } from "./scene.js";

/** @import { Extent, Scene } from "./scene.js" */

const mostTiles = 24;

/**
 * Sizes a canvas to fit some of a scene's tiles, and draws them.
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Extent} [extent] By default the whole picture, or the top left corner of a large one.
 */
export function drawThumbnail(canvas, scene, extent = cornerOf(extentOf(scene))) {
  const { left, top, right, bottom } = extent;
  const { sprite_px: spritePx } = scene.about;
  const px = spritePx < tilePx ? spritePx * Math.ceil(tilePx / spritePx) : Math.min(spritePx, 2 * tilePx);
  Object.assign(canvas, { width: (right - left) * px, height: (bottom - top) * px });
  const context = contextOf(canvas);
  context.scale(px / tilePx, px / tilePx);
  context.translate(-left * tilePx, -top * tilePx);
  drawScene(context, scene, extent);
}

/** @param {Extent} extent */
const cornerOf = ({ left, top, right, bottom }) => ({ left, top, right: Math.min(right, left + mostTiles), bottom: Math.min(bottom, top + mostTiles) });

/**
 * A picture costs a load, so each waits until its place is in view. The function returned asks for one picture.
 * @returns {(node: Element, draw: () => void) => void}
 */
export function whenInView() {
  /** @type {WeakMap<Element, () => void>} */
  const draws = new WeakMap();
  const watcher = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      watcher.unobserve(target);
      setTimeout(() => draws.get(target)?.());
    }
  });
  return (node, draw) => {
    draws.set(node, draw);
    watcher.observe(node);
  };
}
