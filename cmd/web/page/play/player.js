// What is on the stage: the visitor's own attempt, or for a while a solution, which is a game apart.

import { messageOf } from "../dom.js";
import { notify } from "../notices.js";
import { Sparks } from "../view/effects.js";
import { Clock } from "./clock.js";
import { Game } from "./game.js";

/** @import { Entry } from "../library/entry.js" */
/** @import { State } from "../puzzleroom/puzzleroom.js" */
/** @import { Controls } from "./controls.js" */

/** @typedef {{lead: string, script: string}} Answer A script, and the input that leads to where it begins. */

const saveEveryMs = 1000;

/** A player serves one entry, in one version of its room. */
export class Player {
  sparks = new Sparks();
  /**
   * What the game has to say, and the visitor has not yet read.
   * @type {string[]}
   */
  messages = [];
  /** @type {Game | undefined} */
  demo;

  #controls;
  #onCleared;
  /** @type {State} */
  #savedState;
  #unsavedMs = 0;

  /**
   * Opens an entry as it was left. It throws if the entry does not load.
   * @param {Entry} entry
   * @param {Controls} controls
   * @param {() => void} onCleared Told when the visitor clears a room by playing it.
   */
  constructor(entry, controls, onCleared) {
    this.entry = entry;
    this.#controls = controls;
    this.#onCleared = onCleared;
    this.attempt = Game.open(entry.source);
    const play = entry.playOf(this.attempt.id);
    try {
      if (play) this.attempt.resume(play);
    } catch (error) {
      notify(`What was played here cannot be taken up again: ${messageOf(error)}`);
    }
    this.#savedState = this.attempt.state;
    this.clock = this.#newClock();
    if (!this.attempt.hasFuture) this.#hearStage();
  }

  get game() {
    return this.demo ?? this.attempt;
  }

  /** In a whole game, the room at which it stands. Otherwise the entry itself. */
  get room() {
    return this.entry.rooms[(this.game.state.stage ?? 0) - 1] ?? this.entry;
  }

  get hasSolution() {
    return !this.entry.edited && Boolean(this.room.original.solution ?? this.entry.original.solution);
  }

  /** The messages wait until the turn that brought them is over. */
  get reading() {
    return this.messages.length > 0 && (!this.game.state.busy || this.game.between);
  }

  #newClock() {
    return new Clock(this.game, this.#controls, { onFrame: (played) => this.#onFrame(played), watchOnly: Boolean(this.demo) });
  }

  /** @param {boolean} played */
  #onFrame(played) {
    for (const event of this.game.news) {
      this.sparks.add(event);
      if (played && event.type === "cleared") this.#onCleared();
      if (played && event.text) this.messages.push(event.text);
    }
    if (this.clock.mode !== "watching") this.#hearStage();
  }

  /** A room's messages are shown as it is entered, and not again after a death. */
  #hearStage() {
    const { state, frame, first, score } = this.game;
    const entered = frame === first || score.splits.at(-1)?.frame === frame - 1;
    if (entered && !this.game.over && !this.game.between) this.messages.push(...(state.messages ?? []));
  }

  /**
   * Stops the clock, and moves through the timeline.
   * @param {(game: Game) => void} move
   */
  jump(move) {
    this.clock.pause();
    this.messages = [];
    move(this.game);
  }

  /** @param {number} frame */
  seek(frame) {
    this.jump((game) => game.seek(frame));
  }

  watch() {
    this.seek(this.game.first);
    this.clock.toggle();
  }

  /** Shows the site's solution of the room, or else the room's part in that of the whole game. */
  watchSolution() {
    const { solution } = this.room.original;
    if (solution) this.demonstrate({ lead: this.game.inputUpTo(this.game.roomStart), script: solution });
    else this.demonstrate({ lead: "", script: this.entry.original.solution ?? "" }, this.room.level - 1);
  }

  /**
   * Shows an answer up to the end of one room.
   * @param {Answer} answer
   * @param {number} [roomsBefore] So many rooms at the script's start are passed over.
   */
  demonstrate({ lead, script }, roomsBefore = 0) {
    const demo = Game.open(this.entry.source);
    demo.step(lead);
    const led = demo.frame;
    demo.step(script, { settle: true });
    const passed = demo.score.splits[roomsBefore - 1];
    const from = passed ? passed.frame + 1 : led;
    const cleared = demo.events.find(({ type, frame }) => type === "cleared" && frame > from);
    if (cleared) demo.endAt(cleared.frame);
    this.endDemo();
    this.demo = demo;
    this.clock = this.#newClock();
    this.seek(from);
    this.clock.toggle();
  }

  endDemo() {
    this.demo?.close();
    this.demo = undefined;
    this.clock = this.#newClock();
  }

  /** Makes the solution, up to the frame shown, the visitor's own. The attempt can be brought back. */
  takeOver() {
    if (!this.demo) return;
    const { attempt, demo } = this;
    demo.replaced = attempt.last > attempt.first ? { ...attempt.play, replaced: undefined } : attempt.replaced;
    this.attempt = demo;
    this.demo = attempt;
    this.endDemo();
    this.save();
  }

  /** Stores the replaced timeline as the present one, and the other way round. The entry must then be opened again. */
  swapTimelines() {
    const { replaced, ...present } = this.attempt.play;
    if (!replaced) return;
    this.#savedState = this.attempt.state;
    this.entry.keepPlay(this.attempt.id, { ...replaced, replaced: present });
  }

  save() {
    this.#unsavedMs = 0;
    if (this.attempt.state === this.#savedState) return;
    this.#savedState = this.attempt.state;
    this.entry.keepPlay(this.attempt.id, this.attempt.play);
  }

  close() {
    this.demo?.close();
    this.attempt.close();
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    if (this.reading) {
      if (this.#controls.tapped || this.#controls.takeRewind()) this.messages = [];
      this.clock.pause();
    } else {
      this.clock.advance(elapsedMs);
    }
    this.#unsavedMs += elapsedMs;
    if (this.#unsavedMs >= saveEveryMs) this.save();
  }
}
