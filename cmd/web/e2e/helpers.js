// What the tests share. .ci/frontends builds everything into the folder that PUZZLEROOM_BUILD names.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

assert.ok(process.env.PUZZLEROOM_BUILD, "run these tests with .ci/frontends");

export const built = (name) => join(process.env.PUZZLEROOM_BUILD, name);
export const rooms = JSON.parse(readFileSync(built("site/rooms.json")));
export const modulePath = built("site/puzzleroom/puzzleroom.js");

const example = (name) => fileURLToPath(new URL(`../../../docs/examples/${name}`, import.meta.url));
const run = (program, args, input) => execFileSync(program, args, { input, stdio: "pipe" });

export const cli = (args, input) => run(built("puzzleroom"), args, input).toString();
export const tokensOf = (script) => script.replace(/#.*/g, "").split(/[\s,]+/).filter(Boolean);
export const inputOf = (replay) => replay.toString().trim().split("\n").flatMap((line) => JSON.parse(line).input ?? []).join(" ");

/** Demands that Go, the pipe, C, Python and Node all record a script as these bytes. */
export function assertAllRecord(roomText, script, replay) {
  const path = join(mkdtempSync(built("room-")), "room.json");
  writeFileSync(path, roomText);
  const requests = [{ op: "load", room: roomText }, { op: "step", engine: 1, input: script }, { op: "record", engine: 1 }];
  const args = [path, ...tokensOf(script)];
  const recorded = {
    go: run(built("puzzleroom"), ["run", path, "--moves", script, "--record", "-"]),
    pipe: Buffer.from(JSON.parse(cli(["pipe"], requests.map((request) => JSON.stringify(request)).join("\n")).split("\n")[2]).replay),
    c: run(built("record"), args),
    python: run("python3", [example("python/record.py"), built("libpuzzleroom.so"), ...args]),
    node: run(process.execPath, [example("node/record.mjs"), modulePath, ...args]),
  };
  for (const [frontend, bytes] of Object.entries(recorded)) assert.ok(bytes.equals(replay), `${frontend} recorded\n${bytes}and not\n${replay}`);
}

/** Starts the documented server on a free port. */
export async function serve() {
  const server = spawn(built("web"), ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
  assert.match(String(line), /http:\/\/127\.0\.0\.1:\d+\//);
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}
