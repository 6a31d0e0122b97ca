// Decides when a game moves: with the player, along its recorded future, backwards, or not at all.

import { isStandard } from "./controls.js";

/** @import { Controls } from "./controls.js" */
/** @import { Game } from "./game.js" */

const frameMs = 1000 / 60;
const turnMs = 140;
const busyMs = 90;
const betweenMs = 700;

export class Clock {
  /**
   * Holding rewind overrides it.
   * @type {"paused" | "playing" | "watching"}
   */
  mode = "paused";
  #owedMs = 0;
  #rewoundMs = 0;
  /** How long a held key waits before its next turn. */
  #repeatMs = 0;
  #sinceTickMs = 0;
  /** How many frames in a row have been busy. */
  #busyFrames = 0;

  /**
   * @param {Game} game
   * @param {Controls} controls
   * @param {{onFrame: (played: boolean) => void, watchOnly: boolean}} options onFrame is told of each frame that is played or watched.
   */
  constructor(game, controls, { onFrame, watchOnly }) {
    this.game = game;
    this.controls = controls;
    this.onFrame = onFrame;
    this.watchOnly = watchOnly;
    controls.clear();
  }

  get rewinding() {
    return this.#rewoundMs > 0;
  }

  /** Time passes without a key. */
  get running() {
    const { about, state } = this.game;
    return this.mode === "watching" || (this.mode === "playing" && Boolean(!about.turn_based || about.tick_ms || state.busy));
  }

  /** How long a move should take to show. */
  get glideMs() {
    if (this.game.about.turn_based) return this.game.state.busy || this.#busyFrames > 0 ? this.#busyFrameMs : 110;
    return this.mode === "paused" && !this.rewinding ? 110 : frameMs;
  }

  /** A long chain of busy frames gathers speed. */
  get #busyFrameMs() {
    return Math.max(busyMs - this.#busyFrames, frameMs);
  }

  /** How long the present frame stays when it is watched. */
  get #watchedMs() {
    const { about, state, between } = this.game;
    if (between) return betweenMs;
    if (!about.turn_based) return frameMs;
    return state.busy ? this.#busyFrameMs : Math.min(about.tick_ms || turnMs, turnMs);
  }

  pause() {
    this.mode = "paused";
    this.controls.clear();
  }

  toggle() {
    if (this.mode !== "paused") return this.pause();
    if (this.game.over) this.game.seek(this.game.first);
    if (this.game.hasFuture) this.#start("watching");
    else if (!this.watchOnly) this.#start("playing");
  }

  /** Goes one frame on: into the future if there is one, and otherwise by waiting. */
  forward() {
    const { game } = this;
    this.pause();
    if (game.hasFuture) this.#watch();
    else if (!game.over && !this.watchOnly && (!game.about.turn_based || game.state.busy || game.wouldChange("wait"))) this.#play("wait");
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    const { game, controls } = this;
    // A screen that runs at about 60 Hz gets exactly one frame a refresh, and a stall is not made up for.
    const ms = Math.abs(elapsedMs - frameMs) < 1.5 ? frameMs : Math.min(elapsedMs, 100);
    if (controls.takeRewind()) return this.#rewind(ms);
    if (this.rewinding && controls.direction && !this.watchOnly) controls.tap(controls.direction);
    this.#rewoundMs = 0;
    if (controls.tapped) this.#answerTap();
    if (this.mode === "watching") return this.#watchFor(ms);
    if (game.over || game.between) return this.pause();
    if (this.mode === "playing" && game.about.turn_based) this.#takeTurns(ms);
    else if (this.mode === "playing") this.#playFor(ms);
  }

  /** A key never cuts into what is being watched: it only stops it. */
  #answerTap() {
    if (this.mode === "watching" || this.watchOnly) {
      this.controls.clear();
      if (!this.game.over) this.toggle();
    } else if (this.mode === "paused" && this.game.between) {
      this.forward();
    } else if (this.mode === "paused") {
      this.#start("playing");
    }
  }

  /** @param {"playing" | "watching"} mode */
  #start(mode) {
    this.mode = mode;
    this.#owedMs = 0;
  }

  /** @param {string} batch */
  #play(batch) {
    this.#countBusyFrame();
    this.game.step(batch);
    this.onFrame(true);
  }

  #watch() {
    this.#countBusyFrame();
    this.game.seek(this.game.frame + 1);
    this.onFrame(false);
    if (!this.game.hasFuture) this.pause();
  }

  #countBusyFrame() {
    this.#busyFrames = this.game.state.busy ? this.#busyFrames + 1 : 0;
  }

  /** @param {number} ms */
  #watchFor(ms) {
    this.#owedMs += ms;
    while (this.mode === "watching" && this.#owedMs >= this.#watchedMs) {
      this.#owedMs -= this.#watchedMs;
      this.#watch();
    }
  }

  /** @param {number} ms */
  #playFor(ms) {
    const { game } = this;
    this.#owedMs += ms;
    while (this.mode === "playing" && this.#owedMs >= frameMs && !game.over && !game.between) {
      this.#owedMs -= frameMs;
      this.#play(this.controls.takeBatch((seat) => Boolean(game.players[seat - 1]?.step)));
    }
  }

  /**
   * A press plays at once, and a key that stays down repeats after a moment. Presses wait while the room is busy.
   * @param {number} ms
   */
  #takeTurns(ms) {
    const { tapped, direction } = this.controls;
    const { state, about } = this.game;
    this.#owedMs += ms;
    this.#sinceTickMs += ms;
    if (state.busy) {
      if (this.#owedMs < this.#busyFrameMs) return;
      this.#owedMs = 0;
      this.#play("wait");
    } else if (tapped || (direction && this.#owedMs >= this.#repeatMs)) {
      this.#owedMs = 0;
      this.#repeatMs = tapped ? 2 * turnMs : turnMs;
      const command = this.controls.takeTurn();
      if (!isStandard(command) || this.game.wouldChange(command)) this.#play(command);
    } else if (about.tick_ms && this.#sinceTickMs >= about.tick_ms) {
      this.#sinceTickMs %= about.tick_ms;
      this.#play("tick");
    } else if (!about.tick_ms && !direction) {
      this.pause();
    }
  }

  /**
   * A tap goes back one frame, and holding gathers speed.
   * @param {number} ms
   */
  #rewind(ms) {
    const { game } = this;
    const intervalMs = game.about.turn_based ? turnMs : frameMs;
    if (this.rewinding) {
      this.#owedMs += ms * Math.min(1 + this.#rewoundMs / 700, 8);
    } else {
      this.#owedMs = intervalMs;
      // Nothing moves after a death, so there would be nothing to see.
      const death = game.state.cause && game.events.findLast(({ type, frame }) => type === "died" && frame <= game.frame);
      if (death) game.seek(death.frame);
    }
    this.pause();
    this.#rewoundMs += ms;
    const frames = Math.floor(this.#owedMs / intervalMs);
    this.#owedMs -= frames * intervalMs;
    if (frames > 0 && game.frame > game.first) game.seek(game.frame - frames);
  }
}
