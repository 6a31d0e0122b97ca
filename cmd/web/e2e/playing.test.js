// Playing a room: keys, fingers, the timeline and the inspector.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAllRecord, inputOf, serve, tokensOf } from "./helpers.js";
import { anywhere, arrows, desktop, everywhere, phone, visit } from "./page.js";
import { corner, cornerScript, games, played, record, rooms, shed, verify } from "./samples.js";

async function visitRoom(t, roomText, options = desktop) {
  const visitor = await visit(t, options);
  await visitor.drop({ "dropped.room.json": roomText });
  return visitor;
}

test("in real time, from the documented server: play, rewind, clear, and download a replay that every frontend agrees on", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const roomText = JSON.stringify({ name: "Two ways", map: ["M.#....", "#.#@.HC", "#......"] });
  const visitor = await visitRoom(t, roomText, { realTime: true, url: server.url });
  const holdUntil = async (key, selector, text) => {
    await visitor.page.keyboard.down(key);
    await visitor.sees(selector, text);
    await visitor.page.keyboard.up(key);
  };
  await holdUntil("ArrowDown", "#frame", /frame [2-9]\d|frame \d{3}/);
  await holdUntil("r", "#frame", "frame 0 /");
  await holdUntil("ArrowRight", "#banner", "Level cleared!");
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
  assert.equal(await visitor.phase(), "cleared");
  assertAllRecord(corner, "right*27 wait*5 shoot wait*19 down*32", await visitor.download());
});

test("undo, redo, restart, frame steps, pause, the scrubber and its marks", async (t) => {
  const visitor = await visitRoom(t, corner);
  const heartMark = () => visitor.countPixels("#marks", 0xf06eaa);
  await visitor.hold("ArrowRight", 32);
  assert.ok(await heartMark() > 0);
  const frames = [["z", 24], ["z", 16], ["y", 24], ["Backspace", 0], ["y", 24], [",", 23], [".", 24], ["r", 23], ["p", 24], ["p", 24], ["End", 32], ["Home", 0]];
  for (const [key, frame] of frames) {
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
  await visitor.hold("ArrowRight", 30);
  const dying = await visitor.page.locator("#choices button").allTextContents();
  assert.deepEqual(dying, ["UndoZ", "Try againEnter"]);
  await visitor.refresh(170);
  assert.equal(await visitor.text("#banner-title"), "Caught by medusa");
  assert.deepEqual(await visitor.page.locator("#choices button").allTextContents(), dying, "the buttons stay put");
  await visitor.tap("r");
  assert.deepEqual(await visitor.span(), [15, 136]);
  assert.ok(await visitor.page.isHidden("#banner"));
});

test("a built-in Sokoban room is one frame a press, and clearing it is remembered", async (t) => {
  const room = rooms.find(({ rules }) => rules === "sokoban");
  const visitor = await visit(t);
  await visitor.card(room.title);
  for (const [direction, count = 1] of tokensOf(room.solution).map((token) => token.split("*"))) {
    for (let i = 0; i < count; i++) await visitor.hold(arrows[direction], 10).then(() => visitor.refresh(5));
  }
  await visitor.tap("Enter");
  assert.equal(await visitor.text("#title"), rooms[rooms.indexOf(room) + 1].title);
  assertAllRecord(games[1].text, `${room.solution} wait`, await visitor.download());
  await visitor.reload();
  await visitor.sees(".card.cleared", room.title);
});

test("every built-in room's solution plays to its end, and records as it does in Go", async (t) => {
  const visitor = await visit(t, { hash: `#${rooms[0].name}` });
  for (const room of rooms) {
    assert.equal(await visitor.text("#title"), room.title);
    await visitor.page.dispatchEvent("#solution", "click");
    await visitor.refresh(20);
    assert.ok((await visitor.span())[0] > 0, room.name);
    await visitor.tap("End");
    assert.equal(await visitor.phase(), "cleared", room.name);
    const recorded = await visitor.page.evaluate(async ({ text, solution }) => {
      const { request } = await import("./core/session.js");
      const { engine } = request({ op: "load", room: text });
      request({ op: "step", engine, input: solution });
      return request({ op: "record", engine }).replay;
    }, room);
    assert.equal(recorded, record(room.text, room.solution), room.name);
    await visitor.tap("Escape", "n");
  }
});

anywhere("in Sokoban a bump or Space is no move, and keeps redo; moves and pushes are counted", async (visitor) => {
  await visitor.drop({ "shed.room.json": shed });
  await visitor.tap("ArrowRight", "ArrowRight", "z", "ArrowUp", "Space", "e", ".", "z");
  assert.deepEqual(await visitor.span(), [1, 2]);
  await visitor.tap("y", "ArrowUp", ".", "ArrowRight");
  assert.equal(await played(visitor), "right*3");
  assert.equal(await visitor.text("#hud [title=moves]"), "moves3");
  assert.equal(await visitor.text("#hud [title=pushes]"), "pushes2");
  assert.equal(await visitor.text("#banner-text"), "In 3 moves and 2 pushes.");
});

anywhere("a direction that is held as rewind is let go walks, and letter keys work in a Russian layout", async (visitor) => {
  await visitor.drop({ "corner.room.json": corner });
  await visitor.hold("ArrowRight", 16);
  await visitor.page.keyboard.down("r");
  await visitor.page.keyboard.down("ArrowLeft");
  await visitor.refresh(40);
  await visitor.page.keyboard.up("r");
  await visitor.refresh(5);
  await visitor.page.keyboard.up("ArrowLeft");
  assert.equal(await played(visitor), "left*5");

  const send = (type, key, code) => visitor.page.dispatchEvent("#board", type, { key, code });
  await send("keydown", "в", "KeyD");
  await visitor.refresh(8);
  await send("keyup", "в", "KeyD");
  await send("keydown", "б", "Comma");
  assert.equal(await played(visitor), "left*5 right*7");
});

everywhere("the inspector follows an entity picked in the room, and its events lead to their frames", async (visitor) => {
  await visitor.drop({ "middle.room.json": JSON.stringify({ name: "Middle", map: ["C.@H."] }) });
  await visitor.click("#board");
  await visitor.hold("ArrowRight", 21);
  await visitor.tap("p");
  await visitor.pane("inspect");
  assert.equal(await visitor.text("#subject"), "lolo #2");
  assert.match(await visitor.text("#fields"), /^x53y0steprightpace8progress5facingright/);
  await visitor.click("#events >> text=heart taken");
  assert.deepEqual(await visitor.span(), [16, 21]);
  await visitor.click("#stepper [data-action=forward]");
  assert.deepEqual([await visitor.text("#inspected-frame"), await visitor.text("#subject")], ["frame 17", "lolo #2"]);
  await visitor.card(rooms[0].title);
  await visitor.pane("inspect");
  assert.equal(await visitor.text("#subject"), "Room", "the selection does not pass to another level's entity");
});

test("a phone plays and rewinds by touch", async (t) => {
  const visitor = await visitRoom(t, corner, phone);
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
  assert.equal(await played(visitor), cornerScript);
});

test("on each small screen all is in reach, and the game stops under the list of rooms", async (t) => {
  const visitor = await visit(t, phone);
  const controls = ["#to-levels", "#mute", "#new", "#open", "#download", "#share", "#publish", "#solution", "#scrubber", "#rewind", "#play", "#pad", "[data-command=shoot]", "#board"];
  for (const [width, height] of [[375, 553], [320, 520], [667, 320], [960, 640]]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.refresh();
    const outOfReach = await visitor.page.evaluate((selectors) => selectors.filter((selector) => {
      const node = document.querySelector(selector);
      const { left, top, right, bottom } = node.getBoundingClientRect();
      const isWhole = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return !isWhole || !node.contains(document.elementFromPoint((left + right) / 2, bottom - 4));
    }), width > 940 ? controls.slice(1) : controls);
    assert.deepEqual(outOfReach, [], `${width} x ${height}`);
    assert.ok((await visitor.page.locator("#board").boundingBox()).height >= 170, `the board at ${width} x ${height}`);
    await visitor.hold("ArrowLeft", 4);
    const span = await visitor.span();
    await visitor.pane("levels");
    await visitor.refresh(30);
    if (width <= 940) assert.deepEqual(await visitor.span(), span);
    await visitor.stage();
  }
});

anywhere("a hint from right to left reads so, and the last room has an ending", async (visitor) => {
  await visitor.drop({ "rtl.room.json": JSON.stringify({ meta: { hint: "קח את הלב!" }, map: ["@HC"] }) });
  assert.equal(await visitor.page.$eval("#hint", (hint) => getComputedStyle(hint).direction), "rtl");
  await visitor.hold("d", 40);
  assert.equal(await visitor.text("#banner-title"), "Level cleared!");
  await visitor.card("Level 4");
  await visitor.click("#solution");
  await visitor.tap("End");
  await visitor.click("#take-over");
  await visitor.tap("Enter", "Enter");
  assert.equal(await visitor.text("#banner-title"), "You finished Lodestone!");
  await visitor.click("#choices >> text=Make a room");
  assert.ok(await visitor.page.isVisible("#list-dialog"));
});

anywhere("a file of the page's that does not load gets a message", async (visitor) => {
  assert.equal(await visitor.text("#title"), "The game did not load");
  assert.match(await visitor.text("#notice"), /rooms.json could not be fetched: HTTP status 404/);
  await visitor.page.unrouteAll();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.click("#notice >> text=Try again")]);
  await visitor.sees("#title", rooms[0].title);
}, { mayComplain: true, prepare: (page) => page.route("**/rooms.json", (route) => route.fulfill({ status: 404 })) });

test("rewinding stops at a level's start until it is pressed again, and the level before stays cleared", async (t) => {
  const visitor = await visit(t);
  await visitor.drop({ "two.sok": "One\n\n######\n#@ $.#\n######\n\nTwo\n\n######\n#.$ @#\n######\n" });
  await visitor.tap("d", "d", "Enter", "a");
  await visitor.hold("r", 120);
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Two", 0, 1]);
  await visitor.tap("r");
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["One", 1, 2]);
  await visitor.tap("a", "n", "a", "a");
  assert.equal(await visitor.text("#banner-text"), "In 2 moves and 1 push.");
  assert.equal(await played(visitor), "right*2 wait left*2");
});
