// The on-screen pad and the buttons that are held, for fingers and for the mouse.

import { byId } from "../dom.js";
import { forSeat } from "./controls.js";

/** @import { Controls } from "./controls.js" */

/**
 * @param {Controls} controls
 * @param {() => number} seat
 */
export function listenToTouch(controls, seat) {
  /**
   * @param {HTMLElement} node
   * @param {(event: PointerEvent) => string | undefined} commandAt
   * @param {(command: string | undefined) => void} show
   */
  function whileHeld(node, commandAt, show) {
    /**
     * @param {number} pointer
     * @param {string} [command]
     */
    function hold(pointer, command) {
      if (command) controls.press(pointer, forSeat(command, seat()));
      else controls.release(pointer);
      show(command);
    }
    node.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      node.setPointerCapture(event.pointerId);
      hold(event.pointerId, commandAt(event));
    });
    node.addEventListener("pointermove", (event) => {
      if (node.hasPointerCapture(event.pointerId)) hold(event.pointerId, commandAt(event));
    });
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      node.addEventListener(end, (event) => hold(event.pointerId));
    }
    node.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  const pad = byId("pad");
  whileHeld(pad, (event) => directionAt(pad, event), (direction) => {
    for (const arm of pad.querySelectorAll("span")) arm.classList.toggle("held", arm.dataset.direction === direction);
  });
  for (const button of document.querySelectorAll("button")) {
    const { command } = button.dataset;
    if (!command) continue;
    whileHeld(button, () => command, (held) => button.classList.toggle("held", Boolean(held)));
    button.addEventListener("click", (event) => {
      const byKeyOrScreenReader = !event.pointerType;
      if (byKeyOrScreenReader) controls.tap(forSeat(command, seat()));
    });
  }
}

/**
 * A thumb may slide from one arm to the next without lifting.
 * @param {HTMLElement} pad
 * @param {PointerEvent} event
 */
function directionAt(pad, { clientX, clientY }) {
  const box = pad.getBoundingClientRect();
  const dx = clientX - box.x - box.width / 2;
  const dy = clientY - box.y - box.height / 2;
  if (Math.hypot(dx, dy) < box.width / 10) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}
