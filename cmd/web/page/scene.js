// Draws a state, in the art's own pixels with the map's corner at 0, 0.

import { sprite, subjectOf, tilePx } from "./sprites.js";

/** Returns the tiles that a picture of the room covers. A turn-based room brings its own walls, and others get a border. */
export function extentOf({ state, about }) {
  const margin = about.turn_based ? 0 : 1;
  return { left: -margin, top: -margin, right: state.map[0].length + margin, bottom: state.map.length + margin };
}

const outskirtsCache = new WeakMap();

// The blanks around a walled room are only padding, and are left out, unless some entity stands among them.
function outskirtsOf({ map, entities }, about) {
  if (!outskirtsCache.has(about)) {
    const outside = map.map((row) => new Uint8Array(row.length));
    const open = map.flatMap((row, y) => [[0, y], [row.length - 1, y]]);
    for (let x = 0; x < map[0].length; x++) open.push([x, 0], [x, map.length - 1]);
    while (open.length > 0) {
      const [x, y] = open.pop();
      if (map[y]?.[x] !== " " || outside[y][x]) continue;
      outside[y][x] = 1;
      open.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
    }
    const near = ({ x, y }) => [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dy]) => outside[y / tilePx + dy]?.[x / tilePx + dx]);
    outskirtsCache.set(about, entities.some(near) ? undefined : outside);
  }
  return outskirtsCache.get(about);
}

/** Draws the tiles of an extent, and each entity where placeOf says. */
export function drawScene(context, { state, about }, extent, placeOf = (entity) => entity) {
  const within = (x, y) => x > extent.left - 1 && x < extent.right && y > extent.top - 1 && y < extent.bottom;
  const tiles = new Map(Object.entries(about.terrain).map(([glyph, terrain]) => [glyph, sprite({ terrain })]));
  const outskirts = about.turn_based ? outskirtsOf(state, about) : undefined;
  const border = sprite({ mark: "border" });
  for (let y = extent.top; y < extent.bottom; y++) {
    for (let x = extent.left; x < extent.right; x++) {
      if (!outskirts?.[y][x]) context.drawImage(tiles.get(state.map[y]?.[x]) ?? border, x * tilePx, y * tilePx);
    }
  }
  for (const { name, x, y } of state.marks) {
    if (within(x, y)) context.drawImage(sprite({ mark: name }), x * tilePx, y * tilePx);
  }
  const visible = state.entities.filter(({ x, y }) => within(x / tilePx, y / tilePx));
  for (const entity of visible.sort((a, b) => about.kinds[a.kind].depth - about.kinds[b.kind].depth)) {
    const { x, y } = placeOf(entity);
    context.drawImage(sprite(subjectOf(entity)), x, y);
  }
}
