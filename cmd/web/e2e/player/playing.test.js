// A published game from its title to its ending, on each kind of device.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { launchFirefox } from "../browser.js";
import { attend, cli, desktop, phone, publish } from "./audience.js";
import { lodestone, lodestoneKeys, meadow, shed } from "./games.js";

const address = publish("lodestone.txt", lodestone, { out: "lodestone.html" });
const messages = lodestone.match(/(?<=^message ).*/gm);

/** Plays Lodestone with a device's ways to send a command and to go on. */
async function playThrough(audience, { send, goOn }) {
  const seen = [];
  const look = async (screen) => {
    assert.equal(await audience.screen(), screen);
    seen.push(await audience.text());
  };
  await look("title");
  assert.deepEqual([await audience.text("#menu-title"), await audience.text("#menu-text")], ["Lodestone", "by puzzleroom"]);
  assert.deepEqual(await audience.buttons("#items"), ["New game"]);
  await goOn("New game");
  for (const [index, keys] of lodestoneKeys.entries()) {
    await send("left");
    assert.equal(await audience.message(), messages[index], "a move does not put a message away");
    await goOn();
    await look("playing");
    assert.equal(await audience.text("#level-name"), `Level ${index + 1}`);
    for (const key of keys) {
      await send(key);
      await audience.refresh(12, 100);
    }
    await audience.wait(600);
  }
  assert.equal(await audience.message(), messages.at(-1));
  await goOn();
  await look("ending");
  assert.doesNotMatch(seen.join("\n"), /\b(frame|room|replay)/i);
}

const keyboard = (audience) => ({ send: (key) => audience.press(key === "action" ? "x" : key), goOn: () => audience.press("Enter") });

test("Lodestone is one small file, and is played to its ending by keyboard", async (t) => {
  assert.ok(statSync(new URL(address)).size <= 4_000_000);
  const audience = await attend(t, address);
  await playThrough(audience, keyboard(audience));
  const { name, replay } = await audience.saveRecording();
  assert.equal(name, "lodestone.replay");
  assert.equal(replay, cli(["run", "lodestone.txt", "--moves", lodestoneKeys.flat().join(" "), "--record", "-"]));
  await audience.choose("Title screen");
  assert.deepEqual(await audience.buttons("#items"), ["New game", "Levels"]);
});

test("and in Firefox", async (t) => {
  const browser = await launchFirefox();
  try {
    await t.test("by keyboard", async (t) => {
      const audience = await attend(t, address, { browser });
      await playThrough(audience, keyboard(audience));
      await audience.go();
      assert.deepEqual(await audience.buttons("#items"), ["New game", "Levels"]);
    });
  } finally {
    await browser.close();
  }
});

/** Returns the buttons that are too small for a finger, out of the window, or under something. */
const outOfReach = (audience) => audience.frame.evaluate(() => [...document.querySelectorAll("button")].filter((button) => {
  if (!button.checkVisibility({ visibilityProperty: true })) return false;
  if (button.matches(".card")) button.scrollIntoView({ block: "center" });
  const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
  const isWhole = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return !isWhole || width < 44 || height < 44 || !button.contains(document.elementFromPoint(left + width / 2, bottom - 4));
}).map((button) => button.innerText || button.id));

test("and by touch at 375 px, with every button in reach at other sizes too", async (t) => {
  const audience = await attend(t, address, phone);
  const tap = () => audience.touch([[180, 120]]);
  await playThrough(audience, { send: (key) => (key === "action" ? tap() : audience.swipe(key)), goOn: (label) => (label ? audience.choose(label) : tap()) });
  for (const next of ["Levels", "Level 2", "Continue", "Menu", "Title screen", "New game", "Back"]) {
    for (const [width, height] of [[320, 480], [667, 320], [960, 640], [375, 553]]) {
      await audience.page.setViewportSize({ width, height });
      assert.deepEqual(await outOfReach(audience), [], `${await audience.screen()} at ${width} x ${height}`);
    }
    await audience.choose(next);
  }
});

test("a real-time room follows a finger, rewinds while the button is held, and says that it waits", async (t) => {
  const audience = await attend(t, publish("walk.room.json", '{"map": ["@......HC"]}'), phone);
  await audience.choose("New game");
  assert.equal(await audience.text("#status"), "Swipe to start");
  await audience.swipe("right", 500);
  assert.equal(await audience.played(), "right*30 wait");
  await audience.touch([await audience.placeOf("Rewind")], 1000);
  assert.equal(await audience.played(), "");
  assert.deepEqual(await audience.buttons("#controls"), ["Undo", "Rewind", "Restart", "Power", "Shoot"]);
});

test("on a small phone each of several long messages is shown whole, and an arrow after a win skips none", async (t) => {
  // Each is as long as PuzzleScript's own player can show.
  const [first, second] = ["north", "south"].map((word) => `Go ${word}. `.repeat(40).trim());
  const game = meadow({ levels: ["PF", `message ${first}`, `message ${second}`, "P.F"] });
  const audience = await attend(t, publish("long.txt", game), { ...phone, viewport: { width: 320, height: 480 } });
  await audience.press("Enter", "right", "right");
  await audience.hold("right", 1000);
  for (const text of [first, second]) {
    assert.equal(await audience.message(), text);
    assert.ok(await audience.frame.$eval("#banner [role=status]", (card) => card.scrollHeight <= card.clientHeight));
    assert.deepEqual(await outOfReach(audience), []);
    await audience.touch([[160, 120]]);
  }
  assert.equal(await audience.played(), "right wait");
});

function plugInGamepad() {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

test("a gamepad plays a collection, and works its menus", async (t) => {
  const collection = [1, 2].map((width) => shed(width).map.join("\n")).join("\n\n");
  const audience = await attend(t, publish("sheds.sok", collection), { ...desktop, prepare: plugInGamepad });
  const numbers = { a: 0, b: 1, y: 3, start: 9, down: 13, right: 15 };
  const push = (...names) => audience.frame.evaluate((numbers) => {
    for (const number of numbers) {
      for (const pressed of [true, false]) {
        window.pad.buttons[number].pressed = pressed;
        window.refresh(1);
      }
    }
  }, names.map((name) => numbers[name]));
  await push("a", "right", "b", "right", "y", "right", "right");
  assert.equal(await audience.text("#banner [role=status]"), "Level cleared!\n\nIn 2 moves and 1 push.");
  await push("a");
  await audience.frame.evaluate(() => (window.pad.axes = [0.9, 0.3]));
  await audience.wait(1000);
  await audience.frame.evaluate(() => (window.pad.axes = [0.2, 0]));
  assert.match(await audience.text("#banner"), /In 3 moves and 1 push/, "the score is of this level alone");
  await push("start", "down", "a");
  assert.deepEqual(await audience.buttons("#items"), ["Back", "Level 1 2 moves", "Level 2 3 moves"]);
  await push("b", "b");
  assert.equal(await audience.screen(), "cleared");
});

/** Serves one page, and returns its port. */
async function serve(t, page) {
  const host = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(page));
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  t.after(() => host.close());
  return host.address().port;
}

/** Returns the address of a page that frames a game from another origin. */
async function frame(t, game, { hostName, attributes = "" }) {
  const source = `http://${hostName}:${await serve(t, readFileSync(new URL(game)))}/`;
  const framing = `<iframe src="${source}" ${attributes} width="640" height="480"></iframe>
    <link rel="icon" href="data:,"><div style="height: 200vh"></div>`;
  return `http://127.0.0.1:${await serve(t, framing)}/`;
}

test("inside another site's frame its keys do not scroll that site, and it keeps progress", async (t) => {
  // Only the port differs. The test's window is a private one, which refuses storage to a frame from another host.
  const audience = await attend(t, await frame(t, address, { hostName: "127.0.0.1" }));
  await audience.choose("New game");
  await audience.press("Space", "down", "down", "Space");
  assert.equal(await audience.page.evaluate(() => scrollY), 0);
  await audience.go();
  assert.deepEqual(await audience.buttons("#items"), ["Continue Level 1", "New game"]);
});

test("where storage is refused it plays and says so; and an author's text stays text", async (t) => {
  const markup = "</script><img src=x><!-- <b>&amp;";
  const game = publish("markup.txt", meadow({ title: markup, prelude: "homepage javascript:alert(1)", levels: [`message ${markup}`, "PF"] }));
  const audience = await attend(t, await frame(t, game, { hostName: "localhost", attributes: 'sandbox="allow-scripts"' }));
  assert.deepEqual([await audience.frame.title(), await audience.text("#menu-title"), await audience.text("#menu-text")], [markup, markup, "by Ann"]);
  assert.equal(await audience.frame.locator("img, b, a").count(), 0);
  await audience.choose("New game");
  assert.equal(await audience.message(), markup);
  assert.match(await audience.text("#storage"), /does not let the game save/);
  await audience.press("Space", "right");
  await audience.wait(600);
  assert.equal(await audience.screen(), "ending");
});
