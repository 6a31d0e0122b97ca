// Nothing that a person has played or typed is lost without their say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { everywhere, visit } from "./page.js";
import { corner, cornerScript, played, record, rooms, shed, verify } from "./samples.js";

const typed = `{"name": "Typed", // Mine.\n "map": ["@HHC"]}`;

everywhere("each room stays as it was left, through N and B, its own card and a reload", async (visitor) => {
  await visitor.hold("ArrowUp", 24);
  await visitor.tap("z");
  const assertKept = async (after) => assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], [rooms[0].title, 16, 24], after);
  await visitor.tap("n");
  assert.equal(await visitor.text("#title"), rooms[1].title);
  await visitor.hold("ArrowUp", 8);
  await visitor.tap("b");
  await assertKept("N and B");
  await visitor.card(rooms[0].title);
  await assertKept("its card");
  await visitor.reload();
  await assertKept("a reload");
  await visitor.page.goto("about:blank");
  await visitor.go();
  await assertKept("a new visit");
  await visitor.tap("n");
  assert.deepEqual(await visitor.span(), [8, 8]);
});

everywhere("a draft outlasts a reload, faults and all, and Revert can be undone, even after one", async (visitor) => {
  await visitor.card(rooms[2].title);
  await visitor.pane("edit");
  await visitor.type(typed);
  await visitor.page.fill("#source", `${typed} half a thought`);
  await visitor.reload();
  await visitor.pane("edit");
  assert.equal(await visitor.source(), `${typed} half a thought`);
  assert.equal(await visitor.text("#title"), "Typed", "the last good room is in play");
  await visitor.click("#revert");
  assert.equal(await visitor.source(), rooms[2].text);
  await visitor.reload();
  await visitor.pane("edit");
  await visitor.click("#undo-edit");
  assert.equal(await visitor.source(), `${typed} half a thought`);
});

everywhere("the timeline stays while the room id does, and comes back with it", async (visitor) => {
  await visitor.drop({ "corner.room.json": corner });
  await visitor.hold("ArrowRight", 20);
  await visitor.tap("p");
  await visitor.pane("edit");
  await visitor.type(` ${corner.replace("Corner", "Nook")}`);
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Nook", 20, 20]);
  await visitor.type(corner.replace("h", "H"));
  assert.deepEqual(await visitor.span(), [0, 0]);
  await visitor.tap("Control+z");
  assert.deepEqual(await visitor.span(), [20, 20]);
});

everywhere("watching a solution keeps the attempt, and a key does not cut the solution off", async (visitor) => {
  const { frames } = verify(record(rooms[0].text, rooms[0].solution));
  await visitor.hold("ArrowLeft", 12);
  await visitor.click("#solution");
  await visitor.refresh(20);
  await visitor.tap("Space");
  await visitor.refresh(20);
  assert.deepEqual(await visitor.span(), [21, frames], "it is paused");
  await visitor.hold("ArrowDown", 10);
  assert.deepEqual(await visitor.span(), [31, frames], "it goes on");
  await visitor.click("#leave-demo");
  assert.equal(await played(visitor), "left*12");

  await visitor.click("#solution");
  await visitor.refresh(9);
  await visitor.click("#take-over");
  assert.equal(await played(visitor), "up*10");
  await visitor.click("#bring-back");
  assert.equal(await played(visitor), "left*12");
}, { hash: `#${rooms[0].name}` });

everywhere("a saved game waits at its last frame, and a cleared play that a move replaces can be brought back", async (visitor) => {
  await visitor.drop({ "saved.replay": record(corner, "right*32") });
  await visitor.refresh(10);
  assert.deepEqual(await visitor.span(), [32, 32]);
  await visitor.hold("ArrowDown", 8);
  assert.equal(await played(visitor), "right*32 down*8");

  await visitor.drop({ "won.replay": record(corner, cornerScript) });
  await visitor.tap("Backspace", "ArrowLeft");
  await visitor.reload();
  assert.deepEqual(await visitor.span(), [1, 1]);
  await visitor.click("#bring-back");
  assert.equal(await played(visitor), cornerScript);
});

everywhere("two tabs keep both their ticks, and follow each other in one room", async (first) => {
  const second = await first.openTab();
  await first.drop({ "shed.room.json": shed });
  await second.drop({ "short.room.json": JSON.stringify({ name: "Short", map: ["@C"] }) });
  await first.tap("d", "d", "d");
  await second.hold("d", 20);
  await second.reload();
  await second.pane("levels");
  await second.sees(".card.cleared", "Shed");
  await second.sees(".card.cleared", "Short");

  await second.card("Shed");
  await first.tap("z");
  await first.refresh(61);
  await second.sees("#frame", "frame 2 / 3");
  await second.tap("s");
  await second.refresh(61);
  await first.sees("#frame", "frame 3 / 3");
  assert.equal(await played(first), "right*2 down");
});

test("a tab follows what is typed in another, and writes nothing back", async (t) => {
  const typist = await visit(t, { hash: `#${rooms[0].name}` });
  const reader = await typist.openTab(`#${rooms[0].name}`);
  await typist.pane("edit");
  await reader.pane("edit");
  await typist.page.evaluate(() => addEventListener("storage", ({ key }) => (window.echoed = key)));
  await typist.page.fill("#source", typed);
  await reader.sees("#title", "Typed");
  assert.equal(await reader.source(), typed);
  assert.equal(await typist.page.evaluate(() => window.echoed), undefined);
});

test("a draft that another tab wrote unseen is kept as a file of its own", async (t) => {
  const visitor = await visit(t, { hash: `#${rooms[0].name}` });
  await visitor.pane("edit");
  // A page hears nothing of its own writes, so this stands for a tab whose news has not yet come.
  await visitor.page.evaluate(([key, text]) => localStorage.setItem(key, JSON.stringify({ text })), [`puzzleroom:/site/:draft:${rooms[0].name}`, corner]);
  await visitor.type(typed);
  assert.equal(await visitor.source(), typed);
  await visitor.card(`${rooms[0].title} (other tab)`);
  await visitor.pane("edit");
  assert.equal(await visitor.source(), corner);
});

everywhere("full storage is told, nothing is lost while the page is open, and all is written once there is room", async (visitor) => {
  await visitor.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await visitor.drop({ "typed.room.json": typed });
  await visitor.hold("d", 8);
  await visitor.tap("p");
  await visitor.card(rooms[1].title);
  assert.match(await visitor.page.innerText("#notices"), /storage is full/);
  await visitor.card("Typed");
  assert.deepEqual(await visitor.span(), [8, 8]);
  assert.equal(await visitor.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false, "leaving is asked about");

  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  await visitor.tap("z", "n");
  assert.ok(await visitor.page.isHidden("#storage"));
  await visitor.reload();
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Typed", 0, 8]);
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Access is denied.", "SecurityError"); } });
}

everywhere("blocked storage is told, and rooms still stay as they were left", async (visitor) => {
  assert.match(await visitor.page.innerText("#notices"), /blocks storage/);
  await visitor.hold("ArrowUp", 8);
  await visitor.tap("n", "b");
  assert.deepEqual(await visitor.span(), [8, 8]);
}, { prepare: (page) => page.addInitScript(blockStorage) });

test("the first release's ticks are still shown, a damaged record is passed over, and Remove can be undone", async (t) => {
  const visitor = await visit(t);
  await visitor.page.evaluate((id) => {
    localStorage.setItem("puzzleroom.cleared", JSON.stringify([id]));
    localStorage.setItem("puzzleroom:/site/:file:my-damaged", "{");
  }, verify(record(rooms[1].text, "wait")).room_id);
  await visitor.reload();
  await visitor.sees(".card.cleared", rooms[1].title);

  await visitor.drop({ "shed.room.json": shed });
  await visitor.tap("d");
  await visitor.click(".remove");
  assert.equal(await visitor.page.locator(".remove").count(), 0);
  await visitor.click("#notice >> text=Undo");
  await visitor.card("Shed");
  assert.deepEqual(await visitor.span(), [1, 1]);
});
