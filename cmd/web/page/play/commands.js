// A rule set's own commands and its seats: their keys, their buttons, and aiming one at a tile.

import { byId, clamp, element, fill, setText, spoken } from "../dom.js";
import { forSeat, isStandard } from "./controls.js";

/** @import { Control, Description } from "../puzzleroom/puzzleroom.js" */
/** @import { Tile } from "../view/scene.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Game } from "./game.js" */

const arrows = { arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" };
const letters = { w: "up", s: "down", a: "left", d: "right" };
const others = { space: "shoot", e: "power", g: "giveup", r: "rewind", q: "rewind" };
/** The transport has a Restart of its own, which goes back in time. */
const buttonLabels = new Map([["restart", "reset"]]);

export class Commands {
  /** The seat that the arrow keys and the pad move. W A S D move the next. */
  seat = 1;
  /**
   * The pointing command that the keyboard is aiming.
   * @type {Control | undefined}
   */
  aiming;
  /**
   * The rule set's own keys, and a digit for each command that has none.
   * @type {Map<string, string>}
   */
  ownKeys = new Map();

  #controls;
  #seats = 1;
  /** @type {Control[]} */
  #own = [];
  /** @type {Control | undefined} */
  #pointing;
  /** @type {Description | undefined} */
  #about;
  /** @type {Map<string, HTMLInputElement[]>} */
  #argumentInputs = new Map();

  /**
   * @param {Controls} controls
   * @param {() => void} onAim
   */
  constructor(controls, onAim) {
    this.#controls = controls;
    this.onAim = onAim;
  }

  get canPoint() {
    return Boolean(this.#pointing);
  }

  get hasSeats() {
    return this.#seats > 1;
  }

  /** @param {Game} game */
  show({ about, players }) {
    this.#seats = Math.max(Math.min(about.seats, players.length), 1);
    this.seat = Math.min(this.seat, this.#seats);
    if (about !== this.#about) this.#learn(about);
    const own = this.#own.map((control) => ({ control, key: this.#keyOf(control.name) }));
    fill(byId("own-commands"), own, ({ control, key }) => this.#button(control, key));
    byId("seat").hidden = !this.hasSeats;
    setText(byId("seat-number"), String(this.seat));
    fill(byId("own-keys"), [...this.ownKeys], ([key, command]) =>
      [element("dt", {}, element("kbd", {}, labelOf(key))), element("dd", {}, spoken(isStandard(command) ? command.replace(":", ", player ") : command))]);
  }

  /** @param {Description} about */
  #learn(about) {
    this.#about = about;
    this.#own = about.controls.filter(({ name }) => name !== "tick");
    byId("standard-commands").hidden = about.turn_based;
    byId("action-keys").hidden = about.turn_based;
    byId("rules-help").hidden = !about.help;
    setText(byId("rules-help"), about.help ?? "");
    this.#pointing = this.#own.find(({ points }) => points);
    this.aiming = undefined;
    this.ownKeys = new Map(Object.entries(about.keys));
    const digits = [..."123456789"].filter((digit) => !this.ownKeys.has(digit));
    const unbound = this.#own.filter(({ name, keyless, points }) => (points || !keyless) && !this.#keyOf(name));
    unbound.slice(0, digits.length).forEach(({ name }, index) => this.ownKeys.set(digits[index], name));
    this.#hideTakenKeys();
  }

  /** The page's hints name only keys that the rule set has left to it. */
  #hideTakenKeys() {
    for (const hint of document.querySelectorAll("kbd")) {
      if (!hint.dataset.keys) continue;
      const free = hint.dataset.keys.split(" ").find((key) => !this.ownKeys.has(key));
      hint.hidden = !free;
      setText(hint, (hint.dataset.prefix ?? "") + (free?.toUpperCase() ?? ""));
    }
  }

  /** @param {string} name */
  #keyOf(name) {
    return [...this.ownKeys].find(([, command]) => command === name)?.[0];
  }

  /**
   * @param {Control} control
   * @param {string | undefined} key
   */
  #button({ name, args, points }, key) {
    const button = element("button", { value: name, onclick: () => this.press(name) }, (buttonLabels.get(name) ?? spoken(name)) + (points ? "…" : ""));
    if (key) button.append(element("kbd", {}, labelOf(key)));
    const inputs = (points ? [] : args).map(({ name: argument, min, max }) =>
      element("input", { type: "number", min: String(min), max: String(max), valueAsNumber: min, ariaLabel: `${name}: ${argument}`, title: argument }));
    this.#argumentInputs.set(name, inputs);
    return [button, ...inputs];
  }

  nextSeat() {
    this.seat = (this.seat % this.#seats) + 1;
  }

  /**
   * Returns the command that the page itself binds to a key.
   * @param {string} key
   */
  standardFor(key) {
    const command = new Map(Object.entries({ ...arrows, ...letters, ...others })).get(key);
    return command && forSeat(command, key in letters ? (this.seat % this.#seats) + 1 : this.seat);
  }

  /**
   * Sends a command. One that points is aimed first, and one with other arguments takes them from beside its button.
   * @param {string} command
   * @param {string} [presser] A key that is now held.
   */
  press(command, presser) {
    const control = this.#own.find(({ name }) => name === command);
    if (control?.points) {
      this.#pointing = control;
      this.aiming = control;
      return this.onAim();
    }
    const values = (this.#argumentInputs.get(control?.name ?? "") ?? [])
      .map(({ valueAsNumber, min, max }) => clamp(Math.round(valueAsNumber) || 0, Number(min), Number(max)));
    const whole = [command, ...values].join(":");
    if (presser) this.#controls.press(presser, whole);
    else this.#controls.tap(whole);
  }

  /**
   * Sends the pointing command, if the tile is in the map.
   * @param {Tile} tile
   * @param {Game} game
   */
  pointAt({ x, y }, { state }) {
    this.aiming = undefined;
    if (this.#pointing && state.map[y]?.[x]) this.#controls.tap(`${this.#pointing.name}:${x}:${y}`);
  }
}

/** @param {string} key */
const labelOf = (key) => key[0].toUpperCase() + key.slice(1);
