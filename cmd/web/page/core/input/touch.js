// Fingers and the mouse: the buttons that send commands, the direction pad, and swipes.

import { directionAlong, forSeat } from "./controls.js";

/** @import { Commands } from "./commands.js" */

const pointerEnds = /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"]);
/** A finger that has moved this far has swiped. */
const swipePx = 24;
/** In a game of turns, a finger that stays down this long after a swipe keeps walking. */
const swipeHoldMs = 300;

/**
 * Wires each button that has a data-command. One that also has data-held acts for as long as it is held.
 * @param {Commands} commands
 */
export function listenToButtons(commands) {
  for (const button of document.querySelectorAll("button")) {
    const { command, held } = button.dataset;
    if (!command) continue;
    if (held !== undefined) whileHeld(button, commands, () => command, (now) => button.classList.toggle("held", Boolean(now)));
    button.addEventListener("click", (event) => {
      const byKeyOrScreenReader = event.detail === 0 && !event.pointerType;
      if (held === undefined || byKeyOrScreenReader) commands.press(command);
    });
  }
}

/**
 * A thumb may slide from one arm to the next without lifting.
 * @param {HTMLElement} pad
 * @param {Commands} commands
 */
export function listenToPad(pad, commands) {
  /** @param {PointerEvent} event */
  function directionAt({ clientX, clientY }) {
    const box = pad.getBoundingClientRect();
    const [dx, dy] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    return Math.hypot(dx, dy) < box.width / 10 ? undefined : directionAlong(dx, dy);
  }
  whileHeld(pad, commands, directionAt, (direction) => {
    for (const arm of pad.querySelectorAll("span")) arm.classList.toggle("held", arm.dataset.direction === direction);
  });
}

/**
 * @param {HTMLElement} node
 * @param {Commands} commands
 * @param {(event: PointerEvent) => string | undefined} commandAt
 * @param {(command: string | undefined) => void} show
 */
function whileHeld(node, commands, commandAt, show) {
  /** @type {Map<number, string | undefined>} */
  const held = new Map();
  /**
   * @param {number} pointer
   * @param {string} [command]
   */
  function hold(pointer, command) {
    if (held.get(pointer) === command) return;
    commands.controls.release(pointer);
    if (command) held.set(pointer, command);
    else held.delete(pointer);
    show(command);
    if (command) commands.press(command, pointer);
  }
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    node.setPointerCapture(event.pointerId);
    hold(event.pointerId, commandAt(event));
  });
  node.addEventListener("pointermove", (event) => {
    if (node.hasPointerCapture(event.pointerId)) hold(event.pointerId, commandAt(event));
  });
  for (const end of pointerEnds) node.addEventListener(end, (event) => hold(event.pointerId));
  node.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** A swipe is one move. A finger that stays down keeps walking, and turns when it is drawn another way. */
export class Swipes {
  /** @type {{pointer: number, x: number, y: number, direction?: string, heldMs: number} | undefined} */
  #finger;
  #commands;

  /**
   * @param {HTMLElement} node
   * @param {Commands} commands
   * @param {(event: PointerEvent) => void} onTap Told of a touch or a click that was no swipe.
   */
  constructor(node, commands, onTap) {
    this.#commands = commands;
    node.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || this.#finger || (event.target instanceof Element && event.target.closest("button, a, input"))) return;
      node.setPointerCapture(event.pointerId);
      this.#finger = { pointer: event.pointerId, x: event.clientX, y: event.clientY, heldMs: 0 };
    });
    node.addEventListener("pointermove", (event) => this.#move(event));
    for (const end of pointerEnds) {
      node.addEventListener(end, (event) => {
        if (this.#finger?.pointer !== event.pointerId) return;
        const isTap = end === "pointerup" && !this.#finger.direction;
        this.#finger = undefined;
        commands.controls.release(event.pointerId);
        if (isTap) onTap(event);
      });
    }
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX: x, clientY: y }) {
    const finger = this.#finger;
    if (finger?.pointer !== pointerId || Math.hypot(x - finger.x, y - finger.y) < swipePx) return;
    const direction = directionAlong(x - finger.x, y - finger.y);
    Object.assign(finger, { x, y });
    if (direction === finger.direction) return;
    Object.assign(finger, { direction, heldMs: 0 });
    this.#commands.controls.release(pointerId);
    this.#commands.press(direction);
  }

  /**
   * @param {number} elapsedMs
   * @param {boolean} turnBased
   */
  advance(elapsedMs, turnBased) {
    const [finger, commands] = [this.#finger, this.#commands];
    if (!finger?.direction) return;
    const delayMs = turnBased ? swipeHoldMs : 0;
    const wasWaiting = finger.heldMs <= delayMs;
    finger.heldMs += elapsedMs;
    if (!wasWaiting || finger.heldMs <= delayMs) return;
    if (turnBased) commands.press(finger.direction, finger.pointer);
    else commands.controls.hold(finger.pointer, forSeat(finger.direction, commands.seat));
  }
}
