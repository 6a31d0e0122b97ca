// A seeded random walk over the page's actions in two tabs. After a reload, every play and every edit must still be within reach.
// WALK_SEED and WALK_STEPS make it take another walk, or a longer one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inputOf, tokensOf } from "./helpers.js";
import { visit } from "./page.js";

const [seed, steps] = [Number(process.env.WALK_SEED ?? 1), Number(process.env.WALK_STEPS ?? 60)];

// The player walks in the top rows, and can push the box only from the start, to the left. The walled-off row is for painting.
const width = 24;
const line = (start, fill = " ") => `${start.padEnd(width - 1, fill)}#`;
const [paintedRow, height] = [5, 7];
const levelOf = (name, depth) => ({
  name,
  rules: "sokoban",
  map: [line("", "#"), line("#.$@"), line("###"), line("#".repeat(3 + depth)), line("", "#"), line("#"), line("", "#")],
});
const gameOf = (name) => JSON.stringify({ name, rooms: [1, 2].map((number) => levelOf(`${name} ${number}`, number)) }, null, 2);
const site = [{ name: "listed", title: "Listed", kind: "game", text: gameOf("Listed"), solution: "down up left wait right left*2" }];
const titles = ["Listed", "Own"].flatMap((name) => [`${name} 1`, `${name} 2`]);

function randomFrom(state) {
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Returns the open level's whole play, as a letter for each move. */
async function playOnScreen(tab) {
  await tab.stage();
  await tab.tap("Escape", "End");
  const tokens = tokensOf(inputOf(await tab.download()).split("wait").at(-1));
  return tokens.map((token) => token[0].repeat(token.split("*")[1] ?? 1)).join("");
}

async function openLevel(tab, title) {
  await tab.pane("levels");
  if (title.startsWith("Own") && await tab.page.isVisible("#removed")) {
    await tab.click("#removed");
    await tab.pick(0);
  } else if (title.startsWith("Own")) {
    await tab.card("Own");
  }
  await tab.card(title);
}

test(`a random walk in two tabs loses no play and no edit (seed ${seed})`, async (t) => {
  const random = randomFrom(seed);
  const oneOf = (list) => list[random(list.length)];
  const first = await visit(t, { prepare: (page) => page.route("**/rooms.json", (route) => route.fulfill({ json: site })) });
  await first.drop({ "own.game.json": gameOf("Own") });
  const tabs = [first, await first.openTab()];
  await tabs[1].sees(".card", "Own");
  let tab = first;
  await first.page.bringToFront(); // A browser slows the tabs that are behind.
  const [plays, edits, log] = [[], [], []];

  const notePlay = async () => plays.push({ title: await tab.text("#title"), moves: await playOnScreen(tab) });
  const wander = () => Array.from({ length: 1 + random(3) }, () => oneOf(["da", "sw", "dsaw"])).join("");
  const play = async (...keys) => {
    await tab.stage();
    await tab.tap("Escape", ...keys);
    await notePlay();
  };
  const choose = async (button) => {
    if (await tab.page.isHidden(button)) return;
    const { length } = await tab.list(button);
    await (length > 0 ? tab.pick(random(length)) : tab.tap("Escape"));
  };
  const inEditor = (act) => async () => {
    await tab.pane("edit");
    await act(await tab.text("#title"));
  };
  const actions = {
    playAfresh: () => play(oneOf(["Home", "Backspace"]), ...wander()),
    playOn: () => play("End", ...wander()),
    clear: () => play("Home", ...wander(), "a"),
    undoMoves: () => tab.stage().then(() => tab.tap("Escape", "z", "z")),
    async takeOverSolution() {
      if (await tab.page.isHidden("#solution")) return;
      await tab.click("#solution");
      await tab.click("#take-over");
      await notePlay();
    },
    bringBackPlay: () => choose("#earlier-plays"),
    openLevel: () => openLevel(tab, oneOf(titles)),
    paint: inEditor(async (title) => {
      const x = 1 + (edits.length % (width - 2));
      await tab.paint("wall", [width, height], [x, paintedRow]);
      await tab.click("#play-it");
      const level = Number(title.at(-1)) - 1;
      edits.push({ title, what: `a wall at ${x}`, isIn: (text) => JSON.parse(text.replace(/^\/\/.*/gm, "")).rooms[level].map[paintedRow][x] === "#" });
    }),
    type: inEditor(async (title) => {
      const note = `// Note ${edits.length}.\n`;
      await tab.page.fill("#source", note + await tab.source());
      if (random(2)) await tab.settled();
      edits.push({ title, what: note, isIn: (text) => text.includes(note) });
    }),
    undoEdit: inEditor(() => tab.click("#undo-edit", { force: true })),
    redoEdit: inEditor(() => tab.click("#redo-edit", { force: true })),
    bringBackVersion: inEditor(() => choose("#versions")),
    async remove() {
      await tab.pane("levels");
      if (await tab.page.isVisible(".remove")) await tab.click(".remove");
    },
    reload: () => tab.reload().then(() => tab.refresh()),
    async switchTab() {
      await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
      tab = tabs[1 - tabs.indexOf(tab)];
      await tab.page.bringToFront();
      await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
      await tab.refresh();
    },
  };
  const names = [...Object.keys(actions), "switchTab", "switchTab", "openLevel", "playAfresh", "paint"];
  for (let step = 0; step < steps; step++) {
    log.push(oneOf(names));
    await actions[log.at(-1)]();
  }
  assert.ok(plays.length > steps / 10 && edits.length > steps / 20, `the walk made ${plays.length} plays and ${edits.length} edits`);

  await tabs[1].page.goto("about:blank");
  await first.page.bringToFront();
  await first.reload();
  for (const title of titles) {
    await openLevel(first, title);
    const found = [await playOnScreen(first)];
    const count = await first.page.isVisible("#earlier-plays") ? (await first.list("#earlier-plays")).length : 0;
    await first.tap("Escape");
    // A play that is brought back becomes the newest. One from before an edit also stays where it was, at the end of the list.
    for (let tried = 0, stayed = 0; tried < count; tried++) {
      const items = await first.list("#earlier-plays");
      const index = items.length - 1 - stayed;
      if (items[index].includes("Before an edit")) stayed++;
      await first.pick(index);
      found.push(await playOnScreen(first));
    }
    const lost = plays.filter((made) => made.title === title && !found.some((moves) => moves.startsWith(made.moves)));
    assert.deepEqual(lost, [], `after ${log.join(" ")}`);

    if (title.endsWith("1")) continue;
    await first.pane("edit");
    const texts = [await first.source()];
    const versions = (await first.list("#versions")).length;
    await first.tap("Escape");
    for (let index = 0; index < versions; index++) {
      const { length } = await first.list("#versions");
      await first.pick(length - 1 - index);
      texts.push(await first.source());
      await first.click("#undo-edit");
    }
    const missing = edits.filter((edit) => edit.title[0] === title[0] && !texts.some(edit.isIn));
    assert.deepEqual(missing, [], `after ${log.join(" ")}`);
  }
});
