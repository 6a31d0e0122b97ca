// The ice example, which copies nothing, with its own art and commands in each frontend. And a page for a game file alone.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { built } from "./helpers.js";
import { visit } from "./page.js";

const example = fileURLToPath(new URL("../../../docs/examples/ice", import.meta.url));
const run = (program, ...args) => execFileSync(built(program), args, { stdio: "pipe" });
const record = (script) => run("ice", "run", join(example, "rooms/ice.game.json"), "--moves", script, "--record", "-").toString();

// Colours of the example's sheet.
const [iceBlue, greenHat] = [0x9edcf5, 0x3fbf7f];

test("C plays the whole game, and gets the command line's replay and picture", () => {
  const solution = readFileSync(join(example, "rooms/ice.input"), "utf8").replace(/#.*|\s+/g, " ");
  const [{ replay }, { png }] = run("play", solution).toString().trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(replay, record(solution));
  assert.match(replay, /"phase":"cleared"/);
  writeFileSync(built("ice.replay"), replay);
  assert.equal(png, run("ice", "render", built("ice.replay"), "--out", "-").toString("base64"));
});

test("the terminal opens the game's own rooms, draws its art, and takes its keys", { timeout: 120_000 }, async (t) => {
  const folder = mkdtempSync(built("terminal-"));
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", COLORTERM: "truecolor", LANG: "C.UTF-8", ICE: built("ice") };
  const terminal = spawn("script", ["-qec", 'stty cols 140 rows 50; "$ICE" play', "/dev/null"], { cwd: folder, env });
  t.after(() => terminal.kill());
  let screen = "";
  terminal.stdout.on("data", (data) => (screen += data));
  async function waitFor(pattern) {
    while (!pattern.test(screen)) await sleep(50, undefined, { signal: t.signal });
  }
  await waitFor(/porch|rugs/);
  terminal.stdin.write("\r"); // Past the message.
  await waitFor(/2;158;220;245/);
  terminal.stdin.write("liS");
  await waitFor(/ice\.replay/);
  terminal.stdin.write("q");
  await once(terminal, "exit");
  assert.equal(readFileSync(join(folder, "ice.replay"), "utf8"), record("right:2 up:2"));
});

test("the page has the game's title, art, keys and pointing command", async (t) => {
  run("web", "--out", built("ice-site"), example);
  const visitor = await visit(t, { site: "ice-site" });
  assert.match(await visitor.page.title(), /Thin ice/);
  await visitor.tap("Enter", "ArrowRight", "ArrowRight");
  await visitor.refresh(120);
  await visitor.page.mouse.click(...await visitor.placeOf([8, 0], [11, 5, 1]));
  await visitor.refresh(120);
  await visitor.tap("l");
  await visitor.refresh(30);
  for (const colour of [iceBlue, greenHat]) assert.ok(await visitor.countPixels("#board", colour) > 0, colour.toString(16));
  assert.equal((await visitor.download()).toString(), record("right*2 goto:8:0 right:2"));
});

test("a game file with art needs no Go code", async (t) => {
  const folder = mkdtempSync(built("crates-"));
  const files = {
    "crates.game.json": '{"name": "<Crates>", "rooms": ["one.room.json"]}',
    "one.room.json": '{"rules": "sokoban", "map": ["#####", "#@$.#", "#####"]}',
    "art.json": '{"sheet": "sheet.png", "sprites": [{"terrain": "wall", "at": [1, 0]}]}',
    "sheet.png": readFileSync(join(example, "art/sheet.png")),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  run("web", join(folder, "crates.game.json"), "--art", join(folder, "art.json"), "--out", built("crates-site"));
  const visitor = await visit(t, { site: "crates-site" });
  assert.match(await visitor.page.title(), /<Crates>/);
  assert.ok(await visitor.countPixels("#board", iceBlue) > 0);
  await visitor.tap("ArrowRight");
  assert.equal(await visitor.phase(), "cleared");
});
