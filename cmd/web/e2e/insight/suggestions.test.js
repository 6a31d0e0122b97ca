// Changes of one tile, drawn on the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { everywhere, visit } from "../page.js";
import { yard } from "./yard.js";

async function marksOf(visitor) {
  await visitor.sees("#suggestions-text", /\d suggestions?\./);
  return visitor.page.$$eval("#suggestions button", (marks) => marks.map(({ title }) => title));
}

everywhere("a click on a repair applies it, and undo takes it back", async (visitor) => {
  await visitor.drop({ "yard.txt": yard });
  await visitor.card("Level 2");
  await visitor.pane("analysis");
  await visitor.click("#suggest");
  assert.ok((await marksOf(visitor)).some((title) => /column 4, row 2: it can then be solved in 3 moves$/.test(title)));

  // The click goes to where the tile is drawn, so it also shows that the mark lies on its tile.
  await visitor.page.mouse.click(...await visitor.placeOf([3, 1], [7, 3]));
  await visitor.sees("#verdict-text", "Shortest solution: 3 moves.");
  assert.equal(await visitor.page.locator("#suggestions .repairs").count(), 0);
  await visitor.click("#paint-bar [data-action=undo]");
  await visitor.sees("#verdict-text", "Cannot be solved.");
  await marksOf(visitor);

  await visitor.page.mouse.click(...await visitor.placeOf([3, 1], [7, 3]));
  await visitor.click("#play-it");
  assert.equal(await visitor.page.locator("#suggestions button").count(), 0);
  await visitor.pane("edit");
  assert.equal(await visitor.source(), yard.replace("#P*#.O#", "#P*..O#"));
}, { analysis: true });

test("a room that can be solved is offered what makes it longer, and what can go", async (t) => {
  const visitor = await visit(t, { analysis: true });
  const map = ["#######", "#@ $.##", "#   # #", "#######"];
  await visitor.drop({ "shed.room.json": JSON.stringify({ rules: "sokoban", map }) });
  await visitor.pane("analysis");
  await visitor.click("#suggest");
  const marks = await marksOf(visitor);
  assert.ok(marks.includes("Clear column 5, row 3: it still takes 2 moves"), marks.join("\n"));
  assert.ok(!marks.some((title) => title.startsWith("Clear column 5, row 2")), "the goal cannot go");
});
