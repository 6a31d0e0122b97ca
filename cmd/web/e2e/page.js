// Drives the workshop as a person would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { arrows, countPixels, launchChromium, takeOverRefreshes } from "./browser.js";
import { built } from "./helpers.js";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export { arrows };

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json", ".wasm": "application/wasm" };
let browser;
const contexts = new Map();

/** Serves each site of the build as a folder, as a static host would. Each port is an origin, with a storage of its own. */
async function host(t) {
  const server = createServer(({ url }, response) => {
    const path = join(built("."), new URL(url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html"));
    try {
      const content = readFileSync(path);
      response.writeHead(200, { "Content-Type": types[extname(path)], "Cache-Control": "max-age=3600" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref(); // It stays open, so that no later test gets its port.
  t.after(() => server.closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A browser window is slow to open, so the tests of one size share one, which a blank tab keeps open. */
async function windowFor(screen) {
  const key = JSON.stringify(screen);
  if (!contexts.has(key)) {
    contexts.set(key, await browser.newContext({ reducedMotion: "reduce", ...screen }));
    await contexts.get(key).newPage();
  }
  return contexts.get(key);
}

before(async () => {
  browser = await launchChromium();
});
after(() => browser?.close());

/** Live analysis would take the processor from tests that do not look at it. */
function hideAnalysis() {
  if (location.protocol === "http:") localStorage.setItem(`puzzleroom:${location.pathname}:analysis-hidden`, "true");
}

/** Opens the page as a newcomer. The test fails if the page logs an error or a warning, or sends anything anywhere. */
export async function visit(t, { site = "site", hash = "", url, realTime = false, analysis = false, prepare, mayComplain, ...screen } = desktop) {
  const context = await windowFor({ ...desktop, ...screen });
  const address = url ?? `${await host(t)}/${site}/`;
  const [pages, complaints] = [[], []];
  t.after(async () => {
    await Promise.all(pages.map((page) => page.close()));
    assert.deepEqual(complaints, []);
  });
  async function openTab(hash) {
    const page = await context.newPage();
    pages.push(page);
    page.setDefaultTimeout(90_000);
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && !mayComplain && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("request", (request) => (request.method() !== "GET" || !request.url().includes(new URL(address).host)) && complaints.push(request.url()));
    if (!realTime) await page.addInitScript(takeOverRefreshes);
    if (!analysis) await page.addInitScript(hideAnalysis);
    await prepare?.(page);
    return Object.assign(await new Visitor(page, address).go(hash), { openTab });
  }
  return openTab(hash);
}

/** Runs a test in which the screen's size does not matter. */
export function anywhere(name, body, options = {}) {
  test(name, async (t) => body(await visit(t, options), (more) => visit(t, { ...options, ...more })));
}

/** Runs a test at a desktop's size and at a small phone's. */
export function everywhere(name, body, options = {}) {
  for (const [size, screen] of Object.entries({ desktop, phone })) {
    test(`${name} (${size})`, async (t) => body(await visit(t, { ...screen, ...options }), (more) => visit(t, { ...screen, ...options, ...more })));
  }
}

class Visitor {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async go(hash = "") {
    await this.page.goto(this.address + hash);
    return this.started();
  }

  async started() {
    await this.until(() => document.body.dataset.broken || (window.isRunning ? window.isRunning() : document.getElementById("stage").dataset.mode));
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  refresh(count = 1) {
    return this.page.evaluate((count) => window.refresh?.(count), count);
  }

  async until(condition, argument) {
    await this.page.waitForFunction(condition, argument, { polling: 20 });
    await this.refresh();
  }

  /** Waits until an element holds a text. */
  sees(selector, text) {
    return this.until(([selector, text]) => {
      window.refresh?.(1);
      return [...document.querySelectorAll(selector)].some((node) => (text.test ? text.test(node.textContent) : node.textContent.includes(text)));
    }, [selector, text]).catch(async (cause) => {
      throw new Error(`${selector} never held ${text}, but ${await this.page.locator(selector).allTextContents()}`, { cause });
    });
  }

  /** Holds a key for some refreshes. With 0 it is up again before the page looks. */
  async hold(key, refreshes) {
    await this.page.keyboard.down(key);
    await this.refresh(refreshes);
    await this.page.keyboard.up(key);
  }

  async tap(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.refresh();
    }
  }

  async click(selector, options) {
    await this.page.click(selector, options);
    await this.refresh();
  }

  /** Shows a pane, which on a phone first takes opening the sheet. */
  async pane(name) {
    if (await this.page.isHidden("aside")) await this.click("#to-levels");
    await this.click(`#${name}-tab`);
  }

  async stage() {
    if (await this.page.isVisible("#close-sheet")) await this.click("#close-sheet");
    else await this.page.focus("#board");
  }

  async card(title) {
    await this.pane("levels");
    await this.click(`.card:has(span:text-is("${title}")) >> nth=0`);
  }

  /** Opens one of the page's lists, and returns what it offers. */
  async list(button) {
    await this.click(button);
    return this.page.$$eval("#list li > :first-child", (items) => items.map(({ children }) => [...children].map((part) => part.textContent).join(" | ")));
  }

  /** Chooses from the list that is open, by a text or by a place. */
  pick(item) {
    return this.click(`#list li > :first-child >> ${typeof item === "number" ? `nth=${item}` : `text=${item} >> nth=0`}`);
  }

  async bringBack(item) {
    await this.click("#earlier-plays");
    await this.pick(item);
  }

  /** Goes to an address, and waits until the page has followed it. */
  async goTo(address) {
    await this.page.evaluate((hash) => location.hash === hash || new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = hash;
    }).then(() => true), `#${address}`);
    await this.refresh();
  }

  /** Replaces the editor's text, and waits until it has been tried. */
  async type(text) {
    await this.page.fill("#source", text);
    await this.settled();
  }

  settled() {
    return this.until(() => document.getElementById("edit-pane").ariaBusy === "false");
  }

  source() {
    return this.page.inputValue("#source");
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  /** Returns the present and the last frame. */
  async span() {
    return (await this.text("#frame")).match(/\d+/g).map(Number);
  }

  phase() {
    return this.page.getAttribute("#stage", "data-phase");
  }

  /** Drops files, given by name, and waits until the page has answered. */
  async drop(files) {
    const before = await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      return document.getElementById("open").ariaBusy;
    }, Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]));
    assert.equal(before, "true");
    await this.until(() => document.getElementById("open").ariaBusy === "false");
  }

  async download(button = "#download") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(button)]);
    return Object.assign(readFileSync(await download.path()), { name: download.suggestedFilename() });
  }

  /** Returns the place on the screen of a tile, given how many tiles the picture has across and down, and those before tile 0, 0. */
  async placeOf([x, y], [across, down, margin = 0]) {
    const drawn = await this.page.$eval("#board", (canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const row = Array.from({ length: canvas.width }, (_, x) => data[((canvas.height >> 1) * canvas.width + x) * 4 + 3]);
      const box = canvas.getBoundingClientRect();
      return { width: row.filter(Boolean).length / devicePixelRatio, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const tile = drawn.width / across;
    return [drawn.x + (x + margin + 0.5 - across / 2) * tile, drawn.y + (y + margin + 0.5 - down / 2) * tile];
  }

  /** Picks a brush, and drags it from the first tile to the last. The picture's size is as for placeOf. */
  async paint(brush, size, ...tiles) {
    await this.click(`#palette [title="${brush}"]`);
    const places = await Promise.all(tiles.map((tile) => this.placeOf(tile, size)));
    await this.page.mouse.move(...places[0]);
    await this.page.mouse.down();
    await this.page.mouse.move(...places.at(-1));
    await this.page.mouse.up();
    await this.refresh();
  }

  /** Counts the pixels of one colour on a canvas. */
  countPixels(selector, colour) {
    return this.page.$eval(selector, countPixels, colour);
  }
}
