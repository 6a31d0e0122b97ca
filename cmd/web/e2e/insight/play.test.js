// What the analysis says of the play on screen: where it was lost, whether it can still be won, and which rules fired.

import assert from "node:assert/strict";
import { test } from "node:test";
import { everywhere, visit } from "../page.js";
import { played, record, shed } from "../samples.js";
import { lineOf, yard } from "./yard.js";

const lostRed = 0xff8a7a;

everywhere("the timeline marks the move that lost the level, and one button goes back to just before it", async (visitor) => {
  await visitor.drop({ "shed.room.json": shed });
  // The seventh move pushes the box against the left wall.
  await visitor.tap("s", "d", "d", "d", "w", "a", "a", "s", "d");
  await visitor.sees("#lost-at", "Lost at move 7.");
  assert.ok(await visitor.countPixels("#marks", lostRed) > 0);
  await visitor.tap("d");
  assert.ok(await visitor.page.isVisible("#lost"), "more moves leave it lost");

  await visitor.click("#rewind-to-winnable");
  assert.deepEqual(await visitor.span(), [6, 10]);
  assert.ok(await visitor.page.isHidden("#lost"));
  assert.ok(await visitor.countPixels("#marks", lostRed) > 0, "the mark stays while the lost moves can be redone");
  await visitor.tap("s");
  assert.equal(await visitor.countPixels("#marks", lostRed), 0);
}, { analysis: true });

test("a dropped replay shows where it was lost, in each of its tries", async (t) => {
  const visitor = await visit(t, { analysis: true });
  await visitor.drop({ "tester.replay": record(yard, "down right*3 up left*2 down restart down right*3 up left*2 right") });
  await visitor.sees("#lost-at", "Lost at move 7.");
  await visitor.click("#rewind-to-winnable");
  assert.deepEqual(await visitor.span(), [15, 17]);

  await visitor.tap(...Array(7).fill(","));
  await visitor.until(() => {
    window.refresh(1);
    return !document.getElementById("lost").hidden;
  });
  await visitor.click("#rewind-to-winnable");
  assert.deepEqual(await visitor.span(), [6, 17]);
});

test("the answer from here follows the position", async (t) => {
  const visitor = await visit(t, { analysis: true });
  await visitor.drop({ "shed.room.json": shed });
  await visitor.pane("analysis");
  await visitor.tap("d");
  await visitor.sees("#outlook-text", "Shortest solution from here: 2 moves.");
  await visitor.tap("s");
  assert.equal(await visitor.text("#outlook-text"), "Checking…");
  assert.ok(await visitor.page.isHidden("#watch-from-here"));
  await visitor.tap("d", "d", "w", "a", "a");
  await visitor.sees("#outlook-text", "Cannot be solved from here.");

  await visitor.tap("z", "z");
  await visitor.sees("#outlook-text", "Shortest solution from here: 6 moves.");
  await visitor.click("#watch-from-here");
  await visitor.tap("End");
  assert.equal(await played(visitor), "right down right*2 up down left*2 up right*2");
  assert.equal(await visitor.text("#outlook-text"), "The level is cleared.");
});

everywhere("each rule is needed, optional or unused, and the last move's rules lead to their lines", async (visitor) => {
  const rulesIn = (selector) => visitor.page.locator(`${selector} .rule b`).allTextContents();
  const linesOf = (text, ...parts) => parts.map((part) => String(lineOf(text, part)));
  const [push, coin, ghost] = ["[ > Player | Crate ]", "[ Player Coin ]", "[ Crate Ghost ]"];
  // With a way round the coin.
  const text = yard.replace("#PC*.O.#\n#......#", "#PC.*O.#\n#......#");
  await visitor.drop({ "yard.txt": text });
  await visitor.tap("d");
  await visitor.pane("analysis");
  assert.deepEqual(await rulesIn("#fired"), linesOf(text, coin));
  await visitor.sees("#census", "dead ends");
  assert.deepEqual([await rulesIn(".needed"), await rulesIn(".optional"), await rulesIn(".unused")].flat(), linesOf(text, push, coin, ghost));

  await visitor.click(".optional .link");
  await visitor.tap("End");
  assert.equal(await played(visitor), "down right*2 up right");
  await visitor.pane("analysis");
  assert.deepEqual(await rulesIn("#fired"), linesOf(text, push));
  await visitor.click("#fired .rule");
  const selected = await visitor.page.$eval("#source", ({ value, selectionStart }) => value.slice(selectionStart).split("\n")[0]);
  assert.equal(selected, `${push} -> [ > Player | > Crate ]`);

  const moved = text.replace("RULES\n", "RULES\n\n(A comment moves the rules, and changes no level.)\n");
  await visitor.type(moved);
  await visitor.pane("analysis");
  await visitor.sees("#census", "dead ends");
  assert.deepEqual(await rulesIn(".needed"), linesOf(moved, push));
}, { analysis: true });
