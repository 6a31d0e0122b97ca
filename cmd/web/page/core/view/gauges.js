// The counters above the board: the rule set's own, lives, moves and pushes.

import { byId, element, fill, spoken } from "../dom.js";

/** @import { Timeline } from "../timeline.js" */

/**
 * @param {Timeline} timeline
 * @param {{withMoves: boolean}} options
 */
export function showGauges({ state, about, score, art }, { withMoves }) {
  const counts = { lives: state.lives, moves: about.turn_based && withMoves ? score.moves : undefined, ...score.counters };
  const ours = Object.entries(counts).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value }]));
  const gauges = [...state.hud, ...ours.filter(({ name }) => !state.hud.some((gauge) => gauge.name === name))];
  fill(byId("hud"), gauges, ({ name, value }) => {
    const kind = [name, name.replace(/s$/, ""), name.replace(/es$/, "")].find((word) => Object.hasOwn(about.kinds, word));
    const label = kind ? art.icon({ kind, facing: "right" }) : element("small", {}, spoken(name));
    return element("li", { title: name, ariaLabel: `${name}: ${value}` }, label, String(value));
  });
}
