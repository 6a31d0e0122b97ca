// For the benchmark: node verdict-delay.js CHROMIUM ADDRESS GAME.txt
// It edits each level in a workshop that runs in real time, and prints a line for each: the milliseconds from each edit to its verdict.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [executablePath, address, gameFile] = process.argv.slice(2);
const source = readFileSync(gameFile, "utf8");
const editsOfEach = 5;

/**
 * Types a text, and waits until the page says whether the open level can be solved. It runs in the page.
 * @param {string} text
 * @returns {Promise<number>}
 */
async function timeEdit(text) {
  const [editor, verdict] = ["source", "verdict-text"].map((id) => document.getElementById(id));
  const until = async (wording) => {
    while (!wording.test(verdict.textContent)) await new Promise(requestAnimationFrame);
  };
  const startMs = performance.now();
  editor.value = text;
  editor.dispatchEvent(new Event("input"));
  await until(/^Checking/);
  await until(/solved|solution:/);
  return performance.now() - startMs;
}

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(address);
await page.waitForSelector(".card");
await page.setInputFiles("#file", gameFile);
const topWalls = [...source.matchAll(/(?<=\n\n)#{7,}$/gm)];
for (const [index, wall] of topWalls.entries()) {
  await page.click("#levels-tab");
  await page.click(`.card:has(span:text-is("Level ${index + 1}")) >> nth=0`);
  await page.click("#edit-tab");
  const delays = [];
  for (let gap = wall.index + 1; delays.length < editsOfEach; gap++) {
    delays.push(await page.evaluate(timeEdit, `${source.slice(0, gap)}.${source.slice(gap + 1)}`));
  }
  console.log(delays.join(" "));
}
await browser.close();
