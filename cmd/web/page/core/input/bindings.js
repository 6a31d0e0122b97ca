// Which key means which command in a level. A rule set's own keys come before the page's.

import { forSeat } from "./controls.js";

/** @import { Control, Description } from "../../puzzleroom/puzzleroom.js" */

const arrows = new Map(Object.entries({ arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" }));
const letters = new Map(Object.entries({ w: "up", s: "down", a: "left", d: "right" }));
const realTimeKeys = { space: "shoot", e: "power", g: "giveup" };
const pageKeys = { z: "undo", u: "undo", y: "redo", r: "rewind", q: "rewind", backspace: "restart", c: "seat" };

/** These read a message, and choose in a menu. */
export const confirmKeys = new Set(["enter", "space", "x", "c"]);

/** @param {string} key */
export const directionOf = (key) => arrows.get(key) ?? letters.get(key);

/**
 * Returns the rules' own restart, such as one to a checkpoint, if they have one.
 * @param {Description} about
 */
export const restartOf = (about) => about.controls.find(({ restarts }) => restarts);

export class Bindings {
  /**
   * The rule set's own keys, and a digit for each of its commands that has none.
   * @type {Map<string, string>}
   */
  ownKeys;
  /**
   * The rule set's own commands that get a button.
   * @type {Control[]}
   */
  own;

  #about;
  /** @type {Map<string, string>} */
  #pageKeys;

  /** @param {Description} about */
  constructor(about) {
    this.#about = about;
    this.#pageKeys = new Map(Object.entries(about.turn_based ? pageKeys : { ...realTimeKeys, ...pageKeys }));
    const restart = restartOf(about);
    // Where the rules have a restart, R means that, even if the game has turned it off.
    if (restart) this.#pageKeys.delete("r");
    this.own = about.controls.filter((control) => control.name !== "tick" && control !== restart && about.player_commands.includes(control.name));
    this.ownKeys = new Map(Object.entries(about.keys).map(([key, command]) => [key, command === restart?.name ? "restart" : command]));
    const digits = [..."123456789"].filter((digit) => !this.ownKeys.has(digit));
    const unbound = this.own.filter(({ name, keyless, points }) => (points || !keyless) && !this.keyFor(name));
    unbound.slice(0, digits.length).forEach(({ name }, index) => this.ownKeys.set(digits[index], name));
  }

  /**
   * Reports whether the game lets a player use a command.
   * @param {string} command
   */
  allows(command) {
    const about = this.#about;
    if (["undo", "redo", "rewind"].includes(command)) return !about.no_undo;
    if (["shoot", "power", "giveup"].includes(command)) return !about.turn_based || [...this.ownKeys.values()].includes(command);
    const control = command === "restart" ? restartOf(about) : about.controls.find(({ name }) => name === command);
    return !control || about.player_commands.includes(control.name);
  }

  /** What a tap or a gamepad's buttons send, the main one first. */
  get actions() {
    const own = this.own.filter(({ args, points }) => points || args.length === 0).map(({ name }) => name);
    return this.#about.turn_based ? own : ["shoot", "power", ...own];
  }

  /**
   * @param {string} key Its name, in lower case.
   * @param {string} typed The character, in its own letter case.
   * @param {{arrows: number, letters: number}} seats The players whom the arrows and W A S D move.
   */
  commandFor(key, typed, seats) {
    const standard = directionOf(key) ?? this.#pageKeys.get(key);
    return this.ownKeys.get(typed) ?? this.ownKeys.get(key) ?? (standard && forSeat(standard, letters.has(key) ? seats.letters : seats.arrows));
  }

  /**
   * Returns the key to name in a hint.
   * @param {string} command
   */
  keyFor(command) {
    const free = [...this.#pageKeys].filter(([key]) => !this.ownKeys.has(key));
    const keys = [...this.ownKeys, ...free].filter(([, bound]) => bound === command).map(([key]) => key);
    const declared = this.own.find(({ name }) => name === command)?.key;
    return keys.find((key) => key === declared) ?? keys[0];
  }
}
