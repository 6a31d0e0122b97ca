// A person's way through a game: the open level, its messages, what follows a win or a loss, and the saving of all that.

import { Clock } from "./clock.js";
import { restartOf } from "./input/bindings.js";
import { repeatMsOf, Timer } from "./pace.js";
import { Recorder } from "./recorder.js";
import { Sparks } from "./view/effects.js";

/** @import { RoomEvent } from "../puzzleroom/puzzleroom.js" */
/** @import { Game } from "./game.js" */
/** @import { Controls } from "./input/controls.js" */
/** @import { KeptPlay, Progress } from "./progress.js" */
/** @import { Moment, Speaker } from "./sound/speaker.js" */
/** @import { Timeline } from "./timeline.js" */

/** @typedef {{text: string, inLevel: boolean}} Message One that is not in the level stands before it, or after the last. */
/** @typedef {"playing" | "message" | "lost" | "cleared" | "ended"} Situation */

/**
 * @typedef {object} Entrance How a level is opened. By default it is as it was left.
 * @property {boolean} [afresh] A play that has ended is put back at its start.
 * @property {KeptPlay} [play] This play becomes the present one.
 * @property {boolean} [quietly] With no messages and no sound, and paused.
 */

export class Playthrough {
  sparks = new Sparks();
  /**
   * What the game has to say and the person has not yet read. The first is on screen.
   * @type {Message[]}
   */
  messages = [];
  /**
   * A timeline that is being watched in place of the person's own.
   * @type {Timeline | undefined}
   */
  demo;
  /** Told when the person clears a level by playing it. */
  onCleared = () => {};

  #controls;
  #speaker;
  #recorder;
  #ended = false;
  /** The sounds of the level's start, which wait for the messages before it. */
  #owesOpening = false;
  #undoTimer = new Timer();

  /**
   * Opens a level. It throws if the level does not load.
   * @param {{game: Game, progress: Progress, controls: Controls, speaker: Speaker}} parts
   * @param {number} level
   * @param {Entrance} [entrance]
   */
  constructor({ game, progress, controls, speaker }, level, entrance = {}) {
    this.game = game;
    this.progress = progress;
    this.#controls = controls;
    this.#speaker = speaker;
    this.#recorder = new Recorder(game.open(level, progress), progress, level, entrance.play);
    this.clock = this.#newClock();
    this.#enter(entrance);
  }

  get level() {
    return this.#recorder.level;
  }

  get isLastLevel() {
    return this.level === this.game.levels.length;
  }

  /** The person's own timeline. */
  get attempt() {
    return this.#recorder.timeline;
  }

  /** The timeline on screen. */
  get timeline() {
    return this.demo ?? this.attempt;
  }

  /** @returns {Situation} */
  get situation() {
    const { timeline, clock } = this;
    if (this.demo || clock.mode === "watching") return "playing";
    if (this.messages.length > 0) return "message";
    if (timeline.cleared) return this.#ended ? "ended" : "cleared";
    return timeline.lost ? "lost" : "playing";
  }

  /** The game carries things from level to level, but this level has none of them, since an earlier one has not been cleared as it now is. */
  get isCutOff() {
    return this.game.carries && this.attempt.state.stage === undefined;
  }

  /** The player is dying or dead, and has no life left. */
  get isGameOver() {
    const { lives, phase } = this.timeline.state;
    return this.timeline.lost && lives !== undefined && (phase === "failed" || (phase !== "between" && lives === 1));
  }

  /**
   * Leaves the open level as it is, and opens another. If that does not load it throws, and nothing changes.
   * @param {number} level
   * @param {Entrance} [entrance]
   */
  open(level, entrance = {}) {
    this.save();
    const recorder = new Recorder(this.game.open(level, this.progress), this.progress, level, entrance.play);
    this.close();
    this.#recorder = recorder;
    this.clock = this.#newClock();
    this.#enter(entrance);
  }

  /** Goes back to the first level, with every level at its start. */
  startAgain() {
    this.save();
    this.progress.startAgain();
    this.open(1);
  }

  /** @param {Entrance} entrance */
  #enter({ afresh, quietly }) {
    const { attempt, level } = this;
    if (afresh && (attempt.cleared || attempt.state.phase === "failed")) attempt.seek(attempt.first);
    this.progress.standAt(level);
    this.sparks = new Sparks();
    this.messages = [];
    this.#ended = false;
    this.#owesOpening = !quietly && attempt.frame === attempt.first;
    if (quietly) return;
    this.#controls.releaseAll();
    if (attempt.score.moves === 0 && !attempt.over) this.#tellBetweenLevels(this.game.levels[level - 1].messages);
    if (this.messages.length === 0 && (this.#owesOpening || !attempt.hasFuture)) this.#afterMessages();
  }

  /** @param {string[]} texts */
  #tellBetweenLevels(texts) {
    this.messages = texts.map((text) => ({ text, inLevel: false }));
    if (texts.length > 0) this.#sound("show_message");
  }

  #afterMessages() {
    if (this.#ended) {
      this.progress.standAt(this.level, { finished: true });
      return this.#sound("end_game");
    }
    if (this.#owesOpening) {
      this.#owesOpening = false;
      this.#sound("start_level");
      this.#takeEvents(this.attempt.eventsAt(this.attempt.first), true);
    }
    if (this.messages.length === 0) this.clock.carryOn();
  }

  #newClock() {
    return new Clock(this.timeline, this.#controls, { onFrame: (events, played) => this.#takeEvents(events, played), watchOnly: Boolean(this.demo) });
  }

  /**
   * @param {RoomEvent[]} events
   * @param {boolean} played The person played them, and is not only watching.
   */
  #takeEvents(events, played) {
    this.#speaker.playEvents(events);
    for (const event of events) this.sparks.add(event);
    if (!played) return;
    const told = events.filter(({ type }) => type === "message");
    this.messages.push(...told.map(({ text = "" }) => ({ text, inLevel: true })));
    if (told.length > 0) this.clock.pause();
    if (this.timeline.cleared) {
      this.save();
      this.onCleared();
    }
  }

  /** @param {Moment} moment */
  #sound(moment) {
    this.#speaker.playMoment(moment, this.timeline.about);
  }

  /** Does what the situation offers: reads a message, tries again after a loss, or goes on after a win. */
  confirm() {
    const { situation } = this;
    if (situation === "message") this.#readMessage();
    else if (situation === "lost") this.#tryAgain();
    else if (situation === "cleared") this.#goOn();
  }

  #readMessage() {
    this.messages.shift();
    this.#controls.releaseAll();
    this.#sound("close_message");
    if (this.messages.length === 0) this.#afterMessages();
    else if (!this.messages[0].inLevel) this.#sound("show_message");
  }

  #tryAgain() {
    const { attempt } = this;
    if (this.isGameOver) return this.startAgain();
    if (attempt.state.lives === undefined) return this.restart();
    this.clock.pause();
    while (attempt.lost && attempt.state.phase !== "failed") attempt.step("wait");
    this.clock.carryOn();
  }

  #goOn() {
    if (!this.isLastLevel) return this.open(this.level + 1, { afresh: true });
    this.#ended = true;
    this.#tellBetweenLevels(this.game.ending);
    if (this.messages.length === 0) this.#afterMessages();
  }

  undo() {
    this.#undoTimer.reset();
    this.#undo();
  }

  #undo() {
    if (this.#travel((timeline) => timeline.undo())) this.#sound("undo");
  }

  redo() {
    this.#undoTimer.reset();
    this.#travel((timeline) => timeline.redo());
  }

  /** If the rules have a restart of their own, such as one to a checkpoint, it is that. */
  restart() {
    const own = restartOf(this.timeline.about);
    if (own && !this.demo) {
      this.clock.advance(0);
      if (this.timeline.over) this.jump((timeline) => timeline.undo());
      this.clock.interrupt(own.name);
    } else if (this.#travel((timeline) => timeline.restart())) {
      this.#sound("restart");
    }
  }

  /**
   * Moves through the timeline as part of play, and reports whether the frame changed.
   * @param {(timeline: Timeline) => void} move
   */
  #travel(move) {
    this.clock.advance(0); // Keys that were pressed just before come first.
    const { frame } = this.timeline;
    this.jump(move);
    this.clock.carryOn();
    return this.timeline.frame !== frame;
  }

  /**
   * Stops the clock, and moves through the timeline.
   * @param {(timeline: Timeline) => void} move
   */
  jump(move) {
    this.clock.pause();
    this.messages = [];
    this.#ended = false;
    this.#owesOpening = false;
    move(this.timeline);
  }

  /** @param {number} frame */
  seek(frame) {
    this.jump((timeline) => timeline.seek(frame));
  }

  /**
   * Plays the timeline on screen from a frame to its end.
   * @param {number} [from]
   */
  watch(from = this.timeline.first) {
    this.seek(from);
    this.clock.toggle();
  }

  /**
   * Shows a script, such as a solution, up to the level's end. The person's own play stays as it is.
   * @param {number} from The frame on screen at which the script begins.
   * @param {string} script
   */
  demonstrate(from, script) {
    const demo = this.timeline.fork();
    demo.endAt(from);
    const cleared = demo.step(script, { settle: true }).find(({ type }) => type === "cleared");
    if (cleared) demo.endAt(cleared.frame);
    this.endDemo();
    this.demo = demo;
    this.clock = this.#newClock();
    this.watch(from);
  }

  endDemo() {
    if (!this.demo) return;
    this.demo.close();
    this.demo = undefined;
    this.clock = this.#newClock();
  }

  /** Makes the demonstration the level's present play, at the frame shown. The person's own becomes an earlier play. */
  takeOver() {
    if (!this.demo) return;
    this.save();
    this.open(this.level, { play: this.progress.keep(this.level, this.demo.play), quietly: true });
  }

  /** Returns a replay up to the frame on screen. */
  record() {
    this.save();
    return this.game.record(this.level, this.timeline, this.progress);
  }

  save() {
    this.#recorder.save();
  }

  close() {
    this.demo?.close();
    this.demo = undefined;
    this.attempt.close();
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    if (this.situation === "message") {
      this.clock.pause();
      this.#controls.takeRewind();
    } else {
      if (this.#controls.rewindTapped) this.#rewindIntoLevelBefore();
      this.#repeatUndo(elapsedMs);
      this.clock.advance(elapsedMs);
      if (!this.timeline.cleared) this.#ended = false;
    }
    this.#recorder.advance(elapsedMs);
  }

  /** Rewinding stops at a level's start. Only a new press there goes on into the level before, whose clearing play stays kept. */
  #rewindIntoLevelBefore() {
    const { attempt, level } = this;
    if (this.demo || level === 1 || attempt.frame > attempt.first || !this.progress.presentOf(level - 1)?.cleared) return;
    this.open(level - 1, { quietly: true });
    this.attempt.seek(this.attempt.last);
  }

  /** @param {number} elapsedMs */
  #repeatUndo(elapsedMs) {
    const [undoes, redoes] = [this.#controls.holds("undo"), this.#controls.holds("redo")];
    if (!(undoes || redoes) || !this.#undoTimer.fires(elapsedMs, repeatMsOf(this.timeline.about, this.#undoTimer.fired))) return;
    if (undoes) this.#undo();
    else this.#travel((timeline) => timeline.redo());
  }
}
