// A room or a replay in an address's fragment, which a browser sends to no one. docs/workshop.md has the format.

import { inBackground } from "../background.js";
import { bytesOf, counted } from "../../core/dom.js";
import { playsIn } from "../../core/game.js";
import { framesIn } from "../../core/script.js";
import { Timeline } from "../../core/timeline.js";
import { request } from "../../core/session.js";
import { base64Of, describeStart } from "./files.js";

/** @import { Ask } from "../background.js" */
/** @import { Source } from "../../core/timeline.js" */
/** @import { Library } from "./library.js" */

/** @typedef {Pick<Source, "name" | "room" | "level"> & {input?: string}} Shared */

const linkStart = "#share1=";

/**
 * Mail and chat programs may have escaped its "=".
 * @param {string} fragment
 */
export const isLink = (fragment) => /^#share1(=|%3D)/i.test(fragment);

const mostLinkChars = 32_000;
const mostSharedBytes = 1 << 20;
/** An hour of real time. */
const mostFrames = 216_000;
const mostOpeningSeconds = 30;

/**
 * Throws if it is too long for a link.
 * @param {Shared} shared
 */
export async function linkTo(shared) {
  checkFrames(shared.input);
  const json = new Blob([JSON.stringify(shared)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const fragment = linkStart + (await base64Of(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (json.size > mostSharedBytes || fragment.length > mostLinkChars) throw new Error(`it is past the limit of ${counted(mostLinkChars, "character")}`);
  return location.href.split("#")[0] + fragment;
}

/**
 * Adds what a link holds to the visitor's files. A worker tries it first, so that a stranger's link cannot hang the page.
 * @param {Library} library
 * @param {string} fragment
 */
export async function openLink(library, fragment) {
  const { input = "", ...source } = await unpack(fragment);
  checkFrames(input);
  /** @param {Ask} ask */
  const trial = async (ask) => ask({ op: "step", engine: (await ask({ op: "load", ...source })).engine, input });
  await inBackground(trial, AbortSignal.timeout(mostOpeningSeconds * 1000)).catch((error) => {
    throw error.name === "TimeoutError" ? new Error(`playing it is past the limit of ${mostOpeningSeconds} seconds`) : error;
  });

  const timeline = Timeline.open(source);
  const { name = "shared.room.json", room: text, level } = source;
  const { kind } = request({ op: "read", room: text, name });
  const content = kind === "replay" ? describeStart(timeline, name) : { name, kind, text, level };
  const title = timeline.title || "Shared room";
  const played = input ? playsIn(timeline, input) : [];
  timeline.close();
  return { entry: library.add({ title, ...content }, played), isReplay: Boolean(input) };
}

/** @param {string} [input] */
function checkFrames(input = "") {
  if (!(framesIn(input) <= mostFrames)) throw new Error(`its play is past the limit of ${counted(mostFrames, "frame")}`);
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
async function unpack(fragment) {
  if (fragment.length > mostLinkChars) throw new Error(`it is past the limit of ${counted(mostLinkChars, "character")}`);
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostSharedBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  try {
    const base64 = decodeURIComponent(fragment).slice(linkStart.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([bytesOf(base64)]);
    const { name, room, level, input } = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
    if ([name ?? "", room, input ?? ""].every((text) => typeof text === "string")) return { name: name ?? undefined, room, level, input: input ?? "" };
  } catch {
    // All the ways to be unreadable get the one message below.
  }
  throw new Error(size > mostSharedBytes ? "what it holds is past the limit of 1 MiB" : "it is damaged, or was cut short when it was copied");
}
