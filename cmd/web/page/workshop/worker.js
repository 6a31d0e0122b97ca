// The other end of background.js.

import { messageOf } from "../core/dom.js";
import { open } from "../puzzleroom/puzzleroom.js";

addEventListener("message", async ({ data: { compiled, requests } }) => {
  try {
    const session = await open(compiled);
    let reply;
    for (const request of requests) reply = session.request(request, (progress) => postMessage({ progress }));
    postMessage({ reply });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
