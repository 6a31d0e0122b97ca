// The pane in which the room's JSON is edited, and its faults are shown.

import { byId, element, fill } from "./dom.js";
import { icon } from "./sprites.js";

const source = byId("source");
const settleMs = 250;
let pending;

/** reload is called with the text once typing has stopped for a moment. */
export function listenToEditor(reload) {
  source.addEventListener("input", () => {
    clearTimeout(pending);
    pending = setTimeout(() => reload(source.value), settleMs);
  });
}

export function setSource(text) {
  clearTimeout(pending);
  source.value = text;
}

/** Shows each kind and terrain that a map may hold, with all the glyphs for it. */
export function showLegend({ glyphs }) {
  const entries = new Map();
  for (const [glyph, { kind, terrain }] of Object.entries(glyphs)) {
    const subject = kind ? { kind } : { terrain };
    const key = JSON.stringify(subject);
    if (!entries.has(key)) entries.set(key, [subject]);
    entries.get(key).push(glyph === " " ? "space" : glyph);
  }
  const kindsFirst = [...entries.values()].sort(([a], [b]) => ("kind" in b) - ("kind" in a));
  fill(byId("legend"), kindsFirst, ([subject, ...spellings]) =>
    element("span", { title: subject.kind ?? subject.terrain }, icon(subject), spellings.join(" ")));
}

/** Shows a load error, one fault a line, or with none that all is well. */
export function showFaults(message) {
  source.ariaInvalid = Boolean(message);
  byId("faults").replaceChildren(...(message ? message.split("\n").map(faultButton) : ["The room reloads as you type."]));
}

function faultButton(fault) {
  const [, line, column, rest] = /^room:(\d+):(\d+): (?:\$: )?(.*)/s.exec(fault) ?? [];
  if (!line) return element("p", {}, fault);
  return element("button", { onclick: () => goTo(Number(line), Number(column)) }, `Line ${line}, column ${column}: ${rest}`);
}

function goTo(line, column) {
  const lines = source.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  source.setSelectionRange(before.length, before.length + 1);
  source.focus();
}

/** Puts each key and each map row of compact JSON on its own line. It works on the text, since parsing would round a large seed. */
export function spread(json) {
  let depth = 0;
  const lineBreak = (deepest) => (depth <= deepest ? "\n" + "  ".repeat(depth) : "");
  return json.replace(/"(?:[^"\\]|\\.)*"|[[\]{},:]/g, (token) => {
    if (token === "{" || token === "[") return (depth++, token + lineBreak(2));
    if (token === "}" || token === "]") return (depth--, lineBreak(1) + token);
    if (token === ",") return token + (lineBreak(2) || " ");
    return token === ":" ? ": " : token;
  }) + "\n";
}
