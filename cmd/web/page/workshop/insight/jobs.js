// What the workers are asked, and how much work each answer may take.

import { clamp } from "../../core/dom.js";

/** @import { Source, Timeline } from "../../core/timeline.js" */
/** @import { Analysis, AnalysisOptions } from "../../puzzleroom/puzzleroom.js" */
/** @import { Ask } from "../background.js" */

/** @typedef {{source: Source | {name: string, data: string}, input: string}} Position A file, and the script that leads from its start. */
/** @typedef {Pick<AnalysisOptions, "positions" | "timeout_ms">} Effort */
/** @typedef {Analysis & {isTurnBased: boolean}} Verdict */
/** @typedef {{move: number, frameBefore: number}} Loss The move, from 1, after which a try could no longer be won. */

/**
 * It is the count of positions that usually ends a search, so that a slow machine gets the same answer.
 * Where a level has more, the solver's guided search goes on: it finds a solution soon, but not the shortest.
 */
export const efforts = {
  glance: { positions: 1000, timeout_ms: 30_000 },
  usual: { positions: 200_000, timeout_ms: 60_000 },
  great: { positions: 20_000_000, timeout_ms: 300_000 },
};
/** In real time the positions are seldom few enough to see them all, so the time is better spent by the solver. */
const realTimePositions = 20_000;
const leastEditPositions = 20_000;
const mostEditsMs = 600_000;

/**
 * @param {Timeline} timeline
 * @param {number} frame
 * @returns {Position}
 */
export const positionOf = (timeline, frame) => ({ source: timeline.source, input: timeline.inputUpTo(frame) });

/**
 * @param {Ask} ask
 * @param {Position} position
 */
async function goTo(ask, { source, input }) {
  const { engine } = await ask({ op: "load", ...source });
  if (input) await ask({ op: "step", engine, input });
  return engine;
}

/**
 * Finds whether a level can be cleared from a position, and in how few moves.
 * @param {Ask} ask
 * @param {Position} position
 * @param {Effort} effort
 * @param {string[]} known Scripts to try first, such as the solutions of an older text.
 * @returns {Promise<Verdict>}
 */
export async function findVerdict(ask, position, effort, known) {
  const engine = await goTo(ask, position);
  const { turn_based: isTurnBased } = await ask({ op: "describe", engine });
  const found = await ask({ op: "analyze", engine, ...effort, only: [], known: await playableAmong(ask, engine, known) });
  return { ...found, isTurnBased };
}

/**
 * Leaves out the scripts with a command that the level's rules no longer have.
 * @param {Ask} ask
 * @param {number} engine
 * @param {string[]} scripts
 */
async function playableAmong(ask, engine, scripts) {
  const playable = [];
  for (const input of scripts) {
    const copy = await ask({ op: "fork", engine });
    if (await ask({ op: "step", engine: copy.engine, input }).catch(() => undefined)) playable.push(input);
  }
  return playable;
}

/** @param {Verdict | undefined} verdict */
export const solutionsIn = (verdict) => (verdict?.status === "solved" ? [verdict.input] : []);

/**
 * Analyses a level in full.
 * @param {Ask} ask
 * @param {Position} start
 * @param {Verdict} verdict
 */
export async function findMechanics(ask, start, verdict) {
  const positions = verdict.isTurnBased ? efforts.usual.positions : realTimePositions;
  return ask({ op: "analyze", engine: await goTo(ask, start), ...efforts.usual, positions, known: solutionsIn(verdict) });
}

/**
 * Returns null if the try can still be won, or if the move that lost it cannot be settled.
 * @param {Ask} ask
 * @param {Position} end The end of the try.
 * @param {Verdict | undefined} verdict From the level's start. It spares a search.
 * @returns {Promise<Loss | null>}
 */
export async function findLoss(ask, end, verdict) {
  const engine = await goTo(ask, end);
  const found = await ask({ op: "analyze", engine, ...efforts.glance, only: [], known: solutionsIn(verdict), played: true });
  return found.lost_at ? { move: found.lost_at, frameBefore: found.lost_after_frame ?? 0 } : null;
}

/**
 * Tries every change of one tile.
 * @param {Ask} ask
 * @param {Position} start
 * @param {Verdict} verdict Of the level as it is.
 */
export async function findEdits(ask, start, verdict) {
  // A longer solution lies behind more positions than the present one does.
  const positions = clamp(4 * verdict.positions, leastEditPositions, efforts.usual.positions);
  const engine = await goTo(ask, start);
  return ask({ op: "analyze", engine, positions, timeout_ms: mostEditsMs, only: [], known: solutionsIn(verdict), edits: true });
}
