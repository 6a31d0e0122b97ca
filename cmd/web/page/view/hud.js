// All that is said around the board: the room's name and hint, counters, status and the transport's buttons.

import { byId, byIdAs, element, fill, setText, spoken } from "../dom.js";

/** @import { Commands } from "../play/commands.js" */
/** @import { Game } from "../play/game.js" */
/** @import { Player } from "../play/player.js" */

const brand = document.title;
const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Game} game */
export function showBrand({ about, art, players, state }) {
  setText(byId("brand-name"), brand);
  const objects = state.board?.stacks.flat() ?? [];
  const kind = players[0]?.kind ?? objects.find((name) => name.includes("player")) ?? objects.at(-1) ?? Object.keys(about.kinds)[0];
  if (!kind) return;
  byId("brand").prepend(art.icon({ kind }));
  byIdAs("favicon", HTMLLinkElement).href = art.sprite({ kind }).toDataURL();
}

/**
 * @param {Player} player
 * @param {Commands} commands
 */
export function showHud(player, commands) {
  const { game, clock } = player;
  const mode = clock.rewinding ? "rewinding" : clock.mode;
  setData(byId("stage"), { mode, phase: game.state.phase });
  showHeading(player);
  fill(byId("hud"), gaugesOf(game), ({ name, value }) => {
    const kind = [name, name.replace(/s$/, ""), name.replace(/es$/, "")].find((word) => Object.hasOwn(game.about.kinds, word));
    const label = kind ? game.art.icon({ kind, facing: "right" }) : element("small", {}, spoken(name));
    return element("li", { title: name, ariaLabel: `${name}: ${value}` }, label, String(value));
  });
  setText(byId("status"), statusOf(player, commands));
  setText(byId("frame"), `frame ${game.frame} / ${game.last}`);

  setText(byId("play-label"), clock.running ? "Pause" : "Play");
  const [picture, wanted] = [byIdAs("play-icon", SVGUseElement).href, clock.running ? "#icon-pause" : "#icon-play"];
  if (picture.baseVal !== wanted) picture.baseVal = wanted;
  byId("redo").ariaDisabled = String(!game.hasFuture);
  byId("solution").hidden = !player.hasSolution || Boolean(player.demo);
  byId("bring-back").hidden = !game.replaced;
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, string>} data
 */
export function setData(node, data) {
  for (const [name, value] of Object.entries(data)) {
    if (node.dataset[name] !== value) node.dataset[name] = value;
  }
}

/** @param {Player} player */
function showHeading({ game: { about, state }, entry, room }) {
  const title = room !== entry ? room.original.title : (!entry.parent && about.name) || entry.title;
  const count = state.stages ?? entry.parent?.summary?.stageNames.length;
  const place = room.parent ? `${room.parent.title} · ${room.level} of ${count}${room === entry ? ", on its own" : ""}` : "";
  const tabTitle = `${title} · ${brand}`;
  if (document.title !== tabTitle) document.title = tabTitle;
  setText(byId("title"), title);
  setText(byId("place"), place);
  setText(byId("hint"), about.hint ?? "");
}

/** @param {Game} game */
function gaugesOf({ state, about, score }) {
  const counts = { lives: state.lives, moves: about.turn_based ? score.moves : undefined, ...score.counters };
  const own = Object.entries(counts).flatMap(([name, value]) => (value === undefined ? [] : [{ name, value }]));
  return [...state.hud, ...own.filter(({ name }) => !state.hud.some((gauge) => gauge.name === name))];
}

/**
 * @param {Player} player
 * @param {Commands} commands
 */
function statusOf({ game, clock, demo }, commands) {
  const { turn_based: turnBased, tick_ms: tickMs } = game.about;
  if (commands.aiming) return touchScreen.matches ? "Tap a tile." : "Click a tile, or choose one with the arrows and Enter.";
  if (clock.rewinding) return "Rewinding…";
  if (clock.mode === "watching") return "Watching.";
  if (demo || game.over || game.between || game.state.cause) return "Drag to look back.";
  if (game.hasFuture) return "Move to carry on from here.";
  if (clock.mode === "paused" && game.state.phase !== "waiting" && (!turnBased || tickMs)) return "Paused. Move to carry on.";
  if (touchScreen.matches) return commands.canPoint ? "Use the pad, or tap a tile." : "Move with the pad.";
  const ways = [commands.hasSeats ? "Arrow keys move one, W A S D another" : "Arrow keys move"];
  if (!turnBased) ways.push("Space shoots", "E uses a power");
  return `${ways.join(", ")}.${commands.canPoint ? " Or click a tile." : ""}`;
}
