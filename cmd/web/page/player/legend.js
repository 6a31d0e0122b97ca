// The few lines that say how to play, for the device in hand.

import { capitalised, element, spoken } from "../core/dom.js";
import { Bindings } from "../core/input/bindings.js";
import { touchScreen } from "./theme.js";

/** @import { Timeline } from "../core/timeline.js" */

/** @param {Timeline} timeline */
export function legendOf({ about, players }) {
  const bindings = new Bindings(about);
  const hasSeats = about.seats > 1 && players.length > 1;
  const lines = touchScreen.matches ? gesturesOf(bindings) : keysOf(bindings, hasSeats);
  return element("ul", { id: "legend" }, ...lines.map(([how, what]) => element("li", {}, element("kbd", {}, how), what)));
}

/** @param {Bindings} bindings */
function gesturesOf({ actions: [action], own }) {
  const tapped = own.find(({ points }) => points)?.name ?? action;
  return [["Swipe", "move"], ...(tapped ? [["Tap", spoken(tapped)]] : [])];
}

/**
 * @param {Bindings} bindings
 * @param {boolean} hasSeats
 */
function keysOf(bindings, hasSeats) {
  const words = new Map([["rewind", "hold to rewind"], ["giveup", "give up"]]);
  const commands = [...bindings.actions, "giveup", "undo", "restart", "rewind"].filter((command) => bindings.allows(command));
  const keyed = commands.flatMap((command) => {
    const key = bindings.keyFor(command);
    return key ? [[capitalised(key), words.get(command) ?? spoken(command)]] : [];
  });
  return [["← ↑ ↓ →", "move"], ...(hasSeats ? [["W A S D", "move the other"]] : []), ...keyed, ["Esc", "menu"]];
}
