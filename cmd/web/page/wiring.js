// Opens the first game, and connects the page's parts to the browser's events.

import { actionsOf, takeKey } from "./actions.js";
import { App } from "./app.js";
import { byId, messageOf, onClick } from "./dom.js";
import { listenForFiles, takeFiles } from "./library/files.js";
import { Library } from "./library/library.js";
import { linkStart, openLink } from "./library/link.js";
import { Store } from "./library/store.js";
import { clearNotices, notify } from "./notices.js";
import { listenToKeyboard, nameOf } from "./play/keyboard.js";
import { listenToTouch } from "./play/touch.js";
import { fetchOwn } from "./session.js";
import { showBrand } from "./view/hud.js";
import { listenToTimeline } from "./view/timeline.js";

/** @import { ActionName } from "./actions.js" */

const listed = await (await fetchOwn("rooms.json")).json().catch(() => undefined);
if (!Array.isArray(listed) || listed.length === 0) throw new Error("rooms.json holds no list of rooms.");

const store = new Store();
const library = new Library(store, listed);
const app = new App(store, library, library.site[0]);
const actions = actionsOf(app);

/** @param {ActionName} action */
const act = (action) => actions[action]();

/** Stops play, and stores it. */
function putAway() {
  if (app.player.clock.mode === "playing") app.player.clock.pause();
  app.player.save();
  if (app.player.entry.hasWork) store.jot("last", app.player.entry.key);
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
  if (!fragment.startsWith(linkStart)) {
    const linked = library.find(new URLSearchParams(fragment.slice(1)).keys().next().value ?? "");
    if (linked) app.choose(linked);
    else notify("This address names a room that is not in this browser. To send someone a room, use Share.");
    return;
  }
  putAway();
  notify("Opening the link…", { good: true });
  try {
    const { entry, isReplay } = await openLink(library, fragment);
    app.choose(entry);
    if (isReplay) app.player.watch();
  } catch (error) {
    clearNotices();
    notify(`The link cannot be opened: ${messageOf(error)}`);
  }
}

function listenToButtons() {
  for (const button of document.querySelectorAll("button")) {
    const action = /** @type {ActionName | undefined} */ (button.dataset.action);
    if (action) button.addEventListener("click", () => act(action));
  }
  onClick("dismiss-storage", () => (byId("storage").hidden = true));
  // After a click the keys go back to the game.
  addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement?.matches("button:not(dialog *)")) byId("board").focus({ preventScroll: true });
  });
}

// The textarea's own undo knows nothing of painting or Revert, so the editor's takes its place.
function listenForUndo() {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const inEditor = app.painting || byId("edit-pane").contains(document.activeElement);
    if (!inEditor || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) app.workshop.undo();
    else app.workshop.redo();
  });
  byId("edit-pane").addEventListener("focusin", () => app.player.clock.pause());
}

function keepWork() {
  for (const type of ["blur", "pagehide", "visibilitychange"]) addEventListener(type, putAway);
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => app.catchUp());
  addEventListener("beforeunload", (event) => {
    putAway();
    if (store.hasUnsaved) event.preventDefault();
  });
}

/**
 * @param {number} nowMs
 * @param {number} [beforeMs]
 */
function run(nowMs, beforeMs = nowMs) {
  requestAnimationFrame((nextMs) => run(nextMs, nowMs));
  app.refresh(nowMs, nowMs - beforeMs, act);
}

// Whatever the engine refuses, at a limit for instance, stops the clock and is shown.
addEventListener("error", ({ error, message }) => app.fail(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => app.fail(reason));
addEventListener("hashchange", () => location.hash && follow(location.hash));

showBrand(app.player.game);
listenToButtons();
listenForUndo();
listenToKeyboard(app.controls, (key, event) => takeKey(app, actions, key, event));
listenToTouch(app.controls, () => app.commands.seat);
listenToTimeline((frame) => app.player.seek(frame));
listenForFiles(openFiles);
keepWork();

const last = library.find(store.get("last") ?? "");
app.showStage();
if (location.hash) follow(location.hash);
else if (last) app.choose(last);
requestAnimationFrame(run);
