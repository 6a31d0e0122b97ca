// What the release kept in a browser is all there in today's workshop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { visit } from "./page.js";
import { played, rooms } from "./samples.js";

const frozen = JSON.parse(readFileSync(new URL("../../../testdata/v2/workshop/storage.json", import.meta.url)));

function fillStorageOnce(records) {
  if (localStorage.getItem("filled")) return;
  for (const [key, value] of Object.entries({ ...records, filled: "yes" })) localStorage.setItem(key, value);
}

const visitWith = (t, records) => visit(t, { prepare: (page) => page.addInitScript(fillStorageOnce, records) });
const keyOf = (name) => /file:(.*)/.exec(Object.keys(frozen).find((key) => key.includes(":file:") && JSON.parse(frozen[key]).title === name))[1];

/** Returns the labels of the open level's earlier plays, without their times. */
async function earlierPlays(visitor) {
  if (await visitor.page.isHidden("#earlier-plays")) return [];
  const items = await visitor.list("#earlier-plays");
  await visitor.tap("Escape");
  return items.map((item) => item.replace(/ \| (Before an edit)?.*/, (_, edit) => (edit ? ", before an edit" : ""))).sort();
}

test("the release's files, edits, runs and plays all migrate, once", async (t) => {
  const visitor = await visitWith(t, frozen);
  assert.equal(await visitor.text("#title"), "Back door", "it opens where it was left");
  await visitor.reload();
  const stored = await visitor.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(stored.filter((key) => /\/:(play:|draft:(0|.*\/))/.test(key)), [], "the old records are gone");

  // Each level's title, its present play's frame and length, and its earlier plays.
  const levels = {
    "eggerland/1": ["First steps", 464, 464, []],
    "eggerland/2": ["Make way", 8, 24, []],
    "03-shell-game": ["Shell game", 8, 8, []],
    "eggerland/4": ["Stony stare", 16, 16, ["0.1 seconds, before an edit"]],
    "sokoban/1": ["Loading bay", 15, 15, []],
    "sokoban/2": ["Back door", 1, 1, ["2 moves", "29 moves, cleared"]],
    "sokoban/3": ["Corner office", 2, 2, []],
    "lodestone/1": ["Level 1", 0, 0, ["9 moves, cleared, before an edit"]],
    "lodestone/2": ["Level 2", 1, 1, []],
    "lodestone/3": ["Level 3", 2, 2, []],
    [`${keyOf("Tower")}/1`]: ["Foot", 2, 2, []],
    [`${keyOf("Tower")}/2`]: ["Top", 1, 1, ["1 move, before an edit"]],
    [`${keyOf("Mine.")}/1`]: ["One", 2, 2, []],
    [`${keyOf("Mine.")}/2`]: ["Two", 0, 0, ["1 move, before an edit"]],
    [keyOf("shed.replay")]: ["Shed", 4, 4, []],
    [keyOf("pantry.snapshot")]: ["Pantry", 1, 1, []],
    [keyOf("My room 1")]: ["Workbench", 0, 0, ["1 move, before an edit"]],
  };
  for (const [address, wanted] of Object.entries(levels)) {
    await visitor.goTo(address);
    assert.deepEqual([await visitor.text("#title"), ...await visitor.span(), await earlierPlays(visitor)], wanted, address);
  }
  await visitor.goTo("sokoban/2");
  await visitor.sees(".card.cleared", "Back door");
  await visitor.bringBack("29 moves");
  assert.match(await played(visitor), /^right\*3 up down .* wait left up\*3 right\*3 .* right down left\*2$/, "the run that was replaced is whole");

  const fileOf = async (address) => {
    await visitor.goTo(address);
    await visitor.pane("edit");
    return visitor.download("#save");
  };
  assert.match((await fileOf("lodestone")).toString(), /#\.PI\.\.#/);
  assert.equal(JSON.parse(await fileOf(keyOf("Tower"))).rooms[2].map[1], "#.$  @ #");
  assert.equal((await fileOf(keyOf("Mine."))).toString(), "; Mine.\r\n\r\nOne\r\n\r\n######\r\n#@-$.#\r\n######\r\n\r\nTwo\r\n\r\n#######\r\n#.-$-@#\r\n#######\r\n");
  const unpacked = await fileOf(keyOf("packed.sok"));
  assert.deepEqual([unpacked.name, ...JSON.parse(unpacked).rooms.map(({ map }) => map[1])], ["packed.game.json", "#.$@#", "#@  $.#"]);
  const game = JSON.parse(await fileOf("eggerland"));
  assert.deepEqual([game.rooms[3].map[5], game.rooms[4].name, game.rooms[5].name], ["..E....T.", "Two good turns", rooms[5].title]);
  for (const text of ["half a thought", "Second thoughts"]) {
    const count = (await visitor.list("#versions")).length;
    for (let index = 0; index < count && !(await visitor.source()).includes(text); index++) {
      if (index > 0) await visitor.click("#undo-edit").then(() => visitor.click("#versions"));
      await visitor.pick(index);
    }
    assert.ok((await visitor.source()).includes(text), text);
    await visitor.click("#undo-edit");
  }
});

test("a run through a version that is gone keeps all its moves, and an edit of a level that is gone becomes a file", async (t) => {
  const prefix = "puzzleroom:/site/:";
  const visitor = await visitWith(t, {
    [`${prefix}play:sokoban:${"0".repeat(64)}`]: JSON.stringify({ input: `${rooms[20].solution.trim()} wait up*2 left`, frame: 19 }),
    [`${prefix}draft:sokoban/9`]: JSON.stringify({ text: '{"name": "Lost", "map": ["@C"]}' }),
  });
  await visitor.goTo("sokoban");
  assert.deepEqual([await visitor.text("#title"), (await earlierPlays(visitor)).length], ["Back door", 1]);
  await visitor.bringBack(0);
  assert.match(await played(visitor), / wait up\*2 left$/);
  await visitor.card("Lost");
  assert.equal(await visitor.text("#title"), "Lost");
});
