// The Publish button makes the page that the command line makes, of the text on screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { built, cli, rooms } from "./helpers.js";
import { anywhere, visit } from "./page.js";

const lodestone = rooms.find(({ name }) => name === "lodestone").text;
const edited = lodestone.replace("Kick the ingot into its socket.", "Mind the </script> & go.");

test("under puzzleroom workshop, Publish gives the bytes that puzzleroom publish gives, with the same art and title", async (t) => {
  const folder = mkdtempSync(built("publish-"));
  const [game, page, art] = ["mine.txt", "mine.html", "art.json"].map((name) => join(folder, name));
  writeFileSync(game, lodestone);
  writeFileSync(art, '{"sheet": "sheet.png", "sprites": [{"terrain": "wall", "at": [1, 0]}]}');
  writeFileSync(join(folder, "sheet.png"), readFileSync(fileURLToPath(new URL("../../../docs/examples/ice/art/sheet.png", import.meta.url))));
  const flags = ["--title", "Deep <mine>", "--art", art];
  const server = spawn(built("puzzleroom"), ["workshop", game, "--port", "0", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);

  const visitor = await visit(t, { url: /http\S+/.exec(line)[0] });
  await visitor.pane("edit");
  await visitor.page.fill("#source", edited);
  const file = await visitor.download("#publish");
  writeFileSync(game, edited);
  cli(["publish", game, "--out", page, ...flags]);
  assert.equal(file.name, "mine.html");
  assert.ok(file.equals(readFileSync(page)));
});

anywhere("from a folder on a static host, Publish gives a page that plays the edited game from a disk", async (visitor) => {
  await visitor.pane("edit");
  await visitor.type(edited);
  const path = join(mkdtempSync(built("publish-")), "game.html");
  writeFileSync(path, await visitor.download("#publish"));

  const page = await visitor.page.context().newPage();
  try {
    await page.goto(pathToFileURL(path).href);
    await page.getByRole("button", { name: "New game" }).click({ timeout: 90_000 });
    await page.getByText("Mind the </script> & go.").waitFor();
    assert.equal(await page.title(), "Lodestone");
  } finally {
    await page.close();
  }
}, { hash: "#lodestone" });
