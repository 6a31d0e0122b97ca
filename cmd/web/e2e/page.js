// Drives the page as a player would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

export const launch = () => chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});

// Screen refreshes come only when a test asks, so that no result depends on the machine's speed.
function takeOverRefreshes() {
  let [waiting, nowMs] = [[], 0];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isRunning = () => waiting.length > 0;
  window.refresh = (count) => {
    for (let i = 0; i < count; i++) {
      nowMs += 1000 / 60;
      for (const callback of waiting.splice(0)) callback(nowMs);
    }
  };
}

/** Opens the page. The test fails if it logs an error or a warning. */
export async function visit(t, browser, url, { realTime = false, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const complaints = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  if (!realTime) await page.addInitScript(takeOverRefreshes);
  await page.goto(url);
  const visitor = new Visitor(page);
  if (realTime) await page.waitForSelector("#stage[data-mode]");
  else await page.waitForFunction(() => window.isRunning(), null, { polling: 20 }).then(() => visitor.refresh());
  return visitor;
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  refresh(count = 1) {
    return this.page.evaluate((count) => window.refresh?.(count), count);
  }

  /** Holds a key for some refreshes. With 0 it is up again before the page looks. */
  async hold(key, refreshes) {
    await this.page.keyboard.down(key);
    await this.refresh(refreshes);
    await this.page.keyboard.up(key);
  }

  async tap(...keys) {
    for (const key of keys) await this.hold(key, 0).then(() => this.refresh());
  }

  async click(selector) {
    await this.page.click(selector);
    await this.refresh();
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  /** Returns the present and the last frame. */
  async span() {
    return (await this.text("#frame")).match(/\d+/g).map(Number);
  }

  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, [name, [...Buffer.from(content)]]);
    await this.page.dispatchEvent("#board", "drop", { dataTransfer });
  }

  /** Waits until an element holds a text. */
  async sees(selector, hasText) {
    await this.page.locator(selector, { hasText }).first().waitFor();
    await this.refresh();
  }

  async download(button = "#download") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(button)]);
    return readFileSync(await download.path());
  }

  /** Counts the pixels of one colour on a canvas. */
  countPixels(selector, colour) {
    return this.page.$eval(selector, (canvas, colour) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new DataView(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      let count = 0;
      for (let at = 0; at < pixels.byteLength; at += 4) count += pixels.getUint32(at) === colour * 256 + 255;
      return count;
    }, colour);
  }
}
