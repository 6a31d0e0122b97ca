// Verdicts on the levels, as they are edited.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../page.js";
import { played, verify } from "../samples.js";
import { yard } from "./yard.js";

/** Waits until the open game's cards show these verdicts. */
async function seesCards(visitor, verdicts) {
  await visitor.pane("levels");
  const shown = () => visitor.page.locator(".verdict:not(:empty)").allTextContents();
  await visitor.until((wanted) => {
    window.refresh(1);
    return [...document.querySelectorAll(".verdict:not(:empty)")].map((node) => node.textContent).join() === wanted;
  }, verdicts.join()).catch(async () => assert.deepEqual(await shown(), verdicts));
}

async function edit(visitor, text) {
  await visitor.pane("edit");
  await visitor.type(text);
}

test("each card has its level's verdict, and one that an edit broke or shortened stands out", async (t) => {
  const visitor = await visit(t, { analysis: true });
  await visitor.drop({ "yard.txt": yard });
  await seesCards(visitor, ["3 moves", "Unsolvable", "2 moves"]);
  assert.equal(await visitor.text("#verdict-text"), "Shortest solution: 3 moves.");
  assert.ok(await visitor.page.isHidden("#damage"));

  const damaged = yard.replace("#PC*.O.#", "#PC*O..#").replace("#P.*O#", "#P#*O#");
  await edit(visitor, damaged);
  await visitor.sees("#damage-text", "Your edits broke level 3, and shortened level 1.");
  await seesCards(visitor, ["Now 2, was 3", "Unsolvable", "Now unsolvable"]);

  await t.test("a further edit that changes no verdict hides nothing", async () => {
    await edit(visitor, damaged.replace("#......#", "#.....C#"));
    await seesCards(visitor, ["Now 2, was 3", "Unsolvable", "Now unsolvable"]);
  });
  await t.test("going back to the old text ends it", async () => {
    await edit(visitor, yard);
    await seesCards(visitor, ["3 moves", "Unsolvable", "2 moves"]);
  });
  await t.test("an edit of a rule reaches every level, and OK accepts it", async () => {
    await edit(visitor, yard.replace("-> [ > Player | > Crate ]", "-> [ Player | Crate ]"));
    await visitor.sees("#damage-text", "Your edits broke levels 1 and 3.");
    await visitor.click("#accept-damage");
    await seesCards(visitor, ["Unsolvable", "Unsolvable", "Unsolvable"]);
  });
});

test("no verdict on an older text is shown, while typing or while the text has a fault", async (t) => {
  const visitor = await visit(t, { analysis: true });
  await visitor.drop({ "yard.txt": yard });
  await visitor.pane("edit");
  await visitor.sees("#verdict-text", "3 moves");

  const justAfterKey = await visitor.page.evaluate((text) => {
    const source = document.getElementById("source");
    source.value = text;
    source.dispatchEvent(new Event("input"));
    window.refresh(1);
    return document.getElementById("verdict-text").textContent;
  }, yard.replace("#PC*.O.#", "#PC*..O#"));
  assert.equal(justAfterKey, "Checking…");
  await visitor.sees("#verdict-text", "4 moves");

  await visitor.type(yard.replace("#PC*.O.#", "#PC?.O.#"));
  assert.equal(await visitor.text("#verdict-text"), "The text has a fault, so there is no verdict.");
  assert.ok(await visitor.page.isHidden("#watch-shortest"));
  await seesCards(visitor, ["–", "–", "–"]);
  await visitor.pane("analysis");
  assert.ok(await visitor.page.isHidden("#analysis-pane section >> visible=true"));
});

test("the shortest solution plays beside one's own play, and all of it can be hidden for good", async (t) => {
  const visitor = await visit(t, { analysis: true });
  await visitor.drop({ "yard.txt": yard });
  await visitor.tap("s");
  await visitor.sees("#verdict-text", "3 moves");
  await visitor.click("#watch-shortest");
  await visitor.tap("End");
  assert.equal(await played(visitor), "right*3");
  await visitor.tap("Escape");
  assert.equal(await played(visitor), "down");

  await visitor.pane("analysis");
  await visitor.click("#analysis-on");
  await visitor.reload();
  await visitor.tap("d", "d", "w");
  await visitor.pane("analysis");
  assert.deepEqual(await visitor.page.locator("#verdicts, .found, .verdict").locator("visible=true").count(), 0);
  await seesCards(visitor, []);
  assert.deepEqual(visitor.page.workers(), []);
  await visitor.pane("analysis");
  await visitor.click("#analysis-on");
  await seesCards(visitor, ["3 moves", "Unsolvable", "2 moves"]);
});

test("a long search shows its progress, leaves the page alive, and ends when its level is left", async (t) => {
  const visitor = await visit(t, { analysis: true });
  // The framers around the chest can only jam, and the loose ones give the search no end.
  const map = ["@.........", ".E.E.E.E..", "..E.E.E.E.", ".E.E.E.E..", "..E.E.E.E.", "......EEE#", "......EEE#", "......#C##"];
  await visitor.drop({ "hard.room.json": JSON.stringify({ map }) });
  await visitor.sees("#verdict-text", /Checking… [\d,]+ positions/);
  await visitor.hold("d", 8);
  assert.deepEqual(await visitor.span(), [8, 8]);

  const ended = Promise.race(visitor.page.workers().map((worker) => worker.waitForEvent("close")));
  await visitor.drop({ "easy.room.json": JSON.stringify({ map: ["@HC"] }) });
  await ended;
  await visitor.sees("#verdict-text", /Shortest solution|Can be solved/);
  await visitor.click("#watch-shortest");
  await visitor.tap("End");
  assert.equal(verify(await visitor.download()).phase, "cleared");
});
