// Progress outlasts a reload and a new version of the game, and each game has its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { attend, publish } from "./audience.js";
import { meadow, shed } from "./games.js";

const levels = ["PF", "P.F", "P..F", "P...F", "P....F"];

async function clear(audience, moves) {
  await audience.press(...Array(moves).fill("right"));
  await audience.wait(600);
}

test("progress follows each level through new versions, and another game starts afresh", async (t) => {
  const audience = await attend(t, publish("meadow.txt", meadow({ levels })));
  const items = () => audience.buttons("#items");
  await audience.press("Enter");
  await clear(audience, 1);
  await clear(audience, 2);
  await audience.press("right");

  const changed = ["P\nF", "PF", "P.F\n...", "P..F", "P...F", "F....P"];
  await audience.go(publish("meadow.txt", meadow({ levels: changed }), { out: "upload-2/index.html" }));
  assert.deepEqual(await items(), ["Continue Level 4", "New game", "Levels"], "one was put in front, and two others changed");
  await audience.press("Enter");
  assert.equal(await audience.played(), "right");

  await audience.go(publish("other.txt", meadow({ title: "Other", levels }), { out: "other.html" }));
  assert.deepEqual(await items(), ["New game"]);

  const withNewRule = meadow({ levels: changed.with(0, "F\nP"), rules: "[ Leaf ] -> [ ]" });
  await audience.go(publish("meadow.txt", withNewRule, { out: "upload-3/index.html" }));
  await audience.choose("Levels");
  assert.deepEqual(await items(), ["Back", "Level 1", "Level 2 1 move", "Level 3 2 moves", "Level 4"], "a new rule changes every level");
  await audience.choose("Level 4");
  assert.match(await audience.text("#notice"), /has changed/);
  assert.equal(await audience.played(), "");
});

test("lives are carried through a reload, a loss keeps its buttons in place, and New game asks first", async (t) => {
  const keep = { name: "Keep", lives: 2, rooms: [{ name: "Gaze", map: ["C@.", "##M"] }, shed(1)] };
  const audience = await attend(t, publish("keep.game.json", JSON.stringify(keep)));
  await audience.press("Enter");
  await audience.hold("right", 500);
  const whileDying = [await audience.text("#banner"), await audience.placeOf("Try again")];
  assert.match(whileDying[0], /^Caught by medusa\s+1 life left/);
  await audience.wait(3000);
  assert.deepEqual([await audience.text("#banner"), await audience.placeOf("Try again")], whileDying);
  await audience.press("Enter");
  await audience.hold("left", 500);
  await audience.press("Enter", "right");

  await audience.go();
  await audience.press("down", "Enter");
  assert.equal(await audience.screen(), "new-game");
  await audience.press("Enter", "Enter");
  const gauges = await audience.frame.$$eval("#hud li", (items) => items.map((item) => item.ariaLabel));
  assert.deepEqual(gauges, ["boxes: 1", "lives: 1", "moves: 1", "pushes: 0"]);
  await audience.press("Escape");
  for (const label of ["Title screen", "New game", "Start again"]) await audience.choose(label);
  assert.deepEqual([await audience.text("#level-name"), await audience.played()], ["Gaze", ""]);
});

test("rewinding stops at a level's start until it is pressed again, and the level before stays cleared", async (t) => {
  const audience = await attend(t, publish("sheds.game.json", JSON.stringify({ rooms: [shed(1), shed(2)] })));
  await audience.press("Enter", "right", "right", "Enter", "right");
  await audience.hold("q", 3000);
  await audience.refresh();
  assert.deepEqual([await audience.text("#level-name"), await audience.played()], ["Level 2", "right*2 wait"]);
  await audience.press("q");
  await audience.refresh();
  await audience.press("left");
  assert.deepEqual([await audience.text("#level-name"), await audience.played()], ["Level 1", "right left"]);
  await audience.press("Escape");
  await audience.choose("Levels");
  assert.deepEqual(await audience.buttons("#items"), ["Back", "Level 1 2 moves", "Level 2"]);
});

test("what an earlier release stored still opens, and a full storage is told of", async (t) => {
  const { game, storage } = JSON.parse(readFileSync(new URL("../../../../testdata/v3/player-storage.json", import.meta.url)));
  const audience = await attend(t, publish("frozen.game.json", JSON.stringify(game), { out: "frozen.html" }));
  await audience.frame.evaluate((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);
  await audience.go();
  assert.deepEqual(await audience.buttons("#items"), ["Continue Level 2", "New game", "Levels"]);
  await audience.press("Enter", "z");
  assert.equal(await audience.played(), "right*2 wait right*2", "undo takes back the restart that was stored");

  await audience.frame.evaluate(() => {
    for (let chars = 2 ** 23, filled = 0; chars >= 1; chars /= 2) {
      try {
        localStorage.setItem(filled++, "x".repeat(chars));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await audience.press("right");
  await audience.refresh();
  assert.equal(await audience.screen(), "cleared");
  assert.match(await audience.text("#storage"), /storage is full/);
});
