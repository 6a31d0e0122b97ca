// What New room starts from. It comes from the site's own rooms, so it serves any rule set.

import { faultsOf, Game } from "../play/game.js";
import { Plan } from "./plan.js";

/** @import { Entry, Original } from "../library/entry.js" */
/** @import { Library } from "../library/library.js" */

/** @typedef {{rules: string, how: string, make: (title: string) => Pick<Original, "name" | "kind" | "text">}} Starter */

/** Emptying a room costs a load for each tile. */
const mostEmptiedTiles = 400;

/** @param {string} title */
const puzzleScript = (title) => `title ${title}

OBJECTS

Background
darkblue

Target
yellow
.....
.000.
.0.0.
.000.
.....

Wall
gray darkgray
00010
11111
01000
11111
00010

Player
white lightblue
.000.
.000.
11111
.111.
.1.1.

Crate
orange brown
11111
10001
10001
10001
11111

LEGEND

. = Background
# = Wall
P = Player
* = Crate
O = Target

SOUNDS

COLLISIONLAYERS

Background
Target
Player, Wall, Crate

RULES

(A player who walks into a crate pushes it.)
[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS

All Target on Crate

LEVELS

#######
#.....#
#P.*.O#
#.....#
#######
`;

/**
 * One for each rule set that the site's rooms use, and PuzzleScript if the engine has it.
 * @param {Library} library
 * @returns {Starter[]}
 */
export function startersOf(library) {
  /** @type {Map<string, Starter>} */
  const starters = new Map();
  for (const entry of library.site.map((listed) => listed.rooms[0] ?? listed)) {
    const rules = entry.summary?.rules;
    if (!rules || starters.has(rules) || entry.document.original.kind !== "room") continue;
    starters.set(rules, { rules, how: "Paint a room.", make: (title) => ({ name: "room.room.json", kind: "room", text: emptied(entry, title) }) });
  }
  if (faultsOf({ room: puzzleScript("Trial") }).length === 0) {
    const how = "Write a game with rules of your own.";
    starters.set("puzzlescript", { rules: "PuzzleScript", how, make: (title) => ({ name: "game.txt", kind: "puzzlescript", text: puzzleScript(title) }) });
  }
  return [...starters.values()];
}

/**
 * Returns a room without all that it can load without, but for its edge.
 * @param {Entry} entry
 * @param {string} title
 */
function emptied(entry, title) {
  const game = Game.open({ room: entry.original.text });
  game.close();
  let plan = new Plan(entry.original.text, game.about).with(["name"], title).without(["meta"]).without(["author"]);
  for (const tile of plan.tiles.length <= mostEmptiedTiles ? plan.tiles : []) {
    const isInside = tile.x > 0 && tile.y > 0 && tile.x < plan.width - 1 && tile.y < plan.height - 1;
    const barer = isInside ? plan.withoutEntities(tile).withGlyph(tile, plan.floor) : plan.withoutEntities(tile);
    if (barer.text !== plan.text && faultsOf({ room: barer.text }).length === 0) plan = barer;
  }
  return plan.text;
}
