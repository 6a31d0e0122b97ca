// A PuzzleScript game's own pace, keys and settings, on a clock that moves only when the test says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { attend, publish } from "./audience.js";
import { meadow, sliding } from "./games.js";

const lane = ".".repeat(40);

async function start(t, game) {
  const audience = await attend(t, publish("meadow.txt", meadow(game)));
  await audience.press("Enter");
  return audience;
}

test("again turns and a held key keep to the game's intervals, on a fast screen too", async (t) => {
  const prelude = "again_interval 0.25\nkey_repeat_interval 0.1\nrun_rules_on_level_start";
  const audience = await start(t, { prelude, rules: sliding, levels: ["message One", "message Two", `PF${lane}\nL.${lane}`] });
  await audience.wait(2000);
  assert.equal(await audience.message(), "One", "a busy level waits for its messages");
  await audience.press("x");
  assert.equal(await audience.message(), "Two");
  await audience.press("c");
  await audience.wait(1020);
  assert.equal(await audience.played(), "wait*4");
  await audience.refresh(146, 1000 / 144);
  assert.equal(await audience.played(), "wait*8");
  await audience.press("r");
  assert.equal(await audience.played(), "wait*8 restart", "restart does not wait for the chain's end");

  await audience.go(publish("meadow.txt", meadow({ title: "Walk", prelude, levels: [`P${lane}F`] })));
  await audience.press("Enter");
  await audience.hold("right", 1050);
  assert.equal(await audience.played(), "right*11");
  await audience.hold("u", 450);
  assert.equal(await audience.played(), "right*6", "undo repeats at that pace too");
});

test("without settings both intervals are 150 ms, and the turn that only ends a chain takes no time", async (t) => {
  const rules = "[ action Player ] [ Leaf ] -> [ Player ] [ right Leaf ] again\nright [ Leaf | Flag ] -> [ > Leaf | Flag ] again";
  const audience = await start(t, { rules, levels: [`P${lane}\nL.FFF${lane.slice(4)}`] });
  await audience.hold("right", 1000);
  assert.equal(await audience.played(), "right*7");
  await audience.press("x");
  await audience.wait(460);
  assert.equal(await audience.played(), "right*7 action wait*4");
});

test("a real-time level runs by itself at its interval, and stops under the menu", async (t) => {
  const prelude = "realtime_interval 0.2\nthrottle_movement\nnorepeat_action";
  const rules = "[ action Player ] -> [ right Player ]";
  const audience = await start(t, { prelude, rules, levels: [`P${lane}F`] });
  await audience.wait(1020);
  await audience.press("Escape");
  await audience.wait(1000);
  await audience.page.keyboard.press("Escape");
  assert.equal(await audience.played(), "tick*5");
  await audience.press("right", "right", "right", "left");
  assert.equal(await audience.played(), "tick*5 right left", "a throttled key cannot be tapped faster than it repeats");
  await audience.hold("x", 450);
  assert.equal(await audience.played(), "tick*5 right left action tick*2", "the action does not repeat");
});

test("there is one restart, to the checkpoint, and the view stays where the player was lost", async (t) => {
  const audience = await start(t, { prelude: "flickscreen 3x1", levels: ["P.C.H.F"] });
  assert.deepEqual(await audience.buttons("#controls"), ["Undo Z", "Rewind hold Q", "Restart R", "Action X"]);
  const firstScreen = await audience.picture();
  await audience.press("right", "right");
  const atCheckpoint = await audience.picture();
  await audience.press("right", "right");
  const lost = await audience.picture();
  await audience.choose("Restart");
  assert.equal(await audience.picture(), atCheckpoint);
  await audience.press("z");
  assert.equal(await audience.picture(), lost);
  assert.equal(await audience.countPixels(0xffffff), 0, "the lamp is on the first screen");
  assert.ok(await audience.countPixels(0x000000) > 0, "the hole is in view");
  await audience.hold("q", 2000);
  assert.equal(await audience.picture(), firstScreen);
});

test("noaction, noundo, norestart and the game's colours are heeded, and a rule's messages are shown", async (t) => {
  const prelude = "noaction\nnoundo\nnorestart\ntext_color #ffeedd\nrun_rules_on_level_start";
  const rules = "[ Leaf ] -> [ ] message Welcome.\n[ > Player | Hole ] -> cancel message Mind the hole.";
  const audience = await start(t, { prelude, rules, levels: ["LP.HF"] });
  assert.equal(await audience.message(), "Welcome.");
  await audience.press("Space", "right", "right");
  assert.equal(await audience.message(), "Mind the hole.");
  await audience.press("left", "z", "r");
  assert.equal(await audience.message(), "Mind the hole.");
  await audience.press("Enter", "z", "u", "q", "r", "Backspace", "x");
  assert.deepEqual(await audience.buttons("#controls"), []);
  assert.equal(await audience.played(), "right*2");
  await audience.press("Escape");
  assert.deepEqual((await audience.text("#legend")).split("\n"), ["← ↑ ↓ →move", "Escmenu"]);
  const colours = await audience.frame.evaluate(() => [getComputedStyle(document.documentElement).backgroundColor, getComputedStyle(document.body).color]);
  assert.deepEqual(colours, ["rgb(32, 64, 96)", "rgb(255, 238, 221)"]);
});

test("a turn that ends as it began is nothing to undo", async (t) => {
  const rules = "[ stationary Player Flag ] -> [ left Player Flag ]\nlate [ Player Flag ] -> again";
  const audience = await start(t, { rules, levels: ["P.F.F"] });
  const atStart = await audience.picture();
  for (const key of ["right", "right", "right", "z"]) {
    await audience.press(key);
    await audience.wait(500);
  }
  assert.equal(await audience.picture(), atStart);
});
