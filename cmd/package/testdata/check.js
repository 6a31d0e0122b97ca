// Tests the installed tarball. .ci/packages runs this with no Go, and names the packaged command line in PUZZLEROOM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { open } from "puzzleroom";

test("every built-in room and game records the command line's bytes", async () => {
  const session = await open();
  const solved = session.request({ op: "game" }).rooms.filter((room) => room.solution);
  assert.ok(solved.length >= 25);
  for (const { name, text, solution } of solved) {
    const { engine } = session.request({ op: "load", room: text });
    const { state } = session.request({ op: "step", engine, input: solution, settle: true });
    assert.equal(state.phase, "cleared", name);
    const recorded = execFileSync(process.env.PUZZLEROOM, ["run", "-", "--moves", solution, "--record", "-"], { input: text, stdio: "pipe" });
    assert.equal(session.request({ op: "record", engine }).replay, recorded.toString(), name);
  }
});

test("an analysis is the command line's, and tells of its progress", async () => {
  const session = await open();
  const room = JSON.stringify({ rules: "sokoban", map: ["    ", "@$ .", "   #"] });
  const { engine } = session.request({ op: "load", room });
  let progress;
  const found = session.request({ op: "analyze", engine, edits: true, timeout_ms: 600_000 }, (latest) => (progress = latest));
  const line = JSON.parse(execFileSync(process.env.PUZZLEROOM, ["analyze", "-", "--edits", "--json"], { input: room, stdio: "pipe" }));
  assert.deepEqual({ ...found, path: line.path }, { ...line, ok: true });
  assert.equal(progress.edits_tried, progress.edits);
  assert.ok(found.edits.length > 0 && progress.edits > found.edits.length, "edits that do not load are counted too");
});
