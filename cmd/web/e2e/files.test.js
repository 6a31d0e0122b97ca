// Files that are opened: rooms, replays, whole games and collections.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, inputOf } from "./helpers.js";
import { anywhere, everywhere, visit } from "./page.js";
import { corner, cornerScript, games, played, record, rooms, shed, verify } from "./samples.js";

const verdicts = (visitor) => visitor.page.locator("#notice p").allTextContents();

const keep = JSON.stringify({
  name: "The keep",
  lives: 2,
  rooms: [{ message: "Welcome." }, "rooms/shed.room.json", { message: "Something <b>stirs</b>." }, { name: "Gaze", map: ["C@.", "##M"] }, { message: "The end." }],
});

everywhere("each dropped file gets a verdict, and the board gets the keys", async (visitor) => {
  const replay = record(corner, `wait*300 ${cornerScript}`);
  await visitor.pane("edit");
  await visitor.page.focus("#source");
  await visitor.drop({
    "bad.replay": replay.replace("right*32", "right*8 left*24"),
    "shed.room.json": shed,
    "good.txt": replay,
    "empty.json": "",
    "picture.png": Buffer.from([0x89, 0x50, 0xff]),
  });
  const patterns = [/^bad.replay: desync\n.*frame 309/, /^shed.room.json: a room/, /^good.txt: ok. Verified 385 frames: cleared/, /^empty.json does not load/, /^picture.png/];
  const shown = await verdicts(visitor);
  assert.equal(shown.length, patterns.length);
  patterns.forEach((pattern, index) => assert.match(shown[index], pattern));
  await visitor.tap("d");
  assert.equal(await played(visitor), "right");

  await visitor.card("good.txt");
  assert.ok(await visitor.countPixels("#marks", 0xf06eaa) > 0);
  assert.equal((await visitor.download()).toString(), replay);
  await visitor.pane("edit");
  assert.equal(JSON.parse(cli(["check", "-", "--json"], await visitor.download("#save"))).room_id, verify(replay).room_id);
});

anywhere("the page and the command line agree on a Windows-1252 room and a UTF-16 replay", async (visitor) => {
  const room = Buffer.from(`{"name": "Caf\xe9 \x80", "map": ["@HC"]}`, "latin1");
  await visitor.page.setInputFiles("#file", { name: "<b>.json", mimeType: "text/plain", buffer: room });
  await visitor.sees("#title", "Caf\ufffd \ufffd");
  assert.match((await verdicts(visitor))[0], /Warning, line 1: .* save the file as UTF-8/);
  await visitor.hold("d", 40);
  assert.equal((await visitor.download()).toString(), record(room, "right*32"));

  const replay = Buffer.from(`\ufeff${record(corner, cornerScript)}`, "utf16le");
  await visitor.drop({ "wide.replay": replay });
  assert.deepEqual(await verdicts(visitor), [`wide.replay: ok. Verified 85 frames: cleared, hash ${verify(replay).hash}.`]);
});

anywhere("a whole game has messages and lives, is kept, and records as on the command line", async (visitor) => {
  const banner = async () => (await visitor.page.isVisible("#banner") ? `${await visitor.text("#banner-title")}|${await visitor.text("#banner-text")}` : "");
  await visitor.drop({ "keep.game.json": keep });
  assert.match((await verdicts(visitor))[0], /missing: rooms\/shed.room.json/);
  await visitor.drop({ "shed.room.json": shed, "keep.game.json": keep });
  assert.deepEqual([await visitor.text("#title"), await visitor.text("#place"), await banner()], ["Shed", "The keep · 1 of 2", "|Welcome."]);
  await visitor.tap("Enter", "d", "d", "d");
  assert.match(await banner(), /^Level cleared!\|In 3 moves and 2 pushes/);
  await visitor.click("#choices >> text=Next level");
  assert.deepEqual([await visitor.text("#title"), await banner()], ["Gaze", "|Something <b>stirs</b>."]);
  await visitor.tap("d");
  assert.equal(await banner(), "|Something <b>stirs</b>.", "an arrow does not put a message away");
  await visitor.tap("Space");
  assert.deepEqual(await visitor.span(), [0, 0]);

  await visitor.hold("d", 200);
  assert.equal(await banner(), "Caught by medusa|1 life left.");
  await visitor.tap("Enter");
  assert.deepEqual([await banner(), await visitor.text("#hud [title=lives]")], ["", "lives1"]);
  const [secondTry] = await visitor.span();
  await visitor.hold("a", 5);
  await visitor.tap("Backspace");
  assert.deepEqual(await visitor.span(), [secondTry, secondTry + 5], "Restart keeps the rooms before");
  await visitor.reload();
  await visitor.hold("a", 30);
  await visitor.tap("Enter");
  assert.equal(await banner(), "|The end.");
  await visitor.tap("Enter");
  assert.match(await banner(), /^You finished The keep!/);

  const replay = await visitor.download();
  assert.deepEqual(verify(replay).splits.map(({ deaths }) => deaths), [0, 1]);
  assert.equal(replay.toString(), record(keep.replace('"rooms/shed.room.json"', shed), inputOf(replay)));
});

anywhere("a Sokoban collection is a game, and each of its levels has a card", async (visitor) => {
  await visitor.drop({ "two.sok": "One\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\nTwo\r\n\r\n######\r\n#.$ @#\r\n######\r\n" });
  await visitor.tap("d", "Enter", "a");
  assert.deepEqual([await visitor.text("#title"), await played(visitor)], ["Two", "right wait left"]);
  await visitor.card("One");
  assert.match(await visitor.text("#place"), /1 of 2$/);
  await visitor.pane("levels");
  await visitor.sees(".card.cleared", "One");
  await visitor.card("Two");
  assert.deepEqual(await visitor.span(), [1, 1], "each level is as it was left");
});

test("the built-in rooms are two games, with a solution for the room at hand", async (t) => {
  const visitor = await visit(t);
  assert.equal(games.length, 2);
  assert.equal(await visitor.text("#place"), `${games[0].title} · 1 of ${games[0].stages}`);
  await visitor.goTo(games[1].name);
  for (const room of rooms.slice(games[0].stages)) {
    if (await visitor.page.isVisible("#banner")) await visitor.tap("Enter");
    assert.equal(await visitor.text("#title"), room.title);
    await visitor.click("#solution");
    await visitor.tap("End");
    await visitor.click("#take-over");
  }
  await visitor.tap("Enter", "Enter");
  assert.equal(await visitor.text("#banner-title"), `You finished ${games[1].title}!`);
  assert.equal(verify(await visitor.download()).splits.length, games[1].stages);
  await visitor.tap("Enter");
  assert.match(await visitor.text("#place"), /^Lodestone/);
});
