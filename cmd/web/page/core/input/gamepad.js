// Gamepads, in the standard layout. They send no events, so each screen refresh asks them.

import { directionAlong } from "./controls.js";

/** @import { Controls, Presser } from "./controls.js" */

/** By the button's number: A, B, X, Y, the bumpers, the triggers, Back, Start, the sticks, and the direction pad. */
const buttonCommands = [
  "primary", "undo", "secondary", "restart", "undo", "primary", "rewind", "primary", "seat", "menu", "", "", "up", "down", "left", "right",
];
/** A stick counts once it is this far from its middle. */
const leastTilt = 0.5;

export class Gamepads {
  /** @type {Set<string>} */
  #held = new Set();
  #controls;
  #press;

  /**
   * @param {Controls} controls
   * @param {(command: string, presser: Presser) => void} press
   */
  constructor(controls, press) {
    this.#controls = controls;
    this.#press = press;
  }

  poll() {
    const [before, now] = [this.#held, new Set(connectedPads().flatMap(commandsOf))];
    this.#held = now;
    for (const command of before) if (!now.has(command)) this.#controls.release(`gamepad ${command}`);
    for (const command of now) if (!before.has(command)) this.#press(command, `gamepad ${command}`);
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    return []; // A site that frames the game can forbid gamepads.
  }
}

/** @param {Gamepad} pad */
function commandsOf({ buttons, axes: [x = 0, y = 0] }) {
  const commands = buttonCommands.filter((command, number) => command && buttons[number]?.pressed);
  return Math.max(Math.abs(x), Math.abs(y)) < leastTilt ? commands : [...commands, directionAlong(x, y)];
}
