// All that is said around the board: counters, status, the transport's buttons and the outcome.

import { byId, counted, element, fill, setText } from "./dom.js";
import { icon, tilePx } from "./sprites.js";

const gaugeIcons = new Map(Object.entries({
  hearts: { kind: "heart" }, shots: { kind: "shot", facing: "right" }, boxes: { kind: "box" },
  hammer: { kind: "hammer" }, bridge: { kind: "bridge" }, arrow: { kind: "arrow" },
}));
const endings = new Map(Object.entries({ drowned: "Drowned", burned: "Burned", "gave-up": "Gave up" }));
const touchScreen = matchMedia("(pointer: coarse)");

export function showHud(game, clock) {
  const mode = clock.rewinding ? "rewinding" : clock.mode;
  Object.assign(byId("stage").dataset, { mode, phase: game.state.phase, turnBased: game.about.turn_based });
  fill(byId("hud"), game.state.hud, gauge);
  setText(byId("status"), statusOf(game, mode));
  setText(byId("frame"), `${game.about.turn_based ? "move" : "frame"} ${game.frame} / ${game.last}`);

  const running = mode === "watching" || (mode === "playing" && !game.about.turn_based);
  setText(byId("play-label"), running ? "Pause" : "Play");
  const [picture, wanted] = [byId("play-icon").href, running ? "#icon-pause" : "#icon-play"];
  if (picture.baseVal !== wanted) picture.baseVal = wanted;
  byId("redo").disabled = !game.hasFuture;
  showBanner(game);
}

function gauge({ name, value }) {
  const label = gaugeIcons.has(name) ? icon(gaugeIcons.get(name)) : element("small", {}, name);
  return element("li", { title: name, ariaLabel: `${name}: ${value}` }, label, String(value));
}

function statusOf(game, mode) {
  if (mode === "rewinding") return "Rewinding…";
  if (mode === "watching") return "Watching. Move to take over.";
  if (game.over || game.state.cause) return "Drag to look back.";
  if (game.hasFuture) return "Move to carry on from here.";
  if (mode === "paused" && game.frame > game.first && !game.about.turn_based) return "Paused. Move to carry on.";
  if (touchScreen.matches) return "Move with the pad.";
  return game.about.turn_based ? "Arrow keys move." : "Arrow keys move, Space shoots, E uses a power.";
}

function showBanner(game) {
  const { phase, cause, map } = game.state;
  const won = phase === "cleared";
  const banner = byId("banner");
  banner.hidden = !won && !cause;
  if (banner.hidden) return;
  banner.classList.toggle("won", won);
  banner.classList.toggle("high", game.player?.y > (map.length * tilePx) / 2); // Clear of what has just happened.
  byId("won").hidden = !won;
  byId("lost").hidden = won;
  const length = game.about.turn_based ? counted(game.frame, "move") : `${(game.frame / 60).toFixed(1)} seconds`;
  setText(byId("banner-title"), won ? "Room cleared!" : (endings.get(cause) ?? `Caught by ${cause.replaceAll("-", " ")}`));
  setText(byId("banner-text"), won ? `In ${length}.` : "Undo, or hold rewind.");
}
