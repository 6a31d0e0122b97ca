// The programs that make a page: a packaged binary with no Go, and cmd/web for rules in Go.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { attend, binary, folder, publish, write } from "./audience.js";
import { lodestone, meadow } from "./games.js";

test("a game with a fault in a later level is refused with it, and nothing is written", () => {
  assert.throws(() => publish("faulty.txt", meadow({ levels: ["PF", "P?F"] }), { out: "faulty.html" }), /faulty\.txt:\d+:2: /);
  assert.ok(!existsSync(join(folder, "faulty.html")));
});

test("the workshop is served with no Go", async (t) => {
  write("lodestone.txt", lodestone);
  const server = spawn(binary, ["workshop", "lodestone.txt", "--port", "0"], { cwd: folder, env: { PATH: "" }, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
  assert.match(await (await fetch(address)).text(), /<title>Lodestone<\/title>/);
  assert.ok(WebAssembly.validate(await (await fetch(`${address}puzzleroom/puzzleroom.wasm`)).arrayBuffer()));
});

test("rules in Go are published with their title, art, keys, seats and pointing command", async (t) => {
  const [example, page] = [fileURLToPath(new URL("../../../../docs/examples/ice", import.meta.url)), join(folder, "ice.html")];
  execFileSync(join(process.env.PUZZLEROOM_BUILD, "web"), ["--out", page, example], { stdio: "pipe" });
  assert.ok(statSync(page).size <= 4_000_000);
  const audience = await attend(t, pathToFileURL(page).href);
  assert.equal(await audience.text("#menu-title"), "Thin ice");
  await audience.press("Enter", "Enter");
  const iceBlue = 0x9edcf5;
  assert.ok(await audience.countPixels(iceBlue) > 0);
  for (const key of ["right", "l", "s", "1", "down", "Enter"]) {
    await audience.press(key);
    await audience.wait(1500);
  }
  assert.match(await audience.played(), /^right right:2 down:2 goto:\d+:1$/);
});
