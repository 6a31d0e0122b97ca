// Requests that may take long go to a worker, so that the page stays alive and can stop them.

import { compiled } from "./site.js";

/** @import { Operations, Progress } from "../puzzleroom/puzzleroom.js" */

/**
 * Sends one request to a worker's session.
 * @typedef {<Op extends keyof Operations>(request: {op: Op} & Operations[Op]["takes"]) => Promise<Operations[Op]["gives"]>} Ask
 */

/** A worker never gives back the memory that a search took, so one that has had no job for this long is ended. */
const mostIdleMs = 20_000;
/**
 * The workers that wait for a job, each with the timer that ends it.
 * @type {Map<Worker, ReturnType<typeof setTimeout>>}
 */
const idle = new Map();

/**
 * Runs a job, which has a worker to itself. The engines that it opens are dropped when it returns.
 * @template Result
 * @param {(ask: Ask) => Promise<Result>} job
 * @param {AbortSignal} signal Stops the job at once, which then throws the signal's reason.
 * @param {(progress: Progress) => void} [onProgress]
 */
export async function inBackground(job, signal, onProgress) {
  const worker = takeWorker();
  try {
    const result = await job((request) => send(worker, request, signal, onProgress));
    putBack(worker);
    return result;
  } catch (error) {
    worker.terminate(); // Nothing else can stop a request that is under way.
    throw error;
  }
}

function takeWorker() {
  for (const [worker, ending] of idle) {
    clearTimeout(ending);
    idle.delete(worker);
    return worker;
  }
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ compiled });
  return worker;
}

/** @param {Worker} worker */
function putBack(worker) {
  worker.postMessage({ jobIsOver: true });
  idle.set(worker, setTimeout(() => {
    idle.delete(worker);
    worker.terminate();
  }, mostIdleMs));
}

/**
 * @template Reply
 * @param {Worker} worker
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Reply>}
 */
function send(worker, request, signal, onProgress) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the worker did not start"));
    };
    worker.onmessage = ({ data }) => {
      if (data.progress) onProgress?.(data.progress);
      else if (data.error) reject(new Error(data.error));
      else resolve(data.reply);
    };
    worker.postMessage({ request });
  });
}
