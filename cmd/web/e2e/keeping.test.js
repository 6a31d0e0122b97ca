// Nothing that a person has played or typed is lost without their say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { anywhere, everywhere, visit } from "./page.js";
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

everywhere("a draft outlasts a reload, faults and all, and so does a text that was undone, deleted or reverted", async (visitor) => {
  await visitor.drop({ "corner.room.json": corner });
  await visitor.pane("edit");
  await visitor.type(typed);
  await visitor.page.fill("#source", `${typed} half a thought`);
  await visitor.reload();
  await visitor.pane("edit");
  assert.equal(await visitor.source(), `${typed} half a thought`);
  assert.equal(await visitor.text("#title"), "Typed", "the last good room is in play");
  await visitor.click("#versions");
  await visitor.pick("The original");
  assert.equal(await visitor.source(), corner);
  await visitor.type(shed);
  await visitor.click("#undo-edit");
  await visitor.type(`${corner} `);
  await visitor.type("");
  await visitor.reload();
  await visitor.pane("edit");
  const texts = [];
  for (let index = 0; index < 3; index++) {
    await visitor.click("#versions");
    await visitor.pick(index);
    texts.push(await visitor.source());
    await visitor.click("#undo-edit");
  }
  assert.deepEqual(texts, [`${corner} `, shed, `${typed} half a thought`]);
});

anywhere("the timeline stays while the room id does, and comes back with it", async (visitor) => {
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

anywhere("watching a solution keeps the attempt, and a key does not cut the solution off", async (visitor) => {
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
  await visitor.bringBack(0);
  assert.equal(await played(visitor), "left*12");
}, { hash: `#${rooms[0].name}` });

anywhere("clearing a level, playing on from its solution and moving again keeps all three plays, and the next level's", async (visitor) => {
  await visitor.tap(..."dadddwsaaawdddsdw");
  const own = await played(visitor);
  assert.equal(await visitor.phase(), "cleared");
  await visitor.tap("Enter", "w", "b");
  await visitor.click("#solution");
  await visitor.click("#take-over");
  await visitor.tap("Home", "w");
  await visitor.reload();
  assert.deepEqual((await visitor.list("#earlier-plays")).map((item) => item.split(" |")[0]), ["15 moves, cleared", "17 moves, cleared"]);
  await visitor.pick("17 moves");
  assert.equal(await played(visitor), own);
  await visitor.card("Back door");
  assert.deepEqual(await visitor.span(), [1, 1]);
  await visitor.tap("Backspace");
  await visitor.reload();
  await visitor.tap("y");
  assert.deepEqual(await visitor.span(), [1, 1], "Redo takes back a restart after a reload");
}, { hash: "#21-loading-bay" });

anywhere("plays follow their levels when levels are moved, edited and removed", async (visitor) => {
  const board = (title, row) => `${title}\n\n${"#".repeat(row.length)}\n${row}\n${"#".repeat(row.length)}\n\n`;
  const [one, two, three] = [board("One", "#@   $.#"), board("Two", "#@    $.#"), board("Three", "#@     $.#")];
  await visitor.drop({ "three.sok": one + two + three });
  await visitor.tap("d", "n", "d", "d", "n", "d", "d", "d");
  await visitor.pane("edit");
  await visitor.type(three + two);
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Three", 3, 3]);
  await visitor.type(three.replace("$.", ".$") + two);
  assert.deepEqual((await visitor.list("#earlier-plays")).map((item) => item.split(" ·")[0]), ["3 moves | Before an edit", "1 move | In a level that was removed"]);
  await visitor.pick(0);
  assert.equal(await played(visitor), "right*3");
  await visitor.tap("n");
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Two", 2, 2]);
});

anywhere("a saved game waits at its last frame, and a cleared play that a move replaces can be brought back", async (visitor) => {
  await visitor.drop({ "saved.replay": record(corner, "right*32") });
  await visitor.refresh(10);
  assert.deepEqual(await visitor.span(), [32, 32]);
  await visitor.hold("ArrowDown", 8);
  assert.equal(await played(visitor), "right*32 down*8");

  await visitor.drop({ "won.replay": record(corner, cornerScript) });
  await visitor.tap("Backspace", "ArrowLeft");
  await visitor.reload();
  assert.deepEqual(await visitor.span(), [1, 1]);
  await visitor.bringBack(0);
  assert.equal(await played(visitor), cornerScript);
});

anywhere("two tabs keep both their ticks, and follow each other in one room", async (first) => {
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

test("a tab follows what is typed in another, and writes no text back", async (t) => {
  const typist = await visit(t, { hash: `#${rooms[0].name}` });
  const reader = await typist.openTab(`#${rooms[0].name}`);
  await typist.pane("edit");
  await reader.pane("edit");
  await typist.page.evaluate(() => addEventListener("storage", ({ key }) => key.includes(":draft:") && (window.echoed = key)));
  await typist.page.fill("#source", typed);
  await reader.sees("#title", "Typed");
  assert.equal(await reader.source(), typed);
  assert.equal(await typist.page.evaluate(() => window.echoed), undefined);
});

test("a draft that another tab wrote unseen is kept as a version", async (t) => {
  const visitor = await visit(t, { hash: `#${rooms[0].name}` });
  await visitor.pane("edit");
  // A page hears nothing of its own writes, so this stands for a tab whose news has not yet come.
  await visitor.page.evaluate(([key, text]) => localStorage.setItem(key, JSON.stringify({ text })), [`puzzleroom:/site/:draft:eggerland`, corner]);
  await visitor.type(typed);
  assert.equal(await visitor.source(), typed);
  assert.match(await visitor.text("#notice"), /Another tab changed/);
  await visitor.click("#versions");
  await visitor.pick(0);
  assert.equal(await visitor.source(), corner);
});

anywhere("a file that is removed in one tab and edited in another is kept, and only Delete loses a file", async (editor) => {
  await editor.drop({ "shed.room.json": shed });
  await editor.tap("d");
  const remover = await editor.openTab();
  await remover.sees(".card", "Shed");
  await remover.click(".remove");
  await editor.sees("#removed", "1 removed file");
  await editor.pane("edit");
  await editor.type(shed.replace("Shed", "Barn"));
  await editor.reload();
  assert.deepEqual([await editor.text("#title"), ...await editor.span(), await editor.page.locator(".remove").count()], ["Barn", 1, 1, 1]);

  await editor.click(".remove");
  await editor.reload();
  await editor.click("#removed");
  await editor.pick("Barn");
  assert.deepEqual(await editor.span(), [1, 1]);
  await editor.click(".remove");
  await editor.click("#removed");
  editor.page.once("dialog", (dialog) => dialog.accept());
  await editor.click("#list >> text=Delete");
  assert.deepEqual(await editor.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":my-"))), []);
});

anywhere("a site's file that has changed since it was edited is shown as it now is, and the edit is kept as a version", async (visitor) => {
  await visitor.pane("edit");
  const original = await visitor.source();
  await visitor.type(original.replace("Kick the ingot", "Boot the ingot"));
  const changed = original.replace("Kick the ingot", "Send the ingot");
  await visitor.page.route("**/rooms.json", (route) => route.fulfill({ json: [{ name: "lodestone", title: "Lodestone", kind: "puzzlescript", text: changed }] }));
  await visitor.reload();
  assert.match(await visitor.text("#notice"), /lodestone.txt has changed/);
  await visitor.pane("edit");
  assert.equal(await visitor.source(), changed);
  await visitor.click("#versions");
  await visitor.pick(0);
  assert.match(await visitor.source(), /Boot the ingot/);
}, { hash: "#lodestone" });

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
  await visitor.click("#dismiss-storage");
  await visitor.drop({ "shed.room.json": shed });
  assert.deepEqual([await visitor.page.isVisible("#storage"), await visitor.page.isVisible("#unsaved-sign")], [false, true], "the sign lasts");
  await visitor.card("Typed");
  assert.deepEqual(await visitor.span(), [8, 8]);
  assert.equal(await visitor.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false, "leaving is asked about");

  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  await visitor.tap("z", "n", "b");
  assert.ok(await visitor.page.isHidden("#unsaved-sign"));
  await visitor.reload();
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Typed", 0, 8]);
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Access is denied.", "SecurityError"); } });
}

anywhere("blocked storage is told, and rooms still stay as they were left", async (visitor) => {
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
  assert.deepEqual([await visitor.text("#title"), ...await visitor.span()], ["Shed", 1, 1]);
});
