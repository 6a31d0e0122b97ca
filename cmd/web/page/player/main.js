// Starts a published game, or says why it cannot. The page holds the game and the engine, and fetches nothing.

import { byId, messageOf, setText } from "../core/dom.js";
import { request, startSession } from "../core/session.js";
import { App } from "./app.js";
import { connect } from "./wiring.js";

/** @typedef {{name: string, title: string, text: string, marks: string[]}} PublishedGame */

/**
 * @typedef {object} Published What publishing puts in the page.
 * @property {string} title
 * @property {PublishedGame[]} games There are several only if a Go package has several.
 * @property {Record<string, string> | null} art The files of an art.json, in base64.
 */

/**
 * Reads base 85, in which five characters are four bytes. A digit is a character from "!" on, with "~" in place of "<".
 * @param {string} text
 */
function decodeBase85(text) {
  const [zero, standIn, lessThan] = [..."!~<"].map((char) => char.charCodeAt(0));
  const view = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let group = 0; group < text.length / 5; group++) {
    let value = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      const code = text.charCodeAt(at);
      value = value * 85 + (code === standIn ? lessThan : code) - zero;
    }
    view.setUint32(4 * group, value);
  }
  return view.buffer;
}

async function compileEngine() {
  const { textContent, dataset } = byId("module");
  const packed = new Blob([decodeBase85(textContent)]).slice(0, Number(dataset.bytes));
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

async function start() {
  /** @type {Published} */
  const published = JSON.parse(byId("game").textContent);
  await startSession(await compileEngine());
  if (published.art) request({ op: "art", art: published.art });
  const app = new App(published);
  await app.speaker.load(request({ op: "sounds" }).sounds);
  connect(app);
}

setText(byId("menu-title"), document.title);
start().catch((error) => {
  document.body.dataset.screen = "broken";
  setText(byId("menu-text"), `The game could not start. A newer browser may help.\n${messageOf(error)}`);
});
