// All that is said around the board: the level's name and hint, the status, and the transport's buttons.

import { byId, byIdAs, element, fill, setData, setText, spoken } from "../../core/dom.js";
import { isStandard } from "../../core/input/controls.js";
import { keyLabel, showButtons } from "../../core/view/buttons.js";
import { showGauges } from "../../core/view/gauges.js";
import { earlierPlaysOf } from "../library/earlier.js";

/** @import { Commands } from "../../core/input/commands.js" */
/** @import { Playthrough } from "../../core/playthrough.js" */
/** @import { Timeline } from "../../core/timeline.js" */
/** @import { App } from "../app.js" */

export const brand = document.title;
const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Timeline} timeline */
export function showBrand({ about, art, players, state }) {
  setText(byId("brand-name"), brand);
  const objects = state.board?.stacks.flat() ?? [];
  const kind = players[0]?.kind ?? objects.find((name) => name.includes("player")) ?? objects.at(-1) ?? Object.keys(about.kinds)[0];
  if (!kind) return;
  byId("brand").prepend(art.icon({ kind }));
  byIdAs("favicon", HTMLLinkElement).href = art.sprite({ kind }).toDataURL();
}

/** @param {App} app */
export function showHud(app) {
  const { playthrough, commands, speaker } = app;
  const { timeline, clock, level } = playthrough;
  setData(byId("stage"), { mode: clock.rewinding ? "rewinding" : clock.mode, phase: timeline.state.phase });
  byId("screen").style.setProperty("--background", timeline.about.background);
  showHeading(app);
  showGauges(timeline, { withMoves: true });
  showButtons(commands);
  showHelp(timeline, commands);
  setText(byId("status"), statusOf(playthrough, commands));
  setText(byId("frame"), `frame ${timeline.frame - timeline.first} / ${timeline.last - timeline.first}`);

  setText(byId("play-label"), clock.running ? "Pause" : "Play");
  const [picture, wanted] = [byIdAs("play-icon", SVGUseElement).href, clock.running ? "#icon-pause" : "#icon-play"];
  if (picture.baseVal !== wanted) picture.baseVal = wanted;
  byId("redo").ariaDisabled = String(!timeline.hasFuture);
  byId("mute").ariaPressed = String(speaker.muted);
  byId("solution").hidden = !app.library.listed.solutionOf(app.entry, level) || Boolean(playthrough.demo);
  byId("earlier-plays").hidden = earlierPlaysOf(playthrough).length === 0;
}

/** @param {App} app */
function showHeading({ playthrough: { timeline: { about }, game, level, isCutOff }, entry, isStranded }) {
  const title = isStranded ? entry.title : game.isGame ? game.nameOf(level) : game.title || entry.title;
  const cutOff = isCutOff ? ", with nothing carried in" : "";
  const place = game.isGame && !isStranded ? `${entry.title} · ${level} of ${game.levels.length}${cutOff}` : "";
  const tabTitle = `${title} · ${brand}`;
  if (document.title !== tabTitle) document.title = tabTitle;
  setText(byId("title"), title);
  setText(byId("place"), place);
  setText(byId("hint"), (!isStranded && about.hint) || "");
}

/**
 * @param {Timeline} timeline
 * @param {Commands} commands
 */
function showHelp({ about }, { bindings }) {
  byId("rules-help").hidden = !about.help;
  setText(byId("rules-help"), about.help ?? "");
  // Restart has its own line in the help.
  const listed = [...new Set(bindings.ownKeys.values())].filter((command) => command !== "restart" && bindings.allows(command));
  fill(byId("own-keys"), listed, (command) => {
    const keys = [...bindings.ownKeys.keys()].filter((key) => bindings.ownKeys.get(key) === command);
    const meaning = spoken(isStandard(command) ? command.replace(":", ", player ") : command);
    return [element("dt", {}, ...keys.flatMap((key) => [element("kbd", {}, keyLabel(key)), " "])), element("dd", {}, meaning)];
  });
  // The hints for the workshop's own keys name only those that the rule set has left to it.
  for (const hint of document.querySelectorAll("kbd")) {
    if (hint.dataset.key) hint.hidden = bindings.ownKeys.has(hint.dataset.key);
  }
}

/**
 * @param {Playthrough} playthrough
 * @param {Commands} commands
 */
function statusOf({ timeline, clock, demo, situation }, commands) {
  if (commands.aiming) return touchScreen.matches ? "Tap a tile." : "Click a tile, or choose one with the arrows and Enter.";
  if (clock.rewinding) return "Rewinding…";
  if (clock.mode === "watching") return "Watching.";
  if (situation === "message") return touchScreen.matches ? "Tap to go on." : "Enter goes on.";
  if (demo || situation !== "playing") return "Drag to look back.";
  if (timeline.hasFuture) return "Move to carry on from here.";
  if (clock.stalled && timeline.frame > timeline.first) return "Paused. Move to carry on.";
  const start = clock.stalled ? " Time starts when you move." : "";
  if (touchScreen.matches) return (commands.canPoint ? "Use the pad, or tap a tile." : "Move with the pad.") + start;
  const { bindings } = commands;
  const keyed = bindings.actions.flatMap((command) => {
    const key = bindings.keyFor(command);
    return key ? [`${keyLabel(key)}: ${spoken(command)}`] : [];
  });
  const ways = [commands.hasSeats ? "Arrow keys move one, W A S D another" : "Arrow keys move", ...keyed];
  return `${ways.join(". ")}.${commands.canPoint ? " Or click a tile." : ""}${start}`;
}
