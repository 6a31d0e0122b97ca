// Requests that may take long go to a worker, so that the page stays alive and can stop them.

import { compiled } from "./site.js";

/** A worker's session is new, so the engine that its first request opens has this number. */
export const firstEngine = 1;

/**
 * Sends requests in order, and resolves to the reply to the last.
 * @template Reply
 * @param {object[]} requests
 * @param {AbortSignal} signal
 * @param {(progress: {states: number}) => void} [onProgress]
 * @returns {Promise<Reply>}
 */
export function inBackground(requests, signal, onProgress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.addEventListener("error", () => reject(new Error("the worker did not start")));
    worker.addEventListener("message", ({ data }) => {
      if (data.progress) onProgress?.(data.progress);
      else if (data.error) reject(new Error(data.error));
      else resolve(data.reply);
    });
    worker.postMessage({ compiled, requests });
  }).finally(() => worker.terminate());
}
