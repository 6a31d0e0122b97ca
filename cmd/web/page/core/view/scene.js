// Draws a state, at 16 units to a tile with the map's corner at 0, 0.

import { subjectOf } from "./sprites.js";

/** @import { Camera, Description, Entity, State } from "../../puzzleroom/puzzleroom.js" */
/** @import { Art } from "./sprites.js" */

/** @typedef {{x: number, y: number}} Tile */
/** @typedef {{x: number, y: number}} Place In px. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Extent Tiles, without the right and the bottom ones. */

/**
 * @typedef {object} Scene
 * @property {Pick<State, "map" | "entities" | "marks" | "board">} state
 * @property {Description} about
 * @property {Art} art
 * @property {Camera} [camera]
 * @property {boolean} [whole] Every tile is to be seen, as for painting.
 */

export const tilePx = 16;

/**
 * Returns the tiles that a picture of the room covers. A ragged room brings its own walls, and others get a border.
 * @param {Scene} scene
 * @returns {Extent}
 */
export function extentOf({ state, about, camera }) {
  if (camera?.window) {
    const { x, y, width, height } = camera.window;
    return { left: x, top: y, right: x + width, bottom: y + height };
  }
  const margin = about.ragged || state.board ? 0 : 1;
  return { left: -margin, top: -margin, right: state.map[0].length + margin, bottom: state.map.length + margin };
}

/**
 * Reports whether the player is in the lower half of the picture, where a card would cover them.
 * @param {Scene & {camera: Camera}} scene
 */
export function isPlayerLow(scene) {
  const { top, bottom } = extentOf(scene);
  return scene.camera.y / tilePx > (top + bottom) / 2;
}

/** @type {WeakMap<Description, Uint8Array[] | undefined>} */
const outskirtsCache = new WeakMap();

/**
 * The blanks around a walled room are only padding, and are left out, unless some entity stands among them.
 * @param {Scene} scene
 */
function outskirtsOf({ state: { map, entities }, about }) {
  if (outskirtsCache.has(about)) return outskirtsCache.get(about);
  const outside = map.map((row) => new Uint8Array(row.length));
  const open = map.flatMap((row, y) => [[0, y], [row.length - 1, y]]);
  for (let x = 0; x < map[0].length; x++) open.push([x, 0], [x, map.length - 1]);
  for (let next = open.pop(); next; next = open.pop()) {
    const [x, y] = next;
    if (map[y]?.[x] !== " " || outside[y][x]) continue;
    outside[y][x] = 1;
    open.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  const around = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]];
  const inhabited = entities.some(({ x, y }) => around.some(([dx, dy]) => outside[y / tilePx + dy]?.[x / tilePx + dx]));
  outskirtsCache.set(about, inhabited ? undefined : outside);
  return outskirtsCache.get(about);
}

/**
 * Returns what gives the sprites of a tile, from back to front.
 * @param {Scene} scene
 * @returns {(x: number, y: number) => HTMLCanvasElement[]}
 */
function tileSpritesOf(scene) {
  const { state: { map, board }, about, art } = scene;
  if (board) {
    const stacks = board.stacks.map((stack) => stack.map((kind) => art.sprite({ kind })));
    return (x, y) => stacks[board.rows[y]?.[x]] ?? [];
  }
  const outskirts = about.ragged && !scene.whole ? outskirtsOf(scene) : undefined;
  /** @type {Record<string, HTMLCanvasElement[]>} */
  const byGlyph = {};
  return (x, y) => {
    const glyph = map[y]?.[x];
    const terrain = about.terrain[glyph];
    return outskirts?.[y]?.[x] ? [] : (byGlyph[glyph] ??= [art.sprite(terrain ? { terrain } : { mark: "border" })]);
  };
}

/**
 * Draws the tiles of an extent, and each entity where placeOf says.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Extent} extent
 * @param {(entity: Entity) => Place} [placeOf]
 */
export function drawScene(context, scene, { left, top, right, bottom }, placeOf = (entity) => entity) {
  const { state, about, art } = scene;
  /** @type {(sprite: HTMLCanvasElement, place: Place) => void} */
  const draw = (sprite, { x, y }) => context.drawImage(sprite, x, y, tilePx, tilePx);
  /** @type {(x: number, y: number) => boolean} */
  const within = (x, y) => x > left - 1 && x < right && y > top - 1 && y < bottom;

  if (state.board) {
    context.fillStyle = about.background;
    context.fillRect(left * tilePx, top * tilePx, (right - left) * tilePx, (bottom - top) * tilePx);
  }
  const spritesAt = tileSpritesOf(scene);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      for (const sprite of spritesAt(x, y)) draw(sprite, { x: x * tilePx, y: y * tilePx });
    }
  }
  for (const { name, x, y } of state.marks) {
    if (within(x, y)) draw(art.sprite({ mark: name }), { x: x * tilePx, y: y * tilePx });
  }
  const visible = state.entities.filter(({ kind, mode = "", x, y }) => within(x / tilePx, y / tilePx) && !about.kinds[kind].absent?.includes(mode));
  for (const entity of visible.sort((a, b) => about.kinds[a.kind].depth - about.kinds[b.kind].depth)) {
    draw(art.sprite(subjectOf(entity)), placeOf(entity));
  }
}
