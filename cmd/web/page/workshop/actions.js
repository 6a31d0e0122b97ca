// What the buttons and the keys do.

import { byId, capitalised, download } from "../core/dom.js";
import { startersOf } from "./edit/starters.js";
import { offerPlays, offerRemoved, offerVersions } from "./library/earlier.js";
import { publish } from "./library/publish.js";
import { offerLinks } from "./library/share.js";
import { notify } from "./notices.js";
import { workshopBannerOf } from "./view/banner.js";
import { brand } from "./view/hud.js";
import { offerList } from "./view/list.js";

/** @import { App } from "./app.js" */
/** @import { Starter } from "./edit/starters.js" */

/**
 * @typedef {"primary" | "undo" | "start" | "end" | "back" | "forward" | "play" | "watch" | "solution" | "takeOver" | "leave" | "next" | "previous"
 *   | "nextGame" | "newRoom" | "plays" | "versions" | "removed" | "share" | "publish" | "download" | "mute"} ActionName
 */

/** @type {Map<string, ActionName>} */
const actionKeys = new Map(/** @type {[string, ActionName][]} */ (Object.entries({
  home: "start", end: "end", p: "play", ",": "back", ".": "forward", n: "next", b: "previous", m: "mute",
})));
const repeating = new Set(["back", "forward"]);

/**
 * @param {App} app
 * @returns {Record<ActionName, () => void>}
 */
export function actionsOf(app) {
  /** @param {() => void} act */
  const onStage = (act) => () => {
    act();
    app.showStage();
  };
  return {
    primary: () => app.commands.press("primary"),
    undo: () => (app.painting ? app.editor.undo() : app.commands.press("undo")),
    start: () => app.playthrough.seek(app.playthrough.timeline.first),
    end: () => app.playthrough.seek(app.playthrough.timeline.last),
    back: () => app.playthrough.seek(app.playthrough.timeline.frame - 1),
    forward: () => app.playthrough.clock.forward(),
    play: () => app.playthrough.clock.toggle(),
    watch: () => app.playthrough.watch(),
    solution: onStage(() => app.playthrough.demonstrate(app.playthrough.timeline.tryStart, app.library.listed.solutionOf(app.entry, app.place.level) ?? "")),
    takeOver: onStage(() => app.playthrough.takeOver()),
    leave: onStage(() => leave(app)),
    next: () => chooseNeighbour(app, 1),
    previous: () => chooseNeighbour(app, -1),
    nextGame: () => app.choose(app.library.gameAfter(app.entry) ?? app.entry),
    newRoom: () => offerStarters(app),
    plays: () => offerPlays(app),
    versions: () => offerVersions(app),
    removed: () => offerRemoved(app),
    share: () => isSound(app, "shared") && offerLinks(app),
    publish: () => isSound(app, "published") && publish(app.entry, chosenTitleOf(app)),
    download: () => downloadReplay(app),
    mute: () => app.speaker.toggle(),
  };
}

/**
 * Goes back to one's own play, from a solution or from painting.
 * @param {App} app
 */
function leave({ playthrough, painting }) {
  playthrough.endDemo();
  if (painting && !playthrough.attempt.hasFuture) playthrough.clock.carryOn();
}

/**
 * Reports whether the text on screen loads. If not, it says so, and shows the faults.
 * @param {App} app
 * @param {string} wanted What was to be done with the game.
 */
function isSound(app, wanted) {
  app.putAway();
  if (app.entry.faults.length === 0) return true;
  app.panes.show("edit");
  notify(`The text has a fault, so it cannot be ${wanted} yet. Mend the fault, or undo the edit.`);
  return false;
}

/**
 * A workshop for one game has that game's title, unless it was given another with --title.
 * @param {App} app
 */
function chosenTitleOf({ library: { site }, entry }) {
  return site.length === 1 && site[0] === entry && brand !== entry.original.title ? brand : undefined;
}

/** @param {App} app */
function downloadReplay(app) {
  app.editor.settle();
  if (app.isStranded) return;
  download(`${app.entry.stem}.replay`, app.playthrough.record());
  if (app.isFaulty) notify("The text has a fault, so this replay is of the last version that loaded.");
}

/**
 * Reports whether a key meant something. A rule set's own keys come before the page's.
 * @param {App} app
 * @param {Record<ActionName, () => void>} actions
 * @param {string} key
 * @param {KeyboardEvent} event
 */
export function takeKey(app, actions, key, event) {
  const { commands, painting } = app;
  if (key === "escape") {
    if (commands.aiming) app.showStage();
    else actions.leave();
    return true;
  }
  if (painting && app.aim.takeKey(key, event.key)) return true;
  if ((app.panes.covering && !painting) || (app.isStranded && key !== "n" && key !== "b")) return false;

  if (painting) {
    if (key === "z") app.editor.undo();
    if (key === "y") app.editor.redo();
    return key === "z" || key === "y";
  }
  const offered = key === "enter" ? workshopBannerOf(app)?.choices.find((choice) => choice.key === "Enter") : undefined;
  if (!offered && commands.takeKey(key, event)) {
    byId("board").focus({ preventScroll: true }); // Whoever has begun to play wants Space to shoot.
    return true;
  }
  const action = /** @type {ActionName | undefined} */ (offered?.action) ?? actionKeys.get(key);
  if (!action) return false;
  if (!event.repeat || repeating.has(action)) actions[action]();
  return true;
}

/**
 * @param {App} app
 * @param {1 | -1} offset
 */
function chooseNeighbour(app, offset) {
  const place = app.library.placeBeside(app.place, offset);
  if (place) app.choose(place.entry, place.level);
}

/** @param {App} app */
function offerStarters(app) {
  const starters = startersOf(app.library);
  app.putAway();
  if (starters.length === 1) return makeRoom(app, starters[0]);
  const items = starters.map((starter) => ({ label: capitalised(starter.rules), detail: starter.how, act: () => makeRoom(app, starter) }));
  offerList("New room", "Which rules should it follow?", items);
}

/**
 * @param {App} app
 * @param {Starter} starter
 */
function makeRoom(app, starter) {
  const { library, painter } = app;
  const taken = new Set([...library.own, ...library.removed].flatMap((entry) => [entry.title, entry.original.title]));
  let number = 1;
  while (taken.has(`My room ${number}`)) number++;
  const title = `My room ${number}`;
  app.choose(library.add({ ...starter.make(title), title, made: true }));
  app.panes.show("edit");
  painter.pickUp(painter.brushes.find(({ name }) => /^(wall|rock)\b/i.test(name)) ?? painter.brushes[1]);
}
