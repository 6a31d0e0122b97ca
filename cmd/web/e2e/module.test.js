import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAllRecord, built, cli, modulePath } from "./helpers.js";

const { open, Button, PuzzleroomError } = await import(pathToFileURL(modulePath));

test("every button, in a room with a name that needs escapes, records alike in all five", () => {
  const room = JSON.stringify({ name: 'Sjö "mil" \\ 🦊', map: ["@h#.C", "..A.~", "K...G"], powers: [{ kind: "hammer" }] });
  const script = "wait*600 right*16 power down+shoot up*3 left*2 giveup wait*200";
  assertAllRecord(room, script, Buffer.from(cli(["run", "-", "--moves", script, "--record", "-"], room)));
});

test("the module replies as the pipe does, byte for byte", async () => {
  const session = await open(readFileSync(built("site/puzzleroom/puzzleroom.wasm")));
  const lines = ['{"op":"load","room":{"map":["@h.SC"]}}', "nonsense", '{"op":"step","engine":1,"input":"right*16 shoot wait*30"}',
    ...["describe", "picture", "solve", "input", "undo", "snapshot", "fork", "drop", "state"].map((op) => `{"op":"${op}","engine":1}`)];
  assert.equal(lines.map((line) => session.send(line) + "\n").join(""), cli(["pipe"], lines.join("\n")));
});

test("a direct step gives the state's frame, phase and hash, and bad calls throw and change nothing", async () => {
  const session = await open();
  const { engine } = session.request({ op: "load", room: { map: ["@.C"] } });
  const outcome = session.step(engine, Button.right);
  for (const [handle, buttons] of [[2, 0], [2 ** 32 + 1, 0], [1.5, 0], [undefined, 0], [1, 128], [1, 2 ** 32], [1, "right"]]) {
    assert.throws(() => session.step(handle, buttons), PuzzleroomError);
  }
  assert.throws(() => session.request({ op: "seek", engine, frame: 9 }), /frame 9 is outside/);
  assert.match(session.send(" ".repeat(65 << 20)), /limit of 67108864 bytes/);
  const { frame, phase, hash } = session.request({ op: "state", engine }).state;
  assert.deepEqual(outcome, { frame, phase, hash });
  assert.equal(frame, 1);
});

test("a search tells of its progress and keeps to its time, and a listener's error leaves the session whole", async () => {
  const session = await open();
  const { engine } = session.request({ op: "load", own: "20-wrong-tools" });
  const heard = [];
  const { states } = session.request({ op: "solve", engine, max_states: 10_000, timeout_ms: 100_000 }, (progress) => heard.push(progress.states));
  assert.ok(heard.length > 0 && heard.at(-1) <= states, `heard ${heard} of ${states}`);
  assert.throws(() => session.request({ op: "solve", engine, max_states: 10_000, timeout_ms: 100_000 }, () => assert.fail("mine")), /mine/);
  assert.equal(session.request({ op: "solve", engine, timeout_ms: 1 }).reason, "timeout");
});

test("a collection's declared encoding is read as the pipe reads it, or else is warned of", async () => {
  const session = await open();
  const data = (encoding) => Buffer.from(`<?xml version="1.0" encoding="${encoding}"?><Level Id="\xc4\xe0\x80"><L>#@$.#</L></Level>`, "latin1").toString("base64");
  for (const encoding of ["ISO-8859-1", "ISO-8859-2", "windows-1251", "cp1250", "KOI8-R"]) {
    const lines = [JSON.stringify({ op: "load", data: data(encoding) }), '{"op":"describe","engine":1}'];
    const { engine } = JSON.parse(session.send(lines[0]));
    assert.equal(session.request({ op: "describe", engine }).room, JSON.parse(cli(["pipe"], lines.join("\n")).split("\n")[1]).room, encoding);
  }
  assert.match(session.request({ op: "read", data: data("Shift_JIS") }).warning, /^line 1: .* save the file as UTF-8/);
});

test("the declarations name every op, and the module's exports", async () => {
  const declarations = readFileSync(built("site/puzzleroom/puzzleroom.d.ts"), "utf8");
  const names = (pattern) => [...declarations.matchAll(pattern)].map((match) => match[1]).sort();
  assert.deepEqual(names(/^export (?:function|class|const) (\w+)/gm), Object.keys(await import(pathToFileURL(modulePath))));
  const table = readFileSync(new URL("../../protocol/operations.go", import.meta.url), "utf8");
  // A gym is stepped through buffers, which only the C library has.
  const ops = table.match(/(?<=^\t")\w+(?=":)/gm).filter((op) => !op.startsWith("gym")).sort();
  assert.deepEqual(names(/^ {2}(\w+): \{ takes/gm), ops);
});
