// Changes of one tile, drawn on the board: what repairs the level, what makes it longer, and what can go.

import { byId, counted, element, fill, onClick, setText } from "../../core/dom.js";
import { findEdits } from "./jobs.js";
import { isOpen, Recent } from "./questions.js";
import { isProved } from "./search.js";
import { whyUnanswered } from "./words.js";

/** @import { Analysis, Edit } from "../../puzzleroom/puzzleroom.js" */
/** @import { App } from "../app.js" */
/** @import { Verdict } from "./jobs.js" */
/** @import { Question } from "./questions.js" */
/** @import { Search } from "./search.js" */

/** @typedef {"repairs" | "lengthens" | "spare"} Effect */
/** @typedef {Edit & {effect: Effect}} Suggestion */
/** @typedef {Question<Analysis> & {tried: Edit[]}} Trial The edits come in one by one, since all of them may take minutes. */

/** More marks than this would hide the level. */
const mostLonger = 12;

export class Suggestions {
  isShown = false;

  /** @type {Recent<Trial>} */
  #trials = new Recent(20);
  /** @type {{search: Search, source: object, trial: Trial} | undefined} */
  #asked;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    onClick("suggest", () => (this.isShown ? app.showStage() : this.#begin()));
  }

  #begin() {
    const { painter, playthrough } = this.#app;
    if (!painter.scene) throw new Error("This level cannot be painted, so no change of a tile can be suggested.");
    painter.pickUp(undefined);
    playthrough.clock.pause();
    this.isShown = true;
  }

  /**
   * Returns the questions that it wants answered.
   * @param {Search | undefined} search The open level's, as it is written. There is none while it has no current verdict.
   */
  refresh(search) {
    const verdict = this.isShown && search?.isOver ? search.verdict : undefined;
    const trial = search && verdict && isProved(verdict) ? this.#trialOf(search, verdict) : undefined;
    const suggestions = trial && verdict ? suggestionsAmong(trial.answer?.edits ?? trial.tried, verdict) : [];
    setText(byId("suggest"), this.isShown ? "Done" : "Suggest changes");
    setText(byId("suggestions-text"), this.isShown ? summaryOf(search, trial, suggestions) : "");
    for (const key of byId("suggestions-key").children) key.toggleAttribute("hidden", !suggestions.some(({ effect }) => key.matches(`.${effect}`)));
    this.#draw(suggestions, verdict?.moves ?? 0);
    return trial ? [trial] : [];
  }

  /**
   * The same level under another legend has other glyphs, so a trial belongs to the file's whole text.
   * @param {Search} search
   * @param {Verdict} verdict
   */
  #trialOf(search, verdict) {
    const { source } = this.#app.levels[this.#app.place.level - 1];
    if (this.#asked?.search === search && this.#asked.source === source) return this.#asked.trial;
    const trial = this.#trials.get(JSON.stringify(source), () => {
      /** @type {Edit[]} */
      const tried = [];
      return { tried, job: (ask) => findEdits(ask, { source, input: "" }, verdict), onProgress: ({ edit }) => edit && tried.push(edit) };
    });
    this.#asked = { search, source, trial };
    return trial;
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} movesNow
   */
  #draw(suggestions, movesNow) {
    const { painter, board, scene } = this.#app;
    const layer = byId("suggestions");
    const { left, top, sizePx } = board.firstTileBox;
    for (const [name, px] of Object.entries({ left, top, tile: sizePx })) layer.style.setProperty(`--${name}`, `${px}px`);
    fill(layer, suggestions, (suggestion) => {
      const { x, y, glyph, effect, moves } = suggestion;
      const brush = painter.brushes.find((brush) => brush.glyph === glyph);
      const title = `${effect === "spare" ? "Clear" : `Put ${brush?.name ?? `"${glyph}"`} on`} column ${x + 1}, row ${y + 1}: ${outcomeOf(suggestion)}`;
      const badge = { repairs: `✓${moves}`, lengthens: `+${moves - movesNow}`, spare: "×" }[effect];
      const mark = element("button", { className: effect, title, ariaLabel: title, onclick: () => painter.paintTile({ x, y }, glyph) }, element("b", {}, badge));
      if (effect !== "spare" && brush?.picture.length) mark.prepend(scene.art.icon(...brush.picture));
      mark.style.setProperty("--x", String(x));
      mark.style.setProperty("--y", String(y));
      return mark;
    });
  }
}

/**
 * Picks at most one for each tile, and returns them row by row.
 * @param {Edit[]} edits
 * @param {Verdict} now
 * @returns {Suggestion[]}
 */
function suggestionsAmong(edits, now) {
  const longestFirst = edits.filter(({ status }) => status === "solved").sort((a, b) => Number(b.shortest) - Number(a.shortest) || b.moves - a.moves);
  /** @type {Map<string, Suggestion>} */
  const byTile = new Map();
  for (const edit of longestFirst) {
    const effect = effectOf(edit, now);
    const tile = `${edit.x},${edit.y}`;
    if (effect && !byTile.has(tile) && (effect !== "lengthens" || byTile.size < mostLonger)) byTile.set(tile, { ...edit, effect });
  }
  return [...byTile.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/**
 * @param {Edit} edit One that can be solved.
 * @param {Verdict} now
 * @returns {Effect | undefined}
 */
function effectOf({ moves, shortest, removes }, now) {
  if (now.status === "unsolvable") return moves > 0 ? "repairs" : undefined;
  if (shortest && moves > now.moves) return "lengthens";
  return shortest && moves === now.moves && removes ? "spare" : undefined;
}

/** @param {Suggestion} suggestion */
function outcomeOf({ effect, moves, shortest }) {
  const length = counted(moves, "move");
  return { repairs: `it can then be solved in ${length}${shortest ? "" : " or fewer"}`, lengthens: `it then takes ${length}`, spare: `it still takes ${length}` }[effect];
}

/**
 * @param {Search | undefined} search
 * @param {Trial | undefined} trial
 * @param {Suggestion[]} suggestions
 */
function summaryOf(search, trial, suggestions) {
  if (!search?.isOver) return "Checking the level first…";
  if (!trial) return "The level's shortest solution is not known, so there is nothing to compare a change with.";
  if (trial.failure !== undefined) return whyUnanswered(trial);
  const { edits_tried: tried = 0, edits } = trial.progress ?? {};
  if (isOpen(trial)) return edits ? `Tried ${tried} of ${counted(edits, "change")}…` : "Trying each change…";
  const found = suggestions.length > 0 ? `${counted(suggestions.length, "suggestion")}.` : "No change of one tile was found to help.";
  return trial.answer?.edits_cut_short ? `${found} Time ran out before all changes were tried.` : found;
}
