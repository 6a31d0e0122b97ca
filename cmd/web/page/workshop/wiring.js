// Opens the first game, and connects the page's parts to the browser's events.

import { actionsOf, takeKey } from "./actions.js";
import { App } from "./app.js";
import { byId, messageOf } from "../core/dom.js";
import { listenForFiles, takeFiles } from "./library/files.js";
import { Library } from "./library/library.js";
import { isLink, openLink } from "./library/link.js";
import { migrate } from "./library/migrate.js";
import { Store } from "../core/store.js";
import { clearNotices, notify } from "./notices.js";
import { listenToKeyboard, nameOf } from "../core/input/keyboard.js";
import { listenToButtons, listenToPad } from "../core/input/touch.js";
import { Gamepads } from "../core/input/gamepad.js";
import { onEveryRefresh } from "../core/refresh.js";
import { request, startSession } from "../core/session.js";
import { compiled, fetchOwn } from "./site.js";
import { showBrand } from "./view/hud.js";
import { listenToScrubber } from "./view/scrubber.js";
import { listenToSigns } from "./view/signs.js";

/** @import { ActionName } from "./actions.js" */

const listed = await (await fetchOwn("rooms.json")).json().catch(() => undefined);
if (!Array.isArray(listed) || listed.length === 0) throw new Error("rooms.json holds no list of rooms.");

await startSession(compiled);
const { files: art } = await (await fetchOwn("art.json")).json();
if (art) request({ op: "art", art });
// Several workshops may share an origin.
const store = new Store(`puzzleroom:${location.pathname.replace(/index\.html$/, "")}:`);
const library = new Library(store, listed);
migrate(store, library);
const renewed = library.site.filter((entry) => entry.giveWayToNewOriginal());
const app = new App(store, library);
await app.speaker.load(request({ op: "sounds" }).sounds);
const actions = actionsOf(app);

const gamepads = new Gamepads(app.controls, (command, presser) => {
  if (command !== "menu" && !app.painting && !app.isStranded) app.commands.press(command, presser);
});

/** @param {string} action */
const act = (action) => actions[/** @type {ActionName} */ (action)]();

/** Stores all work, and the address to which a new visit comes back. */
function putAway() {
  app.putAway();
  if (app.entry.own || app.entry.isEdited || app.entry.progress?.hasBegun) store.jot("last", app.entry.key);
}

/** @param {File[]} files */
async function openFiles(files) {
  putAway();
  byId("open").ariaBusy = "true";
  const outcomes = await takeFiles(library, files);
  byId("open").ariaBusy = "false";
  const opened = outcomes.find(({ entry, good }) => entry && good) ?? outcomes.find(({ entry }) => entry);
  if (opened?.entry) app.choose(opened.entry);
  clearNotices();
  const goesWithoutSaying = outcomes.length === 1 && opened?.good && !opened.isSavedGame;
  for (const { verdict, good } of goesWithoutSaying ? [] : outcomes) notify(verdict, { good });
}

/** @param {string} fragment */
async function follow(fragment) {
  if (!isLink(fragment)) {
    const linked = library.find(new URLSearchParams(fragment.slice(1)).keys().next().value ?? "");
    if (linked) app.choose(linked.entry, linked.level);
    else notify("This address names a level that is not in this browser. To send someone a level, use Share.");
    return;
  }
  putAway();
  notify("Opening the link…", { good: true });
  try {
    const { entry, isReplay } = await openLink(library, fragment);
    app.choose(entry);
    if (isReplay) app.playthrough.watch();
  } catch (error) {
    clearNotices();
    notify(`The link cannot be opened: ${messageOf(error)}`);
  }
}

function listenToActions() {
  for (const button of document.querySelectorAll("button")) {
    const { action } = button.dataset;
    if (action) button.addEventListener("click", () => act(action));
  }
  // After a click the keys go back to the game.
  addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement?.matches("button:not(dialog *)")) byId("board").focus({ preventScroll: true });
  });
}

// The textarea's own undo knows nothing of painting, so the editor's takes its place.
function listenForUndo() {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const inEditor = app.painting || byId("edit-pane").contains(document.activeElement);
    if (!inEditor || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) app.editor.undo();
    else app.editor.redo();
  });
  byId("edit-pane").addEventListener("focusin", () => app.playthrough.clock.pause());
}

function keepWork() {
  for (const type of ["blur", "pagehide", "visibilitychange"]) addEventListener(type, putAway);
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => app.catchUp());
  addEventListener("beforeunload", (event) => {
    putAway();
    if (store.hasUnsaved) event.preventDefault();
  });
}

// Whatever the engine refuses, at a limit for instance, stops the clock and is shown.
addEventListener("error", ({ error, message }) => app.fail(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => app.fail(reason));
addEventListener("hashchange", () => location.hash && follow(location.hash));

showBrand(app.playthrough.timeline);
listenToActions();
listenForUndo();
listenToSigns(() => app.panes.show("edit"));
listenToKeyboard(app.controls, (key, event) => takeKey(app, actions, key, event));
listenToButtons(app.commands);
listenToPad(byId("pad"), app.commands);
listenToScrubber((frame) => app.playthrough.seek(frame));
listenForFiles(openFiles);
keepWork();

// A workshop for one game opens on that game.
const last = library.site.length > 1 ? library.find(store.get("last") ?? "") : undefined;
app.showStage();
if (location.hash) follow(location.hash);
else if (last && !last.entry.isRemoved) app.choose(last.entry, last.level);
for (const { original } of renewed) notify(`${original.name} has changed since you edited it here. Your text is under Edit, among the versions.`, { good: true });
onEveryRefresh((nowMs, elapsedMs) => {
  gamepads.poll();
  app.refresh(nowMs, elapsedMs, act);
});
