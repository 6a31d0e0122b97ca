// Changes one value in a JSON text, and leaves the rest as its author wrote it: layout, comments, order and large numbers.
// It reads what room files may hold: comments, trailing commas, and keys in any letter case.

import { spliced } from "./text.js";

/** @typedef {(string | number)[]} Path */

const tokenPattern = /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|[[\]{},:]|[^\s[\]{},:"/]+|\S/g;
const mostDepth = 64;

/** A value, and where it stands in the text. */
class Span {
  /** @type {unknown} */
  value;
  /** @type {Span[]} */
  items = [];
  /** @type {string | undefined} */
  key;
  end = 0;
  /** @type {number | undefined} */
  commaAt;

  /** @param {number} start */
  constructor(start) {
    this.start = start;
    /** Where its key begins, if it has one. */
    this.keyStart = start;
  }

  /**
   * @param {Path} path
   * @returns {Span | undefined}
   */
  at([step, ...rest]) {
    if (step === undefined) return this;
    return (typeof step === "number" ? this.items[step] : this.items.find(({ key }) => key === step))?.at(rest);
  }
}

/**
 * Returns undefined for a text that is not JSON. Keys come out in lower case.
 * @param {string} text
 */
export function parse(text) {
  const tokens = [...text.matchAll(tokenPattern)].filter(([token]) => !/^\/[/*]/.test(token));
  let next = 0;

  /** @param {number} depth */
  function read(depth) {
    const { 0: token, index } = tokens[next++];
    const span = new Span(index);
    const closer = { "[": "]", "{": "}" }[token];
    if (!closer || depth > mostDepth) return Object.assign(span, { value: JSON.parse(token), end: index + token.length });
    while (tokens[next][0] !== closer) {
      const item = closer === "}" ? readMember(depth + 1) : read(depth + 1);
      span.items.push(item);
      if (tokens[next][0] === ",") item.commaAt = tokens[next++].index;
      else if (tokens[next][0] !== closer) throw new SyntaxError("a comma is missing");
    }
    span.end = tokens[next++].index + 1;
    span.value = closer === "]" ? span.items.map(({ value }) => value) : Object.fromEntries(span.items.map(({ key, value }) => [key, value]));
    return span;
  }

  /**
   * @param {number} depth
   * @returns {Span}
   */
  function readMember(depth) {
    const [key, colon] = [tokens[next++], tokens[next++]];
    if (colon[0] !== ":") throw new SyntaxError("a colon is missing");
    return Object.assign(read(depth), { key: JSON.parse(key[0]).toLowerCase(), keyStart: key.index });
  }

  try {
    const root = read(0);
    return next === tokens.length ? root : undefined;
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
const inline = (value) => layOut(JSON.stringify(value), 0);

/**
 * Sets a value. If it is not there, it is added at the end of its object or list, which must be.
 * @param {string} text
 * @param {Path} path
 * @param {unknown} value
 */
export function withValue(text, path, value) {
  const parent = parse(text)?.at(path.slice(0, -1));
  const step = path[path.length - 1];
  if (!parent) return text;
  const span = parent.at([step]);
  const isRows = path.length === 1 && Array.isArray(value) && text.includes("\n");
  const written = isRows ? layOut(JSON.stringify(value), 1).replaceAll("\n", "\n  ") : inline(value);
  if (span) return spliced(text, span.start, span.end, written);
  const item = typeof step === "number" ? written : `${JSON.stringify(step)}: ${written}`;
  const last = parent.items.at(-1);
  if (!last) return spliced(text, parent.start + 1, parent.start + 1, item);
  return spliced(text, last.end, last.end, `,${gapBefore(text, last)}${item}`);
}

/**
 * Puts an item in a list, before the one that the path leads to.
 * @param {string} text
 * @param {Path} path
 * @param {unknown} value
 */
export function withInserted(text, path, value) {
  const span = parse(text)?.at(path);
  return span ? spliced(text, span.start, span.start, `${inline(value)},${gapBefore(text, span)}`) : text;
}

/**
 * @param {string} text
 * @param {Span} span
 */
function gapBefore(text, { keyStart }) {
  const lineStart = text.lastIndexOf("\n", keyStart) + 1;
  const before = text.slice(lineStart, keyStart);
  return before.trim() === "" ? `\n${before}` : " ";
}

/**
 * @param {string} text
 * @param {Path} path
 */
export function without(text, path) {
  const parent = parse(text)?.at(path.slice(0, -1));
  const span = parent?.at(path.slice(-1));
  if (!parent || !span) return text;
  const end = span.commaAt === undefined ? span.end : span.commaAt + 1;
  const gap = gapBefore(text, span);
  const endsItsLine = /^[ \t]*\r?\n/.test(text.slice(end));
  const takesGap = text.startsWith(gap, span.keyStart - gap.length) && (gap === " " || endsItsLine);
  const cut = spliced(text, takesGap ? span.keyStart - gap.length : span.keyStart, end);
  const spareComma = span.commaAt === undefined ? parent.items.at(-2)?.commaAt : undefined;
  return spareComma === undefined ? cut : spliced(cut, spareComma, spareComma + 1);
}

/**
 * Breaks compact JSON into lines, down to a depth. It works on the text, since parsing would round a large seed.
 * @param {string} json
 * @param {number} deepest
 */
function layOut(json, deepest) {
  let depth = 0;
  /** @param {number} limit */
  const lineBreak = (limit) => (depth <= limit ? "\n" + "  ".repeat(depth) : "");
  return json.replace(/"(?:[^"\\]|\\.)*"|[[\]{},:]/g, (token) => {
    if ("{[".includes(token)) depth++;
    if ("}]".includes(token)) depth--;
    if ("{[".includes(token)) return token + lineBreak(deepest);
    if ("}]".includes(token)) return lineBreak(deepest - 1) + token;
    if (token === ",") return token + (lineBreak(deepest) || " ");
    return token === ":" ? ": " : token;
  });
}

/**
 * Puts each key and each map row of a room's or a game's compact JSON on its own line.
 * @param {string} json
 */
export function spread(json) {
  const root = parse(json);
  return root ? layOut(json, root.at(["rooms"]) ? 4 : 2) + "\n" : json;
}
