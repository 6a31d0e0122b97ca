// Makes a room a tile larger or smaller. The change is made just inside the far edge, so that a wall or a door there stays there.

import { mostPaintedTiles } from "./plan.js";

/** @import { Tile } from "../../core/view/scene.js" */
/** @import { Plan } from "./plan.js" */

const leastTiles = 3;

/**
 * Returns the new plan, and what stood in the column or row that is gone: glyphs of the map, and the names of other things.
 * A thing that a room has only one of, such as its exit, moves in by a tile instead.
 * @param {Plan} plan
 * @param {"x" | "y"} axis
 * @param {1 | -1} change
 */
export function resized(plan, axis, change) {
  const size = axis === "x" ? plan.width : plan.height;
  if (change > 0 ? size >= mostPaintedTiles : size <= leastTiles) return { plan, dropped: [] };
  const keys = plan.about.room_keys;
  const line = change > 0 ? size - 1 : size - 2;
  const dropped = change > 0 ? [] : plan.tiles.filter((tile) => tile[axis] === line && !isScenery(plan, tile)).map((tile) => plan.glyphAt(tile));
  let changed = plan;
  for (const { name, glyphs } of [{ name: "map", glyphs: plan.floor }, ...keys]) {
    if (glyphs && plan.rowsOf(name).length === plan.height) changed = withLine(changed, name, glyphs[0], { axis, line, change }, plan.width);
  }
  for (const key of ["entities", "points", ...keys.filter(({ placed }) => placed).map(({ name }) => name)]) {
    for (const { path, placed } of plan.placedIn(key)) {
      if (change < 0 && placed[axis] === line && path.length > 1) {
        dropped.push(placed.kind ?? key);
        changed = changed.without(path);
      } else if (placed[axis] >= line) {
        changed = changed.with([...path, axis], placed[axis] + change);
      }
    }
  }
  return { plan: changed, dropped };
}

/**
 * Reports whether a tile is bare floor, or terrain on the level's edge. In a source, the glyph in the corner counts as terrain.
 * @param {Plan} plan
 * @param {Tile} tile
 */
function isScenery(plan, tile) {
  const glyph = plan.glyphAt(tile);
  const isOnEdge = [tile.x, tile.y].includes(0) || tile.x === plan.width - 1 || tile.y === plan.height - 1;
  const isTerrain = plan.legend ? glyph === plan.glyphAt({ x: 0, y: 0 }) : Object.hasOwn(plan.about.terrain, glyph);
  return glyph === plan.floor || (isOnEdge && isTerrain);
}

/**
 * Adds or removes one column or row of a grid. A new one is blank, but for its two ends, which carry on the edge's terrain.
 * @param {Plan} plan
 * @param {string} key
 * @param {string} blank
 * @param {{axis: "x" | "y", line: number, change: number}} cut
 * @param {number} width
 */
function withLine(plan, key, blank, { axis, line, change }, width) {
  const rows = plan.rowsOf(key).map((row) => row.padEnd(width, blank));
  /** @type {(x: number, y: number, atEnd: boolean) => string} */
  const fresh = (x, y, atEnd) => (key === "map" && atEnd && isScenery(plan, { x, y }) ? plan.glyphAt({ x, y }) : blank);
  if (axis === "y") {
    if (change < 0) return plan.without([key, line]);
    return plan.withInserted([key, line], Array.from({ length: width }, (_, x) => fresh(x, line - 1, x === 0 || x === width - 1)).join(""));
  }
  return rows.reduce((changed, row, y) => {
    const rest = change < 0 ? row.slice(line + 1) : fresh(line - 1, y, y === 0 || y === rows.length - 1) + row.slice(line);
    return changed.with([key, y], row.slice(0, line) + rest);
  }, plan);
}
