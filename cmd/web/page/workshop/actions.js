// What the buttons and the keys do.

import { byId, byIdAs, download, element } from "../core/dom.js";
import { startersOf } from "./edit/starters.js";
import { offerLinks } from "./library/share.js";
import { workshopBannerOf } from "./view/banner.js";

/** @import { Playthrough } from "../core/playthrough.js" */
/** @import { App } from "./app.js" */
/** @import { Starter } from "./edit/starters.js" */

/**
 * @typedef {"primary" | "undo" | "start" | "end" | "back" | "forward" | "play" | "watch" | "solution" | "takeOver" | "bringBack" | "leave"
 *   | "next" | "previous" | "nextGame" | "newRoom" | "share" | "download" | "mute"} ActionName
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
    undo: () => (app.painting ? app.workshop.undo() : app.commands.press("undo")),
    start: () => app.playthrough.seek(app.playthrough.timeline.first),
    end: () => app.playthrough.seek(app.playthrough.timeline.last),
    back: () => app.playthrough.seek(app.playthrough.timeline.frame - 1),
    forward: () => app.playthrough.clock.forward(),
    play: () => app.playthrough.clock.toggle(),
    watch: () => app.playthrough.watch(),
    solution: onStage(() => app.playthrough.demonstrate(app.playthrough.timeline.tryStart, app.room.solution ?? "")),
    takeOver: onStage(() => app.playthrough.takeOver()),
    bringBack: onStage(() => bringBack(app.playthrough)),
    leave: onStage(() => app.playthrough.endDemo()),
    next: () => chooseNeighbour(app, 1),
    previous: () => chooseNeighbour(app, -1),
    nextGame: () => app.choose(app.library.gameAfter(app.played) ?? app.played),
    newRoom: () => offerStarters(app),
    share() {
      if (app.stranded) return;
      app.playthrough.clock.pause();
      offerLinks(app);
    },
    download() {
      if (!app.stranded) download(`${app.played.stem}.replay`, app.playthrough.record());
    },
    mute: () => app.speaker.toggle(),
  };
}

/**
 * Brings back the level's oldest play, so that doing it again goes through them all.
 * @param {Playthrough} playthrough
 */
function bringBack(playthrough) {
  const { progress, level } = playthrough;
  playthrough.save();
  playthrough.open(level, { play: progress.playsOf(level).findLast((play) => progress.isCurrent(level, play)), quietly: true });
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
  if ((app.panes.covering && !painting) || (app.stranded && key !== "n" && key !== "b")) return false;

  if (painting) {
    if (key === "z") app.workshop.undo();
    if (key === "y") app.workshop.redo();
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
  const here = app.current;
  const rooms = app.library.roomsAround(here);
  const neighbour = rooms.at((rooms.indexOf(here) + offset) % rooms.length);
  if (neighbour) app.choose(neighbour);
}

/** @param {App} app */
function offerStarters(app) {
  const starters = startersOf(app.library);
  app.playthrough.clock.pause();
  if (starters.length === 1) return makeRoom(app, starters[0]);
  const dialog = byIdAs("new-dialog", HTMLDialogElement);
  byId("starters").replaceChildren(...starters.map((starter) => {
    const onclick = () => {
      dialog.close();
      makeRoom(app, starter);
    };
    return element("button", { type: "button", onclick }, element("strong", {}, starter.rules), element("small", {}, starter.how));
  }));
  dialog.showModal();
}

/**
 * @param {App} app
 * @param {Starter} starter
 */
function makeRoom(app, starter) {
  const { library, workshop } = app;
  const taken = new Set(library.own.flatMap((entry) => [entry.title, entry.original.title]));
  let number = 1;
  while (taken.has(`My room ${number}`)) number++;
  const title = `My room ${number}`;
  app.choose(library.add({ ...starter.make(title), title, made: true }));
  app.panes.show("edit");
  workshop.pickUp(workshop.brushes.find(({ name }) => name === "wall" || name === "rock") ?? workshop.brushes[1]);
}
