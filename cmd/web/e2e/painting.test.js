// Painting changes one level's rows in its file, whatever kind of file that is, and nothing else.

import assert from "node:assert/strict";
import { anywhere, everywhere } from "./page.js";
import { corner } from "./samples.js";

const saved = async (visitor) => (await visitor.download("#save")).toString();

const source = (rows) => `title Drip
run_rules_on_level_start
flickscreen 2x2

OBJECTS

Background
#000080

Wall
#808080

Player
#ff0000

Drop
#00ffff

Flag
#00ff00

LEGEND

. = Background
# = Wall
P = Player
é = Drop
F = Flag
@ = Player and Flag

SOUNDS

COLLISIONLAYERS

Background
Flag
Wall, Player, Drop

RULES

[ Drop ] -> [ ]

WINCONDITIONS

All Player on Flag

LEVELS

#####
#P.F#
#####

message The same again.

${rows.join("\n")}

(The end.)
`.replaceAll("\n", "\r\n");

everywhere("a PuzzleScript level is painted with its legend's glyphs, and only its rows change", async (visitor) => {
  await visitor.drop({ "drip.txt": source(["#####", "(Né) #p.f#  (Go right.)", "  #.", "#####"]) });
  await visitor.tap("d", "n", "Enter");
  await visitor.pane("edit");
  const brushes = await visitor.page.$$eval("#palette button", (buttons) => buttons.map(({ title }) => title.toLowerCase()));
  assert.deepEqual(brushes, ["background (.)", "wall (#)", "player (p)", "drop (é)", "flag (f)", "flag and player (@)", "erase"]);
  await visitor.paint("drop (é)", [5, 4], [2, 1], [2, 2]);
  assert.equal(await saved(visitor), source(["#####", "(Né) #péf#  (Go right.)", "  #.é..", "#####"]));
  assert.ok(await visitor.countPixels("#board", 0x00ffff) > 0, "the picture is of the rows, before any rule has run");
  await visitor.click("#taller");
  await visitor.click("#narrower");
  assert.equal(await saved(visitor), source(["####", "(Né) #pé#  (Go right.)", "  #.é.", "#...", "####"]));
  assert.match(await visitor.text("#notice"), /column held: flag/);
  await visitor.click("#shorter");
  await visitor.click("#shorter");
  assert.equal(await saved(visitor), source(["####", "(Né) #pé#  (Go right.)", "  ####"]));
  for (let step = 0; step < 4; step++) await visitor.click("#undo-edit");
  await visitor.paint("erase", [5, 4], [2, 1]);
  await visitor.click("#play-it");
  await visitor.tap("d", "d");
  assert.equal(await visitor.phase(), "cleared");
  await visitor.tap("b");
  assert.deepEqual(await visitor.span(), [1, 1], "the other level is as it was left");
});

anywhere("a collection's board is painted as its file spells it, through a fault, and a packed one becomes a game file", async (visitor) => {
  const collection = (row) => `One\r\n\r\n  ######\r\n  #@$.-#\r\n  ######\r\n\r\nTwo\r\n\r\n  #######\r\n  ${row}\r\n  #######\r\nAuthor: Me`;
  await visitor.drop({ "two.sok": collection("#pb.--#") });
  await visitor.tap("n");
  await visitor.pane("edit");
  await visitor.paint("box", [7, 3], [4, 1]);
  assert.match(await visitor.text("#faults"), /2 boxes but 1 goal/);
  await visitor.reload();
  await visitor.pane("edit");
  await visitor.paint("goal", [7, 3], [5, 1]);
  assert.deepEqual([await saved(visitor), await visitor.text("#faults")], [collection("#@$.$.#"), ""]);

  await visitor.drop({ "packed.sok": "Short\n\n5#|#@$.#|5#\n\nLong\n\n7#|#@2-$.#|7#\n" });
  await visitor.tap("d", "n");
  await visitor.paint("player", [7, 3], [3, 1]);
  const file = await visitor.download("#save");
  assert.deepEqual([file.name, ...JSON.parse(file).rooms.map(({ map }) => map[1])], ["packed.game.json", "#@$.#", "#  @$.#"]);
  await visitor.tap("Escape", "b");
  assert.deepEqual([await visitor.text("#title"), await visitor.phase()], ["Short", "cleared"]);
});

everywhere("nothing moves under the brush, in a built-in game or when a notice comes", async (visitor) => {
  await visitor.pane("edit");
  await visitor.click('#palette [title="water"]');
  const before = JSON.parse(await visitor.source());
  const { map } = before.rooms[0];
  const size = [map[0].length + 2, map.length + 2, 1];
  const box = await visitor.page.locator("#board").boundingBox();
  const y = map.findIndex((row) => row.includes("..."));
  const x = map[y].indexOf("...");
  await visitor.paint("water", size, [x, y], [x + 2, y]);
  map[y] = map[y].replace("...", "~~~");
  assert.deepEqual(JSON.parse(await visitor.source()), before);
  await visitor.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { message: "Something to say." })));
  await visitor.sees("#notice", "Something to say.");
  assert.deepEqual(await visitor.page.locator("#board").boundingBox(), box);
});

anywhere("narrowing keeps the exit, and names what it takes away", async (visitor) => {
  await visitor.drop({ "corner.room.json": JSON.stringify({ ...JSON.parse(corner), map: ["@..h.", "C...."], exit: { x: 3, y: -1 } }) });
  await visitor.pane("edit");
  await visitor.click("#narrower");
  const { map, exit } = JSON.parse(await visitor.source());
  assert.deepEqual([map, exit], [["@...", "C..."], { x: 2, y: -1 }]);
  assert.match(await visitor.text("#notice"), /That column held: heart/);
});
