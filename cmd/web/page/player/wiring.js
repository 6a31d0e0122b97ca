// Connects the player to the browser's events.

import { byId, messageOf, onClick } from "../core/dom.js";
import { confirmKeys, directionOf } from "../core/input/bindings.js";
import { Gamepads } from "../core/input/gamepad.js";
import { listenToKeyboard } from "../core/input/keyboard.js";
import { listenToButtons, Swipes } from "../core/input/touch.js";
import { onEveryRefresh } from "../core/refresh.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function connect(app) {
  const { commands, controls } = app;
  const swipes = new Swipes(byId("screen"), commands, (event) => app.tap(event));
  const gamepads = new Gamepads(controls, (command, presser) => app.press(command, presser));
  listenToKeyboard(controls, (key, event) => takeKey(app, key, event));
  listenToButtons(commands);
  onClick("open-menu", () => app.press("menu"));
  onClick("mute", () => app.toggleSound());
  // After a click on a button, Space and Enter belong to the game again.
  addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement?.matches("#level button, #mute")) app.takeFocus();
  });

  for (const type of ["blur", "pagehide"]) addEventListener(type, () => app.putAway());
  document.addEventListener("visibilitychange", () => (document.hidden ? app.putAway() : app.comeBack()));
  addEventListener("focus", () => app.comeBack());
  addEventListener("storage", () => app.store.refresh());
  // Whatever the engine refuses, at a limit for instance, stops the clock and is shown.
  addEventListener("error", ({ error, message }) => app.fail(messageOf(error ?? message)));

  app.showFirstScreen();
  onEveryRefresh((nowMs, elapsedMs) => {
    gamepads.poll();
    if (app.inLevel) swipes.advance(elapsedMs, app.playthrough.timeline.about.turn_based);
    app.refresh(nowMs, elapsedMs);
  });
}

/**
 * Reports whether a key meant something. A game's own keys come before M.
 * @param {App} app
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function takeKey(app, key, event) {
  if (app.inLevel && (app.isLeavingLevel ? confirmKeys.has(key) : app.commands.takeKey(key, event))) {
    app.takeFocus();
    return true;
  }
  const direction = directionOf(key);
  if (direction) app.press(direction);
  else if (event.repeat) return confirmKeys.has(key);
  else if (key === "m") app.toggleSound();
  else if (key === "escape") app.press("menu");
  else if (confirmKeys.has(key) && !app.inLevel) app.press("primary");
  else return key === "space"; // It would scroll the page that frames the game.
  return true;
}
