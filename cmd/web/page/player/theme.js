// Gives the whole window the game's own colours.

import { byIdAs, element } from "../core/dom.js";
import { tilePx } from "../core/view/scene.js";
import { drawThumbnail } from "../core/view/thumbnail.js";

/** @import { Description } from "../puzzleroom/puzzleroom.js" */
/** @import { Timeline } from "../core/timeline.js" */

export const touchScreen = matchMedia("(pointer: coarse)");

/** Text whose brightness is closer than this to its background's cannot be read. */
const leastContrast = 0.12;

/** @param {Description} about */
export function showColours({ background, foreground }) {
  const { style } = document.documentElement;
  const isDark = brightnessOf(background) < 0.5;
  const isLegible = Math.abs(brightnessOf(foreground) - brightnessOf(background)) >= leastContrast;
  const ink = isLegible ? foreground : isDark ? "#ffffff" : "#000000";
  if (style.getPropertyValue("--paper") === background && style.getPropertyValue("--ink") === ink) return;
  style.setProperty("--paper", background);
  style.setProperty("--ink", ink);
  style.colorScheme = isDark ? "dark" : "light";
  byIdAs("theme-color", HTMLMetaElement).content = background;
}

/**
 * From 0 to 1.
 * @param {string} colour Such as "#1b1530".
 */
function brightnessOf(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/**
 * The tile on which the player starts.
 * @param {Timeline} cover
 */
export function showFavicon(cover) {
  const [left, top] = [Math.round(cover.camera.x / tilePx), Math.round(cover.camera.y / tilePx)];
  const canvas = element("canvas");
  drawThumbnail(canvas, cover, { left, top, right: left + 1, bottom: top + 1 });
  byIdAs("favicon", HTMLLinkElement).href = canvas.toDataURL();
}
