// The other end of background.js. Its first message brings the engine's code.

import { messageOf } from "../core/dom.js";
import { open } from "../puzzleroom/puzzleroom.js";

/** @import { Session } from "../puzzleroom/puzzleroom.js" */

/** @type {Promise<Session>} */
let opening;
/**
 * Those that the present job has opened.
 * @type {number[]}
 */
const engines = [];

addEventListener("message", async ({ data: { compiled, request, jobIsOver } }) => {
  opening ??= open(compiled);
  try {
    const session = await opening;
    if (jobIsOver) for (const engine of engines.splice(0)) session.request({ op: "drop", engine });
    if (!request) return;
    const reply = session.request(request, (progress) => postMessage({ progress }));
    if ("engine" in reply) engines.push(reply.engine);
    postMessage({ reply });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
