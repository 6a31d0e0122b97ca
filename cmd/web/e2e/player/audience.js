// Publishes games with a packaged binary, and plays them from the disk as a member of the audience would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { arrows, countPixels, launchChromium, takeOverRefreshes } from "../browser.js";

assert.ok(process.env.PUZZLEROOM_BUILD, "run these tests with .ci/frontends");

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

export const folder = mkdtempSync(join(tmpdir(), "puzzleroom-player-"));
let chromium;
after(async () => {
  await (await chromium)?.close();
  rmSync(folder, { recursive: true });
});

export const binary = join(process.env.PUZZLEROOM_BUILD, "puzzleroom");

/** Runs the packaged binary with nothing on the path, so with no Go. */
export const cli = (args) => execFileSync(binary, args, { cwd: folder, env: { PATH: "" }, stdio: "pipe" }).toString();

export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

/** Returns the address of the published page. */
export function publish(name, text, { out = "game.html", flags = [] } = {}) {
  write(name, text);
  mkdirSync(dirname(join(folder, out)), { recursive: true });
  cli(["publish", name, "--out", out, ...flags]);
  return pathToFileURL(join(folder, out)).href;
}

/** Keeps the length of each sound that starts. */
function listen() {
  window.sounds = [];
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds.push(this.buffer.length);
  };
}

/** Opens a page in a browser with nothing stored. The test fails if the page logs an error, or fetches anything. */
export async function attend(t, url, { browser, prepare, ...screen } = desktop) {
  chromium ??= browser ? undefined : launchChromium();
  const context = await (browser ?? await chromium).newContext({ ...desktop, ...screen });
  const page = await context.newPage();
  const complaints = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => !request.isNavigationRequest() && !/^(data|blob):/.test(request.url()) && complaints.push(request.url()));
  for (const script of [takeOverRefreshes, listen, ...(prepare ? [prepare] : [])]) await page.addInitScript(script);
  return new Audience(page).go(url);
}

class Audience {
  constructor(page) {
    this.page = page;
  }

  /** The game's own document, also if another site frames it. */
  get frame() {
    return this.page.frames().at(-1);
  }

  async go(url = this.page.url()) {
    await this.page.goto(url);
    await this.frame.waitForFunction(() => window.isRunning() || document.body.dataset.screen === "broken", undefined, { polling: 20 });
    await this.refresh();
    return this;
  }

  refresh(count = 1, refreshMs = undefined) {
    return this.frame.evaluate(([count, refreshMs]) => window.refresh(count, refreshMs), [count, refreshMs]);
  }

  /** Lets time pass on a screen of 60 Hz. */
  wait(ms) {
    return this.refresh(Math.round((ms * 60) / 1000));
  }

  /** Presses keys, of which a direction stands for its arrow. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(arrows[key] ?? key);
      await this.refresh();
    }
  }

  async hold(key, ms) {
    await this.page.keyboard.down(arrows[key] ?? key);
    await this.wait(ms);
    await this.page.keyboard.up(arrows[key] ?? key);
  }

  /** Puts a finger down, draws it through points, leaves it there for a while, and lifts it. */
  async touch(points, heldMs = 0) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) => this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, [x, y]] of points.entries()) await send(index === 0 ? "touchStart" : "touchMove", { x, y });
    await this.wait(heldMs);
    await send("touchEnd");
    await this.refresh();
  }

  swipe(direction, heldMs) {
    const [dx, dy] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction];
    return this.touch([0, 40, 80].map((px) => [180 + dx * px, 240 + dy * px]), heldMs);
  }

  /** Returns the middle of the button with a label. */
  async placeOf(label) {
    const { x, y, width, height } = await this.frame.getByRole("button", { name: label }).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async choose(label) {
    const place = await this.placeOf(label);
    if (await this.frame.evaluate(() => navigator.maxTouchPoints)) await this.page.touchscreen.tap(...place);
    else await this.page.mouse.click(...place);
    await this.refresh();
  }

  screen() {
    return this.frame.evaluate(() => document.body.dataset.screen);
  }

  /** All the text that can be seen within an element. */
  text(selector = "body") {
    return this.frame.evaluate((selector) => document.querySelector(selector).innerText.trim(), selector);
  }

  message() {
    return this.frame.evaluate(() => (document.body.dataset.screen === "message" ? document.getElementById("banner-text").innerText : undefined));
  }

  /** The labels of the buttons that can be seen within an element. */
  buttons(selector) {
    return this.frame.evaluate((selector) => [...document.querySelectorAll(`${selector} button`)]
      .filter((button) => button.checkVisibility()).map((button) => button.innerText.replace(/\s+/g, " ").trim()), selector);
  }

  /** Returns the sounds that were played since the last call. */
  sounds() {
    return this.frame.evaluate(() => window.sounds.splice(0));
  }

  picture() {
    return this.frame.evaluate(() => document.getElementById("board").toDataURL());
  }

  countPixels(colour) {
    return this.frame.$eval("#board", countPixels, colour);
  }

  async saveRecording() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("Save a recording")]);
    return { name: download.suggestedFilename(), replay: readFileSync(await download.path(), "utf8") };
  }

  /** Returns the input of the recording, and goes back to the game. */
  async played() {
    await this.press("Escape");
    const { replay } = await this.saveRecording();
    await this.page.keyboard.press("Escape");
    return replay.trim().split("\n").flatMap((line) => JSON.parse(line).input ?? []).join(" ");
  }
}
