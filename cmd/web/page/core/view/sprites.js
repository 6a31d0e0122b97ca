// The art comes from the engine, so it is the same as that of `puzzleroom render`.

import { bytesOf, contextOf, element } from "../dom.js";
import { request } from "../session.js";

/** @import { Description, Entity, Subject } from "../../puzzleroom/puzzleroom.js" */

/**
 * The sprites that all rooms of a rule set share.
 * @type {Map<string, HTMLCanvasElement>}
 */
const common = new Map();

/** The sprites of one room. */
export class Art {
  #engine;
  #rules;
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites;

  /**
   * @param {() => number} engine
   * @param {Description} about
   */
  constructor(engine, about) {
    this.#engine = engine;
    this.#rules = about.rules;
    this.#sprites = about.own_art ? new Map() : common;
  }

  /** @param {Subject} subject */
  sprite(subject) {
    const key = this.#rules + JSON.stringify(subject);
    let canvas = this.#sprites.get(key);
    if (!canvas) {
      const { size, rgba } = request({ op: "sprite", engine: this.#engine(), ...subject });
      canvas = element("canvas", { width: size, height: size });
      contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(bytesOf(rgba)), size), 0, 0);
      this.#sprites.set(key, canvas);
    }
    return canvas;
  }

  /**
   * Returns sprites, from back to front, as an element of their own.
   * @param {Subject[]} subjects
   */
  icon(...subjects) {
    const sprites = subjects.map((subject) => this.sprite(subject));
    const canvas = element("canvas", { width: sprites[0].width, height: sprites[0].height, className: "sprite" });
    for (const sprite of sprites) contextOf(canvas).drawImage(sprite, 0, 0);
    return canvas;
  }
}

/**
 * @param {Entity} entity
 * @returns {Subject}
 */
export function subjectOf({ kind, mode, facing, look, pace = 0, progress = 0 }) {
  return { kind, mode, facing, look, pose: progress > 0 && progress <= pace / 2 ? 1 : 0 };
}
