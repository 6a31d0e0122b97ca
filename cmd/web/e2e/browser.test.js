import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAllRecord, cli, inputOf, rooms, serve, tokensOf } from "./helpers.js";
import { launch, visit } from "./page.js";

let browser, server;
before(async () => (server = await serve(), browser = await launch()));
after(async () => (server?.stop(), await browser?.close()));

const corner = JSON.stringify({ name: "Corner", map: ["@.h.S", "##.##", "##C##"] });
const cornerScript = "right*32 shoot wait*20 down*32";
const keys = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const verify = (replay) => JSON.parse(cli(["verify", "-", "--json", "--require-cleared"], replay));

async function visitRoom(t, roomText, options) {
  const visitor = await visit(t, browser, server.url, options);
  await visitor.drop("dropped.room.json", roomText);
  await visitor.sees("#title", JSON.parse(roomText).name);
  return visitor;
}

test("in real time: play by keyboard, rewind, clear, and download a replay that every frontend agrees on", async (t) => {
  const roomText = JSON.stringify({ name: "Two ways", map: ["M.#....", "#.#@.HC", "#......"] });
  const visitor = await visitRoom(t, roomText, { realTime: true });
  const holdUntil = async (key, selector, hasText) => {
    await visitor.page.keyboard.down(key);
    await visitor.sees(selector, hasText);
    await visitor.page.keyboard.up(key);
  };
  await holdUntil("ArrowDown", "#frame", /frame [2-9]\d|frame \d{3}/);
  await holdUntil("r", "#frame", "frame 0 /");
  await holdUntil("ArrowRight", "#banner", "Room cleared!");
  const replay = await visitor.download();
  assert.equal(verify(replay).status, "ok");
  assert.equal(inputOf(replay), "right*48");
  assertAllRecord(roomText, "right*48", replay);
});

test("keys give exactly the frames that they are down for, and a tap is never lost", async (t) => {
  const visitor = await visitRoom(t, corner);
  await visitor.refresh(30);
  assert.deepEqual(await visitor.span(), [0, 0], "the clock waits for the first key");
  await visitor.hold("d", 27);
  await visitor.tap("Space");
  await visitor.refresh(24);
  await visitor.hold("ArrowDown", 40);
  assert.equal(await visitor.page.getAttribute("#stage", "data-phase"), "cleared");
  assertAllRecord(corner, "right*27 wait*5 shoot wait*19 down*32", await visitor.download());
});

test("undo, redo, restart, frame steps, pause, the scrubber and its marks", async (t) => {
  const visitor = await visitRoom(t, corner);
  const heartMark = () => visitor.countPixels("#marks", 0xf06eaa);
  await visitor.hold("ArrowRight", 32);
  assert.ok(await heartMark() > 0);
  for (const [key, frame] of [["z", 24], ["z", 16], ["y", 24], ["Backspace", 0], ["y", 24], [",", 23], [".", 24], ["r", 23], ["p", 24], ["p", 24]]) {
    await visitor.tap(key);
    assert.deepEqual(await visitor.span(), [frame, 32], key);
  }
  await visitor.click("#scrubber");
  assert.deepEqual(await visitor.span(), [16, 32]);
  await visitor.hold("a", 20);
  assert.deepEqual(await visitor.span(), [36, 36], "a move replaces the future");
  assert.equal(await heartMark(), 0);
});

test("a death says why, and rewinding skips the time spent dead", async (t) => {
  const visitor = await visitRoom(t, JSON.stringify({ name: "Gaze", map: ["@.C", ".M."] }));
  await visitor.hold("ArrowRight", 200);
  assert.equal(await visitor.text("#banner-title"), "Caught by medusa");
  await visitor.tap("r");
  assert.deepEqual(await visitor.span(), [15, 136]);
  assert.ok(await visitor.page.isHidden("#banner"));
});

test("a built-in Sokoban room is one frame a press, and clearing it is remembered", async (t) => {
  const room = rooms.find(({ rules }) => rules === "sokoban");
  const visitor = await visit(t, browser, server.url);
  await visitor.click(`.card:has-text("${room.title}")`);
  for (const [direction, count = 1] of tokensOf(room.solution).map((token) => token.split("*"))) {
    for (let i = 0; i < count; i++) await visitor.hold(keys[direction], 10).then(() => visitor.refresh(5));
  }
  assertAllRecord(room.text, room.solution, await visitor.download());
  await visitor.tap("Enter");
  assert.equal(await visitor.text("#title"), rooms[rooms.indexOf(room) + 1].title);
  await visitor.page.reload();
  await visitor.sees(".card.cleared", room.title);
});

test("every built-in room's solution plays to its end, and records as it does in Go", async (t) => {
  const visitor = await visit(t, browser, server.url);
  for (const room of rooms) {
    await visitor.page.dispatchEvent("#solution", "click");
    await visitor.refresh(20);
    const [frame, last] = await visitor.span();
    assert.ok(frame > 0, room.name);
    await visitor.page.fill("#scrubber", String(last));
    await visitor.refresh();
    assert.equal(await visitor.page.getAttribute("#stage", "data-phase"), "cleared", room.name);
    const recorded = await visitor.page.evaluate(async ({ text, solution }) => {
      const { session } = await import("./session.js");
      const { engine } = session.request({ op: "load", room: text });
      session.request({ op: "step", engine, input: solution });
      return session.request({ op: "record", engine }).replay;
    }, room);
    assert.equal(recorded, cli(["run", "-", "--moves", room.solution, "--record", "-"], room.text), room.name);
    await visitor.tap("Escape", "n");
  }
});

test("a dropped replay is verified and played, and a bad one is named", async (t) => {
  const replay = cli(["run", "-", "--moves", `wait*300 ${cornerScript}`, "--record", "-"], corner);
  const visitor = await visit(t, browser, server.url);
  await visitor.drop("bad.replay", replay.replace("right*32", "right*8 left*24"));
  await visitor.sees("#notice", "desync at frame 309");
  assert.equal(await visitor.text("#title"), rooms[0].title);

  await visitor.drop("good.txt", replay);
  await visitor.sees("#notice.good", "Verified 385 frames: cleared");
  await visitor.refresh(400);
  assert.ok(await visitor.countPixels("#marks", 0xf06eaa) > 0);
  assert.equal((await visitor.download()).toString(), replay);
  await visitor.click("#tabs >> text=Edit");
  const roomText = await visitor.download("#save");
  assert.equal(JSON.parse(cli(["check", "-", "--json"], roomText)).room_id, verify(replay).room_id);
});

test("the inspector follows an entity picked in the room, and its events lead to their frames", async (t) => {
  const visitor = await visitRoom(t, JSON.stringify({ name: "Middle", map: ["C.@H."] }));
  await visitor.click("#board");
  assert.equal(await visitor.text("#subject"), "lolo #2");
  await visitor.hold("ArrowRight", 21);
  assert.match(await visitor.text("#fields"), /^x53y0steprightpace8progress5facingright/);
  await visitor.click("#events >> text=heart taken");
  assert.deepEqual(await visitor.span(), [16, 21]);
});

test("editing reloads the room or shows the fault, and names stay text", async (t) => {
  const name = `<img src="x"><b>&amp;`;
  const visitor = await visit(t, browser, server.url);
  await visitor.page.setInputFiles("#file", { name: "<b>.json", mimeType: "text/plain", buffer: Buffer.from("\ufeff" + corner, "utf16le") });
  await visitor.sees("#title", "Corner");
  await visitor.click("#tabs >> text=Edit");
  await visitor.page.fill("#source", `{"map": ["@C"],\n "<b>": 1}`);
  await visitor.sees("#faults", /Line 2, column 2: .*"<b>"/);
  assert.equal(await visitor.text("#title"), "Corner");
  await visitor.click("#faults button");
  assert.equal(await visitor.page.$eval("#source", (source) => source.selectionStart), 17);

  await visitor.page.fill("#source", JSON.stringify({ name, meta: { hint: name }, map: ["@HHC"] }));
  await visitor.sees("#title", name);
  assert.equal(await visitor.text("#hint"), name);
  assert.equal(await visitor.text("#hud [title=hearts]"), "2");
  assert.equal(await visitor.text("#legend [title=heart]"), "H h");
  await visitor.tap("d");
  assert.deepEqual(await visitor.span(), [0, 0], "typing is not playing");
  assert.equal(await visitor.page.locator("img, b").count(), 0);
  await visitor.click("#revert");
  assert.equal(await visitor.text("#title"), "Corner");

  await visitor.drop("empty.json", "");
  await visitor.sees("#notice", "empty.json does not load");
  await visitor.drop("picture.png", Buffer.from([0x89, 0x50, 0xff]));
  await visitor.sees("#notice", "picture.png: it is not UTF-8");
});

test("a phone plays and rewinds by touch", async (t) => {
  const visitor = await visitRoom(t, corner, { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  const screen = await visitor.page.context().newCDPSession(visitor.page);
  async function touch(selector, refreshes) {
    const { x, y, width, height } = await visitor.page.locator(selector).boundingBox();
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    await visitor.page.waitForSelector(`${selector}.held`);
    await visitor.refresh(refreshes);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await visitor.page.waitForSelector(`${selector}:not(.held)`);
  }
  await touch("[data-direction=left]", 10);
  await touch("#rewind", 20);
  await touch("[data-direction=right]", 32);
  await touch("[data-command=shoot]", 21);
  await touch("[data-direction=down]", 32);
  assert.equal(inputOf(await visitor.download()), cornerScript);
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 390);

  await visitor.page.evaluate(() => scrollTo(0, 0));
  await visitor.page.setViewportSize({ width: 800, height: 370 });
  await visitor.page.waitForFunction(() => document.getElementById("pad").getBoundingClientRect().bottom <= innerHeight, null, { polling: 20 });
});
