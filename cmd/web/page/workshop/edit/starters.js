// What New room starts from. It comes from the site's own rooms, so it serves any rule set.

import { isSource, languages } from "../library/languages.js";
import { faultsOf, Timeline } from "../../core/timeline.js";
import { spread } from "./json.js";
import { Plan } from "./plan.js";

/** @import { Description } from "../../puzzleroom/puzzleroom.js" */
/** @import { Original } from "../library/entry.js" */
/** @import { Library } from "../library/library.js" */

/** @typedef {{rules: string, how: string, make: (title: string) => Pick<Original, "name" | "kind" | "text">}} Starter */

/** Emptying a room costs a load for each tile. */
const mostEmptiedTiles = 400;

/**
 * One for each rule set that the site's rooms use, and for each rule language that has one.
 * @param {Library} library
 * @returns {Starter[]}
 */
export function startersOf(library) {
  /** @type {Map<string, Starter>} */
  const starters = new Map();
  for (const { uneditedGame: game, original } of library.site) {
    const about = game && !isSource(original.kind) ? Timeline.peek(game.sourceOf(1), (timeline) => timeline.about) : undefined;
    if (!about || starters.has(about.rules)) continue;
    const { rules } = about;
    starters.set(rules, { rules, how: "Paint a room.", make: (title) => ({ name: "room.room.json", kind: "room", text: emptied(about, title) }) });
  }
  for (const { name, title: rules, starter } of languages()) {
    if (!starter) continue;
    const make = (/** @type {string} */ title) => ({ name: "game.txt", kind: name, text: starter.replaceAll("{title}", () => title) });
    starters.set(name, { rules, how: "Write a game with rules of your own.", make });
  }
  return [...starters.values()];
}

/**
 * Returns a room without all that it can load without, but for its edge.
 * @param {Description} about
 * @param {string} title
 */
function emptied(about, title) {
  let plan = new Plan(spread(about.room), about).with(["name"], title).without(["meta"]).without(["author"]);
  for (const tile of plan.tiles.length <= mostEmptiedTiles ? plan.tiles : []) {
    const isInside = tile.x > 0 && tile.y > 0 && tile.x < plan.width - 1 && tile.y < plan.height - 1;
    const barer = isInside ? plan.withoutEntities(tile).withGlyph(tile, plan.floor) : plan.withoutEntities(tile);
    if (barer.text !== plan.text && faultsOf({ room: barer.text }).length === 0) plan = barer;
  }
  return plan.text;
}
