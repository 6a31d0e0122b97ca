// Verdicts in words.

import { counted } from "../../core/dom.js";

/** @import { Damage } from "./history.js" */
/** @import { Question } from "./questions.js" */
/** @import { Search } from "./search.js" */

/**
 * A verdict that fits on a level's card.
 * @param {Search} search
 * @param {Damage | undefined} damage
 * @param {boolean} mayCarry The level was searched alone, though the game may carry things into it.
 */
export function briefly({ verdict, isOver }, damage, mayCarry) {
  if (!verdict) return isOver ? "Has a fault" : "Checking…";
  if (damage) return damage.harm === "broken" ? "Now unsolvable" : `Now ${verdict.moves}, was ${damage.movesBefore}`;
  if (verdict.status === "gave-up") return isOver ? "No answer" : "Checking…";
  if (verdict.status === "unsolvable") return mayCarry ? "Unsolvable alone" : "Unsolvable";
  return verdict.shortest ? counted(verdict.moves, "move") : "Solvable";
}

/**
 * A verdict as a sentence.
 * @param {Search} search
 * @param {string} [where] Such as " from here".
 */
export function inFull({ verdict, question, isOver }, where = "") {
  if (!verdict || (verdict.status === "gave-up" && !question.answer)) return whyUnanswered(question);
  if (verdict.status === "unsolvable") return `Cannot be solved${where}.`;
  if (verdict.status === "gave-up") return `No solution was found${where}, but there may be one.`;
  const length = counted(verdict.moves, "move");
  if (verdict.shortest) return `Shortest solution${where}: ${length}.`;
  // In real time each moment of waiting is a move, so the length of just any solution says little.
  const found = `Can be solved${where}${verdict.isTurnBased ? ` in ${length} or fewer` : ""}`;
  if (question.failure !== undefined) return `${found}. The search for a shorter way failed: ${question.failure}`;
  return isOver ? `${found}.` : `${found}. Looking for a shorter way…`;
}

/** @param {Question<unknown>} question */
export function whyUnanswered({ failure, progress }) {
  if (failure !== undefined) return `No answer: ${failure}`;
  const tried = (progress?.positions ?? 0) + (progress?.states ?? 0);
  return tried > 0 ? `Checking… ${counted(tried, "position")} so far.` : "Checking…";
}
