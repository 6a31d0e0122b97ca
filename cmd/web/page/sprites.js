// The art comes from the WebAssembly build, so it is the same as that of `puzzleroom render`.

import { element } from "./dom.js";
import { session } from "./session.js";

export const tilePx = 16;

const cache = new Map();

export function sprite(subject) {
  const key = JSON.stringify(subject);
  if (!cache.has(key)) {
    const canvas = element("canvas", { width: tilePx, height: tilePx });
    canvas.getContext("2d").putImageData(new ImageData(session.sprite(subject), tilePx), 0, 0);
    cache.set(key, canvas);
  }
  return cache.get(key);
}

export function subjectOf({ kind, mode, facing, look, pace, progress }) {
  return { kind, mode, facing, look, pose: progress > 0 && progress <= pace / 2 ? 1 : 0 };
}

/** Returns a sprite as an element of its own. */
export function icon(subject) {
  const canvas = element("canvas", { width: tilePx, height: tilePx, className: "sprite" });
  canvas.getContext("2d").drawImage(sprite(subject), 0, 0);
  return canvas;
}
