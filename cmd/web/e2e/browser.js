// What the tests of the workshop and of the player share.

import { chromium, firefox } from "playwright-core";

export const arrows = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
      "--js-flags=--liftoff-only", // A page lives for seconds, and optimizing the engine's code would take longer.
    ],
  });
}

/** This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright 1.65 sends it a command that Firefox ESR lacks. */
export function launchFirefox() {
  const firefoxUserPrefs = { "javascript.options.wasm_optimizingjit": false };
  return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, firefoxUserPrefs });
}

// Screen refreshes come only when a test asks, so that no result depends on the machine's speed.
export function takeOverRefreshes() {
  const waiting = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isRunning = () => waiting.length > 0;
  window.refresh = (count, refreshMs = 1000 / 60) => {
    for (let i = 0; i < count; i++) {
      nowMs += refreshMs;
      for (const callback of waiting.splice(0)) callback(nowMs);
    }
  };
}

/** Counts the pixels of one colour on a canvas. It runs in the page. */
export function countPixels(canvas, colour) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const pixels = new DataView(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  let count = 0;
  for (let at = 0; at < pixels.byteLength; at += 4) count += pixels.getUint32(at) === colour * 256 + 255;
  return count;
}
