// The page's one session with the engine.

import { open } from "../puzzleroom/puzzleroom.js";

/** @import { Session } from "../puzzleroom/puzzleroom.js" */

/** @type {Session} */
let session;

/**
 * Must finish before the first request.
 * @param {WebAssembly.Module} compiled
 */
export async function startSession(compiled) {
  session = await open(compiled);
}

/** @type {Session["request"]} */
export const request = (asked) => session.request(asked);
