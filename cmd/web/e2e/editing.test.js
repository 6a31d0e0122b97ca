// Making a room: typing, painting and sharing it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { cli } from "./helpers.js";
import { anywhere, everywhere, visit } from "./page.js";
import { corner, cornerScript, played, record, rooms, shed, verify } from "./samples.js";

const mapOf = async (visitor) => JSON.parse(await visitor.source()).map;
const linkOf = (shared) => `#share1=${deflateSync(JSON.stringify(shared)).toString("base64url")}`;

/** Returns the fragment of a link that the open Share dialog offers. */
async function linkFor(visitor, choice) {
  await visitor.click(`#link-choices >> text=${choice}`);
  await visitor.until(() => document.getElementById("link").value);
  return new URL(await visitor.page.inputValue("#link")).hash;
}

/** Drags a brush over tiles of a room with a border. */
async function paint(visitor, brush, ...tiles) {
  const map = await mapOf(visitor);
  await visitor.paint(brush, [map[0].length + 2, map.length + 2, 1], ...tiles);
}

everywhere("a new room is painted, with undo, and has a card and a file name of its own", async (visitor) => {
  await visitor.click("#new");
  await visitor.click("#list >> text=eggerland");
  const blank = await mapOf(visitor);
  assert.deepEqual(blank.slice(2, 5), [".........", ".........", "........."]);
  await paint(visitor, "rock", [1, 3], [5, 3]);
  await paint(visitor, "heart, shots 2", [7, 3]);
  await paint(visitor, "lolo", [0, 3]);
  await paint(visitor, "chest", [8, 3]);
  assert.deepEqual(await mapOf(visitor), blank.map((row, y) => (y === 3 ? "@#####.hC" : row.replace(/[@C]/, "."))), "the only Lolo and chest are moved");
  await paint(visitor, "gol", [2, 2]);
  await paint(visitor, "turn", [2, 2]);
  await paint(visitor, "exit", [9, 4]);
  await visitor.click("#wider");
  await visitor.page.fill("#room-name", "Long wall");
  await visitor.settled();
  const file = await visitor.download("#save");
  assert.equal(file.name, "long-wall.room.json");
  assert.deepEqual(JSON.parse(file).entities, [{ kind: "gol", x: 2, y: 2, facing: "left" }]);
  assert.deepEqual([JSON.parse(file).exit, JSON.parse(file).map[3]], [{ x: 10, y: 4 }, "@#####.h.C"]);
  cli(["check", "-"], file);

  for (let step = 0; step < 9; step++) await visitor.click("#undo-edit");
  assert.deepEqual(await mapOf(visitor), blank);
  await visitor.click("#redo-edit");
  assert.equal((await mapOf(visitor))[3], ".#####...", "a stroke is one step");
  await visitor.click("#play-it");
  await visitor.hold("ArrowUp", 8);
  await visitor.reload();
  assert.deepEqual([await visitor.text("#title"), await played(visitor)], ["My room 1", "up*8"]);
  await visitor.click("#new");
  await visitor.click("#list >> text=sokoban");
  await visitor.pane("levels");
  assert.deepEqual((await visitor.page.locator(".card span").allTextContents()).slice(0, 2), ["My room 2", "My room 1"]);
});

anywhere("the picture follows the text and the text the picture, even while the room has a fault", async (visitor) => {
  const text = (row) => `{\n  "rules": "sokoban",\n  "map": [\n    "######", // Roof.\n    "${row}",\n    "######",\n  ],\n}`;
  const picture = () => visitor.page.$eval("#board", (canvas) => canvas.toDataURL());
  const paintAt = async (brush, tile) => {
    await visitor.click(`#palette [title="${brush}"]`);
    await visitor.page.mouse.click(...await visitor.placeOf(tile, [6, 3]));
    await visitor.refresh(10);
  };
  await visitor.drop({ "row.room.json": text("#@$. #") });
  await visitor.pane("edit");
  await paintAt("box", [4, 1]);
  assert.equal(await visitor.source(), text("#@$.$#"));
  assert.match(await visitor.text("#faults"), /as many goals as boxes/);
  const painted = await picture();
  await paintAt("goal", [2, 1]);
  assert.deepEqual([await visitor.source(), await visitor.text("#faults")], [text("#@*.$#"), ""]);
  await paintAt("box", [4, 1]);
  assert.notEqual(await picture(), painted);
  await visitor.type(text("#@$.$#"));
  assert.equal(await picture(), painted);
});

everywhere("a fault leads to its line, out of view too; lines are numbered; names stay text", async (visitor) => {
  const name = `<img src="x"><u>&amp;`;
  await visitor.drop({ "corner.room.json": corner });
  await visitor.pane("edit");
  await visitor.type(`{"map": ["@C"],${"\n".repeat(200)} "<b>": 1${"\n".repeat(200)}}`);
  assert.match(await visitor.text("#faults"), /^Line 201, column 2: .*"<b>"/);
  assert.equal(await visitor.text("#title"), "Corner");
  assert.match(await visitor.text("#line-numbers"), /^1\n2\n[^]*\n401$/);
  await visitor.page.$eval("#source", (source) => source.scrollTo(0, 0));
  await visitor.click("#faults button");
  assert.equal(await visitor.page.$eval("#source", (source) => source.selectionStart), 216);
  const [mark, area] = await Promise.all(["#fault-marks i", "#source"].map((selector) => visitor.page.locator(selector).boundingBox()));
  assert.ok(mark.y > area.y && mark.y < Math.min(area.y + area.height, visitor.page.viewportSize().height), "the line is in view");

  await visitor.type(JSON.stringify({ name, meta: { hint: name }, map: ["@HHC"] }));
  assert.deepEqual([await visitor.text("#title"), await visitor.text("#hint"), await visitor.text("#hud [title=hearts]")], [name, name, "2"]);
  await visitor.tap("d");
  assert.deepEqual(await visitor.span(), [0, 0], "typing is not playing");
  assert.equal(await visitor.page.locator("img, u").count(), 0);
});

test("a file that does not load shows no other room, and plays once it is mended", async (t) => {
  const visitor = await visit(t);
  await visitor.drop({ "slip.room.json": corner.replace("map", "mpa") });
  assert.ok(await visitor.page.isVisible("#no-room"));
  await visitor.page.focus("#board");
  await visitor.hold("ArrowUp", 8);
  await visitor.reload();
  await visitor.type(corner);
  assert.deepEqual([await visitor.page.innerText("#title"), await visitor.text("#notice")], ["Corner", ""]);
  await visitor.card(rooms[0].title);
  assert.deepEqual(await visitor.span(), [0, 0], "no key went to the room that was open before");
});

anywhere("an edit to a level is in its game's link and file, leaves the other levels alone, and leads on to the next", async (maker, visitAfresh) => {
  const level = (name, row) => ({ name, rules: "sokoban", map: ["######", row, "######"] });
  const game = { name: "Pair", rooms: [level("One", "#@ $.#"), { message: "On we go." }, level("Two", "#.$ @#")] };
  await maker.drop({ "pair.game.json": JSON.stringify(game, null, 2) });
  await maker.tap("n", "Enter", "a", "b");
  await maker.pane("edit");
  await maker.paint("player", [6, 3], [2, 1]);
  game.rooms[0] = level("One", "# @$.#");
  assert.equal((await maker.download("#save")).toString(), JSON.stringify(game, null, 2));
  await maker.click("#share");
  const link = await linkFor(maker, "The whole game");
  await maker.tap("Escape");
  await maker.click("#play-it");
  await maker.tap("d", "Enter");
  assert.deepEqual([await maker.text("#title"), ...await maker.span()], ["Two", 1, 1]);

  const stranger = await visitAfresh({ hash: link });
  await stranger.sees("#title", "One");
  await stranger.tap("d", "Enter");
  assert.equal(await stranger.text("#banner-text"), "On we go.");
});

anywhere("while the text has a fault, the board says so, and Share and Publish refuse", async (visitor) => {
  await visitor.drop({ "shed.room.json": shed });
  await visitor.pane("edit");
  await visitor.type(shed.replace("$", "?"));
  assert.ok(await visitor.page.isVisible("#fault-sign"));
  await visitor.click("#share");
  await visitor.click("#publish");
  assert.ok(await visitor.page.isHidden("#share-dialog"));
  assert.match(await visitor.text("#notice"), /cannot be shared.*cannot be published/);
  await visitor.download();
  assert.match(await visitor.text("#notice"), /replay is of the last version that loaded/);
  assert.equal((await visitor.download("#save")).toString(), shed.replace("$", "?"));
  await visitor.click("#undo-edit");
  assert.ok(await visitor.page.isHidden("#fault-sign"));
});

anywhere("Ctrl+Z in the Name box changes the box too, and renaming a snapshot keeps its position", async (visitor) => {
  await visitor.drop({ "pantry.snapshot": readFileSync(new URL("../../../testdata/v1/pantry.snapshot", import.meta.url)) });
  await visitor.tap("a");
  const { hash } = verify(await visitor.download());
  await visitor.pane("edit");
  await visitor.page.fill("#room-name", "Larder");
  await visitor.settled();
  assert.deepEqual([await visitor.text("#title"), verify(await visitor.download()).hash], ["Larder", hash]);
  await visitor.page.focus("#room-name");
  await visitor.tap("Control+z");
  assert.equal(await visitor.page.inputValue("#room-name"), "Pantry");
});

anywhere("a link carries a room or a replay to a stranger, and replaces none of their work", async (maker, visitAfresh) => {
  await maker.drop({ "won.replay": record(corner, cornerScript) });
  await maker.click("#share");
  const [roomLink, replayLink] = [await linkFor(maker, "This level"), await linkFor(maker, "My play")];

  const stranger = await visitAfresh({ hash: replayLink });
  await stranger.sees("#title", "Corner");
  await stranger.refresh(100);
  assert.equal((await stranger.download()).toString(), record(corner, cornerScript));
  await stranger.tap("Home");
  await stranger.hold("a", 3);
  await stranger.page.evaluate((hash) => (location.hash = hash), replayLink);
  await stranger.sees("#frame", "/ 85");
  await stranger.bringBack(0);
  assert.equal(await played(stranger), "left*3");
  await stranger.page.evaluate((hash) => (location.hash = hash), roomLink);
  await stranger.until(() => location.hash.startsWith("#my-"));
  assert.equal(await stranger.text("#title"), "Corner");
});

test("a frozen link opens, and one that is damaged or past a limit is refused", async (t) => {
  const visitor = await visit(t, { hash: "#share1=eJwdyjsOQEAUQNG93FImCrpXSTR6paeYQhjMjPhUYls2YGNCd4pzEqzvEGY7dekao0_HLQYMnxFO_YciSj0-t2IUbxdFGqWoSqW9MLiwHDvC6vphT_KM6wVmbB1i" });
  await visitor.sees("#title", "Sjö");
  await visitor.tap("End");
  assert.equal(await played(visitor), "right*32");
  const refusals = [
    [linkOf({ room: corner }).slice(0, -9), "damaged"],
    [linkOf({ room: { map: ["@C"] } }), "damaged"],
    [linkOf({ room: corner, input: "wait*99999999" }), "limit of 216,000 frames"],
    [linkOf({ room: corner + " ".repeat(5 << 20) }), "limit of 1 MiB"],
    [linkOf({ room: JSON.stringify({ map: [`@C${".".repeat(2000)}`] }) }), "limit"],
    [linkOf({ room: corner, input: "jump" }), "jump"],
  ];
  for (const [hash, reason] of refusals) {
    await visitor.page.evaluate((hash) => (location.hash = hash), hash);
    await visitor.sees("#notice", new RegExp(`cannot be opened: .*${reason}`));
  }
  assert.equal(await visitor.page.locator(".remove").count(), 1);
  await visitor.goTo(`${linkOf({ room: shed }).slice(1).replace("=", "%3D")}`);
  await visitor.sees("#title", "Shed");
  const padded = deflateSync(JSON.stringify({ room: corner, name: "ab.json" }), { level: 0 }).toString("base64");
  assert.match(padded, /=$/);
  await visitor.goTo(`share1=${encodeURIComponent(padded)}`);
  await visitor.sees("#title", "Corner");
});

everywhere("by keyboard alone: make a room, paint it, play it, share it, and go to another", async (visitor) => {
  const tabTo = async (selector, key = "Tab") => {
    for (let stops = 0; !await visitor.page.$eval(":focus", (node, selector) => node.matches(selector), selector).catch(() => false); stops++) {
      assert.ok(stops < 30, `Tab never reaches ${selector}`);
      await visitor.tap(key);
    }
  };
  await tabTo("#new", "Shift+Tab");
  await visitor.tap("Enter", "Enter");
  await visitor.tap("ArrowDown", "ArrowDown", "ArrowRight", "Space", "ArrowRight", "H", "ArrowRight", "~", "Delete", "ArrowRight", "T", "z");
  await tabTo("#palette button");
  await visitor.tap("Home", "ArrowRight", "Enter", "Space");
  assert.equal((await mapOf(visitor))[2], ".#H.x....");
  await visitor.tap("Escape", "ArrowUp", "p");
  await tabTo("#share", "Shift+Tab");
  await visitor.tap("Enter");
  await visitor.until(() => document.getElementById("link").value);
  await visitor.tap("Escape");
  if (await visitor.page.isVisible("#to-levels")) await tabTo("#to-levels", "Shift+Tab");
  else await tabTo("#tabs button");
  await visitor.tap(...await visitor.page.isVisible("#to-levels") ? ["Enter"] : ["Home", "Enter"]);
  await tabTo(".card");
  await visitor.tap("ArrowDown", "ArrowRight", "Enter");
  assert.equal(await visitor.text("#title"), rooms[1].title);
  assert.equal(await visitor.page.$eval(":focus", ({ id }) => id), "board");
});
