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

export function showLegend({ terrain, kinds }) {
  const entries = [
    ...Object.entries(kinds).map(([kind, { glyph }]) => [glyph, { kind }]),
    ...Object.entries(terrain).map(([glyph, name]) => [glyph, { terrain: name }]),
  ];
  fill(byId("legend"), entries.filter(([glyph]) => glyph), ([glyph, subject]) =>
    element("span", { title: subject.kind ?? subject.terrain }, icon(subject), glyph === " " ? "space" : glyph));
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
