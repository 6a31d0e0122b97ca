// Where every device's presses meet the game. Each becomes a move, a step through the timeline, or the answer to a message.

import { clamp } from "../dom.js";
import { offsets } from "../view/motion.js";
import { extentOf, tilePx } from "../view/scene.js";
import { Bindings, confirmKeys } from "./bindings.js";
import { forSeat, isDirection } from "./controls.js";

/** @import { Control, Description } from "../../puzzleroom/puzzleroom.js" */
/** @import { Playthrough } from "../playthrough.js" */
/** @import { Scene, Tile } from "../view/scene.js" */
/** @import { Controls, Presser } from "./controls.js" */

export class Commands {
  /**
   * The pointing command that is waiting for a tile, and the tile that the keys have chosen so far.
   * @type {{control: Control, tile: Tile} | undefined}
   */
  aiming;

  #seat = 1;
  #playthrough;
  /** @type {{about: Description, bindings: Bindings, pointing: Control | undefined} | undefined} */
  #learned;

  /**
   * @param {Controls} controls
   * @param {() => Playthrough} playthrough
   */
  constructor(controls, playthrough) {
    this.controls = controls;
    this.#playthrough = playthrough;
  }

  get #timeline() {
    return this.#playthrough().timeline;
  }

  get #level() {
    const { about } = this.#timeline;
    if (this.#learned?.about !== about) {
      const bindings = new Bindings(about);
      this.#learned = { about, bindings, pointing: bindings.own.find(({ points }) => points) };
      this.aiming = undefined;
    }
    return this.#learned;
  }

  get bindings() {
    return this.#level.bindings;
  }

  /** A click on a tile sends a command. */
  get canPoint() {
    return Boolean(this.#level.pointing);
  }

  get #seats() {
    const { about, players } = this.#timeline;
    return Math.max(Math.min(about.seats, players.length), 1);
  }

  get hasSeats() {
    return this.#seats > 1;
  }

  /** The player whom the arrow keys, swipes and the gamepad move. W A S D move the next. */
  get seat() {
    return Math.min(this.#seat, this.#seats);
  }

  get #nextSeat() {
    return (this.seat % this.#seats) + 1;
  }

  /**
   * Reports whether a key means something to the game.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  takeKey(key, event) {
    const isAsked = this.#playthrough().situation !== "playing" || this.aiming;
    const seats = { arrows: this.seat, letters: this.#nextSeat };
    const command = isAsked && confirmKeys.has(key) ? "primary" : this.bindings.commandFor(key, event.key, seats);
    // The game repeats a held key at its own pace. Only the cursor follows the keyboard's.
    if (command && (!event.repeat || (this.aiming && isDirection(command)))) this.#send(command, event.code);
    return Boolean(command);
  }

  /**
   * Sends a command for the player whose seat is chosen.
   * @param {string} command Also "primary" and "secondary", for a device's main buttons.
   * @param {Presser} [presser] What holds it down, until it is released.
   */
  press(command, presser) {
    this.#send(forSeat(command, this.seat), presser);
  }

  /**
   * @param {string} command
   * @param {Presser} [presser]
   */
  #send(command, presser) {
    const playthrough = this.#playthrough();
    if (command === "primary" || command === "secondary") return this.#pressMain(command, presser);
    if (playthrough.situation === "message" || !this.bindings.allows(command)) return;
    if (this.aiming && isDirection(command)) {
      this.aiming.tile = tileBeside(this.aiming.tile, command.split(":")[0], this.#timeline);
    } else if (command === "seat") {
      this.#seat = this.#nextSeat;
    } else if (command === "restart") {
      playthrough.restart();
    } else if (command === "undo" || command === "redo") {
      playthrough[command]();
      if (presser !== undefined) this.controls.hold(presser, command);
    } else {
      this.#sendToRules(command, presser);
    }
  }

  /**
   * @param {"primary" | "secondary"} button
   * @param {Presser} [presser]
   */
  #pressMain(button, presser) {
    if (this.#playthrough().situation !== "playing") return this.#playthrough().confirm();
    if (this.aiming) return this.pointAt(this.aiming.tile);
    const [first, second = first] = this.bindings.actions;
    if (first) this.press(button === "primary" ? first : second, presser);
  }

  /**
   * @param {string} command
   * @param {Presser} [presser]
   */
  #sendToRules(command, presser) {
    const { about, players, camera } = this.#timeline;
    const control = this.bindings.own.find(({ name }) => name === command.split(":")[0]);
    if (control?.points && command === control.name) {
      const { x, y } = players[this.seat - 1] ?? camera;
      this.#level.pointing = control;
      this.aiming = { control, tile: { x: Math.round(x / tilePx), y: Math.round(y / tilePx) } };
      return;
    }
    // A rule set's own commands repeat only in a game that sets the pace for that.
    const repeats = !control || (about.repeat_ms !== undefined && !control.once);
    if (presser !== undefined && repeats) this.controls.press(presser, command);
    else this.controls.tap(command);
  }

  /**
   * Sends the pointing command, if the tile is in the map.
   * @param {Tile} tile
   */
  pointAt({ x, y }) {
    const { pointing } = this.#level;
    this.aiming = undefined;
    if (pointing && this.#timeline.state.map[y]?.[x]) this.press(`${pointing.name}:${x}:${y}`);
  }
}

/**
 * Moves a cursor by one tile, as far as the picture reaches.
 * @param {Tile} tile
 * @param {string} direction
 * @param {Scene} scene
 * @returns {Tile}
 */
export function tileBeside({ x, y }, direction, scene) {
  const { left, top, right, bottom } = extentOf(scene);
  const [dx, dy] = offsets[/** @type {keyof typeof offsets} */ (direction)];
  return { x: clamp(x + dx, left, right - 1), y: clamp(y + dy, top, bottom - 1) };
}
