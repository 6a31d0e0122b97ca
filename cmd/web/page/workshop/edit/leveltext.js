// Finds one level in its file's text. Painting sees it as a room file, whatever the file is, and changes no other part of the text.

import { request } from "../../core/session.js";
import { Timeline } from "../../core/timeline.js";
import { parse, spread } from "./json.js";
import { lineAt, lineEndingOf, linesOf, spliced } from "./text.js";

/** @import { Source } from "../../core/timeline.js" */
/** @import { Entry } from "../library/entry.js" */
/** @import { Legend } from "./plan.js" */

/**
 * @typedef {object} LevelText
 * @property {string} room The level as a room file.
 * @property {(room: string) => string} put Returns the file's text with another room in the level's place.
 * @property {[number, number]} [lines] The level's first and last line in the file.
 * @property {boolean} [isOnlyRows] The file keeps nothing of the room but its map.
 * @property {boolean} [converts] The file cannot be changed in place, so put makes a game file of it.
 * @property {Legend} [legend] The glyphs of a rule language's source.
 */

/** @typedef {{line: number, column: number, length: number}} Row */

/**
 * Returns undefined if the level cannot be found, as while its JSON is half typed.
 * @param {Entry} entry
 * @param {number} level
 * @returns {LevelText | undefined}
 */
export function levelTextOf(entry, level) {
  const { text, goodText, game } = entry;
  if (!game) return undefined;
  const number = game.source.level ?? level;
  if (parse(goodText)) return levelInJson(text, number);
  const { legend, floor, levels } = outlineOfLevel(game.source, number) ?? {};
  const { tiles, rows, line } = levels?.[0] ?? {};
  if (!tiles) return undefined;
  if (legend && rows) return text === goodText ? levelInSource(text, rows, tiles, { glyphs: legend, floor: floor ?? legend[0].glyph }) : undefined;
  const board = line ? plainBoardOf(goodText, line, tiles) : undefined;
  if (board) return levelInCollection(text, board);
  return text === goodText ? levelInConverted(game.source, number) : undefined;
}

/**
 * A level with a fault has no outline.
 * @param {Source} source
 * @param {number} level
 */
function outlineOfLevel(source, level) {
  try {
    return request({ op: "outline", ...source, level });
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text A room file or a game file.
 * @param {number} level
 * @returns {LevelText | undefined}
 */
export function levelInJson(text, level) {
  const root = parse(text);
  if (root && !root.at(["rooms"])) return { room: text, put: (room) => room };
  const span = root?.at(["rooms"])?.items.filter((item) => !item.at(["message"]))[level - 1];
  if (!span) return undefined;
  const written = text.slice(span.start, span.end);
  const indent = /\n([ \t]*)\}$/.exec(written)?.[1] ?? "";
  const lineStart = written.split("\n").slice(1).every((line) => line.startsWith(indent)) ? `\n${indent}` : "\n";
  return {
    room: written.replaceAll(lineStart, "\n"),
    put: (room) => spliced(text, span.start, span.end, room.replaceAll("\n", lineStart)),
    lines: [lineAt(text, span.start), lineAt(text, span.end)],
  };
}

/**
 * @param {Source} collection
 * @param {number} level
 * @returns {LevelText | undefined}
 */
export function levelInConverted({ name, room }, level) {
  const found = levelInJson(Timeline.peek({ name, room }, ({ about }) => spread(about.room)) ?? "", level);
  return found && { ...found, lines: undefined, converts: true };
}

/**
 * @param {string} room
 * @returns {string[]}
 */
const mapOf = (room) => JSON.parse(room).map;

/**
 * @param {string} text
 * @param {Row[]} rows Where the level's rows stand.
 * @param {string[]} tiles The same rows, spelt as in the legend and all of one width.
 * @param {Legend} legend
 * @returns {LevelText | undefined}
 */
function levelInSource(text, rows, tiles, legend) {
  if (tiles.some((row) => [...row].length !== row.length)) return undefined; // A plan takes a glyph to be one code unit.
  const lines = linesOf(text);
  const parts = rows.map(({ line, column, length }) => {
    const chars = [...lines[line - 1]];
    const [before, written, after] = [chars.slice(0, column - 1), chars.slice(column - 1, column - 1 + length), chars.slice(column - 1 + length)];
    return { index: line - 1, before: before.join(""), written, after: after.join("") };
  });

  /** @param {string} room */
  function put(room) {
    const map = mapOf(room);
    const changed = [...lines];
    parts.forEach(({ index, before, written, after }, y) => {
      const own = map.slice(y, y === parts.length - 1 ? undefined : y + 1);
      if (own.length === 1 && own[0] === tiles[y] && map[0].length === tiles[0].length) return;
      // A tile that stays keeps the letter case that it was written in.
      const spelt = own.map((row) => [...row].map((glyph, x) => (glyph === tiles[y][x] && written[x]) || glyph).join(""));
      const isGone = own.length === 0 && (before + after).trim() === "";
      changed[index] = isGone ? "" : before + spelt.join(lineEndingOf(text) + before.replace(/\S.*/, "")) + after;
    });
    return changed.join("");
  }
  return { room: JSON.stringify({ map: tiles }), put, lines: [rows[0].line, rows[rows.length - 1].line], isOnlyRows: true, legend };
}

/** @typedef {{before: string, after: string, indent: string, line: number}} Board The text around a collection's board. */

/** @type {Record<string, string>} */
const usualGlyphs = { "-": " ", "_": " ", p: "@", P: "+", b: "$", B: "*", W: "#" };

/** @param {string} row */
const inUsualGlyphs = (row) => row.replace(/./g, (glyph) => usualGlyphs[glyph] ?? glyph).trimEnd();

/**
 * Returns undefined unless the board is written with a line for each row and a character for each tile.
 * @param {string} text
 * @param {number} line
 * @param {string[]} tiles
 * @returns {Board | undefined}
 */
function plainBoardOf(text, line, tiles) {
  const lines = linesOf(text);
  const written = lines.slice(line - 1, line - 1 + tiles.length);
  const margin = inUsualGlyphs(written[0] ?? "").length - tiles[0].trimEnd().length;
  if (margin < 0 || !tiles.every((row, y) => inUsualGlyphs(written[y] ?? "") === (" ".repeat(margin) + row).trimEnd())) return undefined;
  const lastEnding = /[\r\n]*$/.exec(written[written.length - 1])?.[0] ?? "";
  return { before: lines.slice(0, line - 1).join(""), after: lastEnding + lines.slice(line - 1 + tiles.length).join(""), indent: written[0].slice(0, margin), line };
}

/**
 * The board is known by the text around it, so it can be painted while it has a fault, such as a box with no goal.
 * @param {string} text
 * @param {Board} board
 * @returns {LevelText | undefined}
 */
function levelInCollection(text, { before, after, indent, line }) {
  if (!text.startsWith(before) || !text.endsWith(after) || text.length <= before.length + after.length) return undefined;
  const written = text.slice(before.length, text.length - after.length).split(/\r\n?|\n/);
  const tiles = written.map((row) => inUsualGlyphs(row).slice(indent.length));
  const floor = /[-_]/.exec(written.join(""))?.[0] ?? " ";
  /** @type {(row: string, y: number) => string} */
  const spell = (row, y) => (row === tiles[y] ? written[y] : indent + row.trimEnd().replaceAll(" ", floor));
  return {
    room: JSON.stringify({ rules: "sokoban", map: tiles }),
    put: (room) => before + mapOf(room).map(spell).join(lineEndingOf(text)) + after,
    lines: [line, line + written.length - 1],
    isOnlyRows: true,
  };
}
