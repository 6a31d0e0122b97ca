// What a rule set can ask of the page: a user's own game, and PuzzleScript.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { built, cli } from "./helpers.js";
import { anywhere, everywhere, visit } from "./page.js";
import { played, record } from "./samples.js";

execFileSync(built("web"), ["--out", built("own"), "./testdata/rink"], { stdio: "pipe" });

everywhere("a user's page has their title and rooms, and their commands have keys and buttons", async (visitor) => {
  assert.equal(await visitor.page.title(), "Pairs · The Rink");
  await visitor.page.fill("#own-commands input", "7");
  await visitor.click("#own-commands [value=hum]");
  await visitor.tap("1", "n", "ArrowDown");
  assert.deepEqual(await visitor.span(), [3, 3], "a busy turn goes at a pace that can be watched");
  await visitor.refresh(30);
  assert.equal(await played(visitor), "hum:7 hush glide wait*2 down", "a key waits for the turn's end");
  await visitor.click("#new");
  assert.deepEqual((await visitor.page.locator("#list strong").allTextContents())[0], "Rink");
}, { site: "own" });

everywhere("two seats have two sets of keys, and a pointing command has the pointer and the keys", async (visitor) => {
  await visitor.tap("ArrowRight", "d");
  await visitor.click("#seat");
  await visitor.tap("ArrowRight", "s", "c");
  await visitor.page.mouse.click(...await visitor.placeOf([4, 0], [9, 5, 1]));
  await visitor.refresh();
  await visitor.page.mouse.click(...await visitor.placeOf([-1, 0], [9, 5, 1]));
  await visitor.refresh();
  await visitor.tap("2", "ArrowRight", "ArrowDown", "Enter");
  assert.equal(await played(visitor), "right right:2*2 down hop:4:0 hop:5:1");
}, { site: "own" });

const [red, green] = [0xff0000, 0x00ff00];
const source = (prelude, levels) => `title Drift
${prelude}

OBJECTS

Background
#000080

Player
#ff0000

Flag
#00ff00

Leaf
#ffff00

LEGEND

. = Background
P = Player
F = Flag
L = Leaf

SOUNDS

COLLISIONLAYERS

Background
Flag
Player, Leaf

RULES

[ action Player ] -> [ Player ] message Hello.
[ stationary Leaf ] -> [ right Leaf ]

WINCONDITIONS

All Player on Flag

LEVELS

${levels}
`;

anywhere("a PuzzleScript file is a game, with its own sprites, messages and screens", async (visitor) => {
  const text = source("flickscreen 3x1", "message Go right.\n\nP....F\n\nPF");
  await visitor.drop({ "drift.txt": text });
  assert.equal(await visitor.text("#banner-text"), "Go right.");
  await visitor.tap("Enter", "ArrowLeft", "Space");
  assert.equal(await visitor.text("#banner-text"), "Hello.");
  await visitor.tap("Space", "d", "q");
  await visitor.refresh();
  assert.deepEqual([await visitor.text("#rewind kbd"), ...await visitor.span()], ["hold Q", 1, 2], "R is the game's");
  await visitor.tap("d", "d");
  assert.ok(await visitor.countPixels("#board", red) > 0);
  assert.equal(await visitor.countPixels("#board", green), 0, "the flag is on the next screen");
  await visitor.tap("d");
  assert.ok(await visitor.countPixels("#board", green) > 0);
  await visitor.tap("d", "d", "Enter", "d", "Enter");
  assert.equal(await visitor.text("#banner-title"), "You finished Drift!");
  assert.equal((await visitor.download()).toString(), record(text, "action right*5 right"));
});

anywhere("a PuzzleScript game in real time ticks, and its source is edited with faults linked to their lines", async (visitor) => {
  const text = source("realtime_interval 0.5", "PF\n\nP.F..\nL....");
  await visitor.drop({ "drift.txt": text });
  await visitor.tap("d", "Enter", "d");
  await visitor.refresh(70);
  await visitor.tap("p");
  assert.equal(await played(visitor), "right wait right tick*2");

  await visitor.pane("edit");
  await visitor.type(text.replace("#00ff00", "#00ff01"));
  assert.deepEqual(await visitor.span(), [3, 3], "a colour is no part of the room id");
  assert.ok(await visitor.countPixels("#board", 0x00ff01) > 0);
  const faulty = text.replace("[ right Leaf ]", "[ right Leef ]");
  await visitor.type(faulty);
  await visitor.click("#faults button");
  const line = faulty.slice(0, await visitor.page.$eval("#source", (area) => area.selectionStart)).split("\n").length;
  assert.match(faulty.split("\n")[line - 1], /Leef/);
  await visitor.type(text.replace("[ right Leaf ]", "[ left Leaf ]"));
  assert.match(await visitor.text("#place"), /2 of 2$/, "a changed rule is tried on the level at hand");
});

test("the solution of a whole game is shown from the room at hand", async (t) => {
  const visitor = await visit(t, { hash: "#lodestone" });
  for (const level of ["Level 1", "Level 2"]) {
    await visitor.click("#solution");
    assert.equal(await visitor.text("#title"), level);
    await visitor.tap("End");
    assert.deepEqual([await visitor.text("#title"), await visitor.phase()], [level, "cleared"]);
    await visitor.click("#take-over");
    await visitor.tap("Enter");
  }
});

test("a new PuzzleScript game can be solved as it comes", async (t) => {
  const visitor = await visit(t);
  await visitor.click("#new");
  await visitor.click("#list >> text=PuzzleScript");
  const file = await visitor.download("#save");
  assert.equal(file.name, "my-room-1.txt");
  cli(["solve", "-", "--level", "1"], file);
});
