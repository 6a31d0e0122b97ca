// What can be painted, from the rule set's declarations: its glyphs, its kinds, and its keys that have a place. A source has its legend.

import { spoken } from "../../core/dom.js";
import { faultsOf } from "../../core/timeline.js";

/** @import { Direction, RoomKey, Subject } from "../../puzzleroom/puzzleroom.js" */
/** @import { Tile } from "../../core/view/scene.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Brush
 * @property {string} name
 * @property {Subject[]} picture From back to front. Without any, its name is shown.
 * @property {string} [glyph]
 * @property {boolean} [once] A drag uses it on the first tile alone.
 * @property {(plan: Plan, tile: Tile) => Plan} paint
 */

/** @type {Direction[]} */
const clockwise = ["up", "right", "down", "left"];

/**
 * @param {Plan} plan
 * @param {boolean} isOnlyRows The level can hold nothing that a glyph does not say.
 * @returns {Brush[]}
 */
export function brushesOf(plan, isOnlyRows) {
  const brushes = plan.legend?.glyphs.filter(({ glyph }) => glyph.length === 1).map((meaning) => legendBrush(plan, meaning)) ?? declaredBrushes(plan);
  return [...brushes.filter(({ glyph }) => glyph || !isOnlyRows), eraser];
}

/**
 * @param {Plan} model
 * @param {{glyph: string, objects: string[]}} meaning
 * @returns {Brush}
 */
function legendBrush(model, { glyph, objects }) {
  return {
    name: `${objects.join(" and ")} (${glyph})`,
    picture: model.objectsOf(glyph).map((kind) => ({ kind })),
    glyph,
    paint: (plan, tile) => (plan.contains(tile) ? plan.withGlyph(tile, glyph) : plan),
  };
}

/**
 * @param {Plan} plan
 * @returns {Brush[]}
 */
function declaredBrushes(plan) {
  const { glyphs, terrain: names, kinds, room_keys: keys } = plan.about;
  // The plainest terrains have the shortest names.
  const terrains = Object.keys(names).sort((a, b) => names[a].length - names[b].length || names[a].localeCompare(names[b]));
  const floorFirst = [plan.floor, ...terrains.filter((glyph) => glyph !== plan.floor)];
  const placing = Object.keys(glyphs).filter((glyph) => glyphs[glyph].kind && glyphs[glyph].terrain === names[plan.floor]);
  const glyphless = Object.keys(kinds).filter((kind) => !kinds[kind].spawn_only && !placing.some((glyph) => glyphs[glyph].kind === kind));
  const entities = [...placing.map((glyph) => entityBrush(plan, glyphs[glyph].kind ?? "", glyph)), ...glyphless.map((kind) => entityBrush(plan, kind))];
  /** @param {Brush} brush */
  const rank = (brush) => (brush.once ? "" : brush.name);
  return [
    ...floorFirst.map((glyph) => terrainBrush(names[glyph], glyph)),
    ...entities.sort((a, b) => rank(a).localeCompare(rank(b))),
    ...keys.flatMap(keyBrushes),
    { name: "turn", picture: [], once: true, paint: turn },
  ];
}

/** @type {Brush} */
export const eraser = {
  name: "erase",
  picture: [],
  paint(plan, tile) {
    const keys = plan.about.room_keys;
    const bare = keys.filter(({ placed }) => placed).reduce((erased, { name }) => erased.withoutPlaced(name, tile), plan);
    return plan.contains(tile) ? withoutGridGlyphs(bare.withoutPlaced("entities", tile).withGlyph(tile, plan.floor), tile) : bare;
  },
};

/**
 * What a grid says of a tile goes with the terrain, as a current does with its water.
 * @param {Plan} plan
 * @param {Tile} tile
 */
function withoutGridGlyphs(plan, tile) {
  const grids = plan.about.room_keys.filter(({ name, glyphs }) => glyphs && plan.rowsOf(name)[tile.y]);
  return grids.reduce((cleared, { name, glyphs = "" }) => cleared.withGlyph(tile, glyphs[0], name), plan);
}

/**
 * @param {string} terrain
 * @param {string} glyph
 * @returns {Brush}
 */
function terrainBrush(terrain, glyph) {
  return {
    name: spoken(terrain),
    picture: [{ terrain }],
    glyph,
    paint(plan, tile) {
      const old = plan.meaningAt(tile);
      if (!plan.contains(tile)) return plan;
      // A goal goes under a box, since one glyph says both.
      const shared = glyph !== plan.floor && old.kind ? plan.glyphFor(terrain, old.kind) : undefined;
      const painted = plan.withGlyph(tile, shared ?? glyph).withoutPlaced("entities", tile);
      return old.terrain === terrain ? painted : withoutGridGlyphs(painted, tile);
    },
  };
}

/**
 * @param {Plan} model
 * @param {string} kind
 * @param {string} [glyph]
 * @returns {Brush}
 */
function entityBrush({ about, floor }, kind, glyph) {
  const { field, value } = about.glyphs[glyph ?? ""] ?? {};
  /** @type {(plan: Plan, tile: Tile) => Plan} */
  const add = (plan, tile) => {
    const bare = plan.withoutEntities(tile);
    if (!glyph) return bare.withAdded("entities", { kind, ...tile });
    const { terrain = "" } = plan.meaningAt(tile);
    const shared = terrain === about.terrain[floor] ? glyph : plan.glyphFor(terrain, kind);
    return shared ? bare.withGlyph(tile, shared) : withoutGridGlyphs(bare.withGlyph(tile, glyph), tile);
  };
  return {
    name: spoken(kind) + (field ? `, ${spoken(field)} ${value}` : ""),
    picture: [{ terrain: about.terrain[floor] }, { kind }],
    glyph,
    once: about.kinds[kind].player,
    paint(plan, tile) {
      if (!plan.contains(tile)) return plan;
      const added = add(plan, tile);
      const others = plan.entities.filter((entity) => entity.kind === kind);
      // Of a kind that a room has only one of, such as the player, the one is moved.
      const isSurplus = others.length === 1 && faultsOf({ room: added.text }).some(({ message }) => message.includes(`another "${kind}"`));
      return isSurplus ? add(plan.withoutEntities(others[0]), tile) : added;
    },
  };
}

/**
 * @param {RoomKey} key
 * @returns {Brush[]}
 */
function keyBrushes({ name, shape, placed, glyphs = "" }) {
  if (shape === "grid") {
    return [...glyphs.slice(1)].map((glyph) => ({
      name: `${spoken(name)} ${glyph}`,
      picture: [],
      paint(plan, tile) {
        if (!plan.contains(tile)) return plan;
        const blank = plan.rows.map(() => glyphs[0].repeat(plan.width));
        return (plan.rowsOf(name).length > 0 ? plan : plan.with([name], blank)).withGlyph(tile, glyph, name);
      },
    }));
  }
  /** @type {Brush["paint"]} */
  const paint = (plan, { x, y }) => {
    if (shape === "list") return plan.withoutPlaced(name, { x, y }).withAdded(name, { x, y });
    return plan.placedIn(name).length > 0 ? plan.with([name, "x"], x).with([name, "y"], y) : plan.with([name], { x, y });
  };
  return placed ? [{ name: spoken(name), picture: [], once: true, paint }] : [];
}

/**
 * Turns an entity clockwise. A glyph cannot say which way it faces, so it moves to the list.
 * @type {Brush["paint"]}
 */
function turn(plan, tile) {
  const listed = plan.placedIn("entities").find(({ placed }) => placed.x === tile.x && placed.y === tile.y);
  const { kind, field, value } = plan.meaningAt(tile);
  const present = listed?.placed.facing ?? plan.about.kinds[listed?.placed.kind ?? kind ?? ""]?.facing;
  if (!present) return plan;
  const facing = clockwise[(clockwise.indexOf(present) + 1) % clockwise.length];
  if (listed) return plan.with([...listed.path, "facing"], facing);
  return plan.withoutEntities(tile).withAdded("entities", { kind, ...tile, facing, ...(field && { [field]: value }) });
}
