// The open level's mechanics, and those that the last move set off.

import { byId, counted, element, fill, setText, spoken } from "../../core/dom.js";
import { request } from "../../core/session.js";
import { whyUnanswered } from "./words.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { Analysis, Finding, Mechanic, State } from "../../puzzleroom/puzzleroom.js" */
/** @import { Question } from "./questions.js" */

/**
 * What a designer most wants to hear of comes first.
 * @type {{need: Finding["need"], title: string, meaning: string}[]}
 */
const groups = [
  { need: "optional", title: "Optional", meaning: "It can be solved without these." },
  { need: "needed", title: "Needed", meaning: "Every solution uses these." },
  { need: "unused", title: "Unused", meaning: "No move can set these off." },
  { need: "unknown", title: "Not settled", meaning: "The search ended before it could tell." },
];

export class MechanicsView {
  /** @type {State | undefined} */
  #explained;
  #acts;

  /** @param {{showLine: (line: number) => void, watch: (script: string) => void}} acts watch plays a script from the level's start. */
  constructor(acts) {
    this.#acts = acts;
  }

  /** @param {Question<Analysis>} question */
  showFindings(question) {
    const { answer } = question;
    setText(byId("census"), answer ? censusOf(answer) : whyUnanswered(question));
    const found = groups.map((group) => ({ ...group, findings: answer?.mechanics.filter(({ need }) => need === group.need) ?? [] }));
    fill(byId("mechanics"), found.filter(({ findings }) => findings.length > 0), ({ need, title, meaning, findings }) => {
      const heading = element("h3", {}, title, element("small", {}, meaning));
      return element("section", { className: need }, heading, ...findings.map((finding) => this.#findingRow(finding)));
    });
  }

  /** @param {Timeline} timeline */
  showLastMove({ state, engine }) {
    if (state === this.#explained) return;
    this.#explained = state;
    const move = request({ op: "explain", engine }).moves.at(-1);
    setText(byId("last-move"), move?.opening ? "as the level began" : spoken(move?.input ?? ""));
    // A rule that fires in each turn of a slide is listed once, where it first fired.
    const fired = new Map(move?.mechanics.map((mechanic) => [mechanic.name, mechanic]));
    fill(byId("fired"), [...fired.values()], (mechanic) => this.#row(mechanic));
  }

  /** @param {Finding} finding */
  #findingRow(finding) {
    const { input, moves = 0 } = finding;
    const row = this.#row(finding);
    if (finding.need !== "optional") return row;
    const title = `A solution of ${counted(moves, "move")} that does without it`;
    row.append(element("button", { className: "link", title, onclick: () => this.#acts.watch(input ?? "") }, "Watch without"));
    return row;
  }

  /** @param {Mechanic} mechanic */
  #row({ name, line, text = "" }) {
    const row = element("div", { className: "mechanic" });
    if (!line) row.append(element("span", {}, eventInWords(name)));
    else row.append(element("button", { className: "rule", title: `Go to line ${line}`, onclick: () => this.#acts.showLine(line) }, element("b", {}, String(line)), text));
    return row;
  }
}

/** @param {string} name Such as "event:pushed:box". */
function eventInWords(name) {
  const [, type, kind] = name.split(":");
  return spoken(kind && !type.includes(kind) ? `${type} (${kind})` : type);
}

/** @param {Analysis} analysis */
function censusOf({ complete, positions, dead_ends: deadEnds = 0 }) {
  if (!complete) return "The level has too many positions to see them all.";
  return `The level has ${counted(positions, "position")}, with ${deadEnds === 0 ? "no dead end" : counted(deadEnds, "dead end")}.`;
}
