// What the buttons and the keys do.

import { byId, byIdAs, element } from "./dom.js";
import { startersOf } from "./edit/starters.js";
import { download } from "./library/files.js";
import { offerLinks } from "./library/share.js";
import { bannerOf } from "./view/banner.js";

/** @import { App } from "./app.js" */
/** @import { Starter } from "./edit/starters.js" */

/**
 * @typedef {"undo" | "redo" | "restart" | "start" | "end" | "back" | "forward" | "play" | "watch" | "read" | "solution" | "takeOver"
 *   | "bringBack" | "leave" | "next" | "previous" | "nextGame" | "seat" | "newRoom" | "share" | "download" | "onward"} ActionName
 */

/** @type {Map<string, ActionName>} */
const actionKeys = new Map(/** @type {[string, ActionName][]} */ (Object.entries({
  z: "undo", y: "redo", backspace: "restart", home: "start", end: "end", p: "play", ",": "back", ".": "forward",
  n: "next", b: "previous", c: "seat", enter: "onward",
})));
const repeating = new Set(["undo", "redo", "back", "forward"]);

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
  /** @type {Record<ActionName, () => void>} */
  const actions = {
    undo: () => (app.painting ? app.workshop.undo() : app.player.jump((game) => game.undo())),
    redo: () => (app.painting ? app.workshop.redo() : app.player.jump((game) => game.redo())),
    restart: () => app.player.jump((game) => game.restart()),
    start: () => app.player.seek(app.player.game.first),
    end: () => app.player.seek(app.player.game.last),
    back: () => app.player.seek(app.player.game.frame - 1),
    forward: () => app.player.clock.forward(),
    play: () => app.player.clock.toggle(),
    watch: () => app.player.watch(),
    read: () => (app.player.messages = []),
    solution: onStage(() => app.player.watchSolution()),
    takeOver: onStage(() => app.player.takeOver()),
    bringBack: onStage(() => {
      app.player.swapTimelines();
      app.open(app.player.entry);
    }),
    leave: onStage(() => app.player.endDemo()),
    next: () => chooseNeighbour(app, 1),
    previous: () => chooseNeighbour(app, -1),
    nextGame: () => app.choose(app.library.gameAfter(app.current) ?? app.current),
    seat: () => app.commands.nextSeat(),
    newRoom: () => offerStarters(app),
    share() {
      if (app.stranded) return;
      app.player.clock.pause();
      offerLinks(app.player);
    },
    download() {
      if (!app.stranded) download(`${app.player.entry.stem}.replay`, app.player.game.record());
    },
    onward() {
      const choice = bannerOf(app.player, app.library)?.choices.find(({ key }) => key === "Enter");
      if (choice) actions[choice.action]();
    },
  };
  return actions;
}

/**
 * Reports whether a key meant something. A rule set's own keys come before the page's.
 * @param {App} app
 * @param {Record<ActionName, () => void>} actions
 * @param {string} key
 * @param {KeyboardEvent} event
 */
export function takeKey(app, actions, key, event) {
  const { commands, player, painting } = app;
  if (key === "escape") {
    if (commands.aiming) app.showStage();
    else actions.leave();
    return true;
  }
  if ((painting || commands.aiming) && app.aim.takeKey(key, event.key)) return true;
  if ((app.panes.covering && !painting) || (app.stranded && key !== "n" && key !== "b")) return false;

  const halted = player.reading || player.game.over || player.game.between;
  const own = key === "enter" && halted ? undefined : commands.ownKeys.get(event.key) ?? commands.ownKeys.get(key);
  const command = painting ? undefined : own ?? commands.standardFor(key);
  if (command) {
    byId("board").focus({ preventScroll: true }); // Whoever has begun to play wants Space to shoot.
    if (!event.repeat) commands.press(command, event.code);
    return true;
  }
  const action = actionKeys.get(key);
  if (!action || (painting && action !== "undo" && action !== "redo")) return false;
  if (!event.repeat || repeating.has(action)) actions[action]();
  return true;
}

/**
 * @param {App} app
 * @param {1 | -1} offset
 */
function chooseNeighbour(app, offset) {
  const here = app.stranded ? app.current : app.player.room;
  const rooms = app.library.roomsAround(here);
  const neighbour = rooms.at((rooms.indexOf(here) + offset) % rooms.length);
  if (neighbour) app.pick(neighbour);
}

/** @param {App} app */
function offerStarters(app) {
  const starters = startersOf(app.library);
  app.player.clock.pause();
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
