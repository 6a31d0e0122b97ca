// Draws a state, in the art's own pixels with the map's corner at 0, 0.

import { sprite, subjectOf, tilePx } from "./sprites.js";

/** Returns the tiles that a picture of the room covers. A turn-based room brings its own walls, and others get a border. */
export function extentOf({ state, about }) {
  const margin = about.turn_based ? 0 : 1;
  return { left: -margin, top: -margin, right: state.map[0].length + margin, bottom: state.map.length + margin };
}

/** Draws the tiles of an extent, and each entity where placeOf says. */
export function drawScene(context, { state, about }, extent, placeOf = (entity) => entity) {
  const within = (x, y) => x > extent.left - 1 && x < extent.right && y > extent.top - 1 && y < extent.bottom;
  const tiles = new Map(Object.entries(about.terrain).map(([glyph, terrain]) => [glyph, sprite({ terrain })]));
  const border = sprite({ mark: "border" });
  for (let y = extent.top; y < extent.bottom; y++) {
    for (let x = extent.left; x < extent.right; x++) context.drawImage(tiles.get(state.map[y]?.[x]) ?? border, x * tilePx, y * tilePx);
  }
  for (const { name, x, y } of state.marks) {
    if (within(x, y)) context.drawImage(sprite({ mark: name }), x * tilePx, y * tilePx);
  }
  const visible = state.entities.filter(({ x, y }) => within(x / tilePx, y / tilePx));
  for (const entity of visible.sort((a, b) => about.depths[a.kind] - about.depths[b.kind])) {
    const { x, y } = placeOf(entity);
    context.drawImage(sprite(subjectOf(entity)), x, y);
  }
}
