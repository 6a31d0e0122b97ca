// The text editor: a textarea, with line numbers beside it and faults that lead to their lines.
// The usual editor components come from npm. The page is built with Go alone, and fetches nothing from other hosts.

import { byId, byIdAs, element, setText } from "../../core/dom.js";
import { differenceOf } from "./text.js";

/** @import { Fault } from "../../puzzleroom/puzzleroom.js" */

const area = byIdAs("source", HTMLTextAreaElement);
const gutter = byId("gutter");

export class SourceView {
  #lines = 0;
  /** The text as it was given. A textarea turns CRLF into LF. */
  #text = "";

  /** @param {(text: string) => void} onType */
  constructor(onType) {
    area.addEventListener("input", () => {
      this.#text = area.value;
      this.#number();
      onType(area.value);
    });
    area.addEventListener("scroll", alignGutter);
  }

  get text() {
    return this.#text;
  }

  /** The caret goes to the end of what changed, as after an undo in any editor. */
  set text(text) {
    if (text === this.#text) return;
    const { value: before, scrollTop, scrollLeft } = area;
    this.#text = text;
    area.value = text;
    const { start, insert } = differenceOf(before, area.value);
    area.setSelectionRange(start + insert.length, start + insert.length);
    area.scrollTo(scrollLeft, scrollTop);
    this.#number();
  }

  toTop() {
    area.setSelectionRange(0, 0);
    area.scrollTo(0, 0);
  }

  /**
   * Marks the open level's lines beside their numbers.
   * @param {[number, number] | undefined} lines
   * @param {{scroll: boolean}} options
   */
  markLevel(lines, { scroll }) {
    const mark = byId("level-mark");
    mark.hidden = !lines;
    if (!lines) return;
    const [first, last] = lines;
    mark.style.setProperty("--line", String(first));
    mark.style.setProperty("--lines", String(last - first + 1));
    if (scroll) area.scrollTo(0, (first - 2) * parseFloat(getComputedStyle(area).lineHeight));
    alignGutter();
  }

  /** @param {number} line */
  selectLine(line) {
    goTo(line, 1, Infinity);
  }

  /** @param {Fault[]} faults */
  showFaults(faults) {
    area.ariaInvalid = String(faults.length > 0);
    byId("faults").replaceChildren(...faults.map(({ line, column = 1, message }) =>
      (line ? element("button", { onclick: () => goTo(line, column) }, `Line ${line}, column ${column}: ${message}`) : element("p", {}, message))));
    byId("fault-marks").replaceChildren(...faults.flatMap(({ line }) => {
      const mark = element("i");
      mark.style.setProperty("--line", String(line));
      return line ? [mark] : [];
    }));
  }

  #number() {
    const lines = area.value.split("\n").length;
    if (lines !== this.#lines) setText(byId("line-numbers"), Array.from({ length: lines }, (_, index) => index + 1).join("\n"));
    this.#lines = lines;
    alignGutter();
  }
}

function alignGutter() {
  gutter.style.setProperty("--scrolled", `${area.scrollTop}px`);
}

/**
 * Selects characters of one line, and brings them into view. A column counts code points.
 * @param {number} line
 * @param {number} column
 * @param {number} [length]
 */
function goTo(line, column, length = 1) {
  const lines = area.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  area.setSelectionRange(before.length, before.length + Math.min(length, lines[line - 1]?.length || 1));
  area.focus();
  const { lineHeight, fontSize } = getComputedStyle(area);
  const charPx = 0.6 * parseFloat(fontSize);
  area.scrollTo(column * charPx - area.clientWidth * 0.75, line * parseFloat(lineHeight) - area.clientHeight / 2);
  area.scrollIntoView({ block: "nearest" });
  alignGutter();
}
