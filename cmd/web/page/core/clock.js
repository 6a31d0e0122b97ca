// Decides when a timeline moves: with the player, along its recorded future, backwards, or not at all.

import { isDirection } from "./input/controls.js";
import { busyMsOf, frameMs, repeatMsOf, Timer, turnMs } from "./pace.js";

/** @import { RoomEvent } from "../puzzleroom/puzzleroom.js" */
/** @import { Controls } from "./input/controls.js" */
/** @import { Timeline } from "./timeline.js" */

const betweenTriesMs = 700;
const glideMs = 110;
/** A longer gap between two screen refreshes is a stall, and is not made up for. */
const longestRefreshMs = 100;

export class Clock {
  /**
   * Holding rewind overrides it.
   * @type {"paused" | "playing" | "watching"}
   */
  mode = "paused";

  #timeline;
  #controls;
  #onFrame;
  #watchOnly;
  /** Time that has passed, and that no frame has been played or rewound for. */
  #owedMs = 0;
  #rewoundMs = 0;
  #busyTimer = new Timer();
  #repeatTimer = new Timer();
  #tickTimer = new Timer();
  /** The last direction that was played, and how long ago, for games that limit how fast a player can walk. */
  #lastWalk = { command: "", agoMs: 0 };

  /**
   * @param {Timeline} timeline
   * @param {Controls} controls
   * @param {{onFrame: (events: RoomEvent[], played: boolean) => void, watchOnly: boolean}} options
   *   onFrame is told of each frame that is played or watched, and of a turn that changed nothing.
   */
  constructor(timeline, controls, { onFrame, watchOnly }) {
    this.#timeline = timeline;
    this.#controls = controls;
    this.#onFrame = onFrame;
    this.#watchOnly = watchOnly;
    controls.clear();
  }

  get rewinding() {
    return this.#rewoundMs > 0;
  }

  /** Time passes without a key. */
  get running() {
    return this.mode === "watching" || (this.mode === "playing" && (!this.#timeline.about.turn_based || this.#movesByItself));
  }

  /** The level would move by itself, but waits for a key. */
  get stalled() {
    const { about, over, lost } = this.#timeline;
    return this.mode === "paused" && !this.rewinding && !over && !lost && (!about.turn_based || this.#movesByItself);
  }

  /** How long a move should take to show. */
  get glideMs() {
    const { about, state } = this.#timeline;
    if (about.turn_based) return state.busy || this.#busyTimer.fired > 0 ? this.#busyMs : Math.min(about.repeat_ms ?? glideMs, glideMs);
    return this.mode === "paused" && !this.rewinding ? glideMs : frameMs;
  }

  /** Of a game of turns. */
  get #movesByItself() {
    const { about, state } = this.#timeline;
    return Boolean(about.tick_ms || state.busy);
  }

  get #busyMs() {
    return busyMsOf(this.#timeline.about, this.#busyTimer.fired);
  }

  /** How long the present frame stays when it is watched. */
  get #watchedMs() {
    const { about, state, over } = this.#timeline;
    if (over) return betweenTriesMs;
    if (!about.turn_based) return frameMs;
    return state.busy ? busyMsOf(about, 0) : Math.min(about.tick_ms || turnMs, turnMs);
  }

  pause() {
    this.mode = "paused";
    this.#controls.clear();
  }

  /** Lets a game of turns tick, or finish its turn. A game that plays 60 frames a second waits for a key, since it gives no time to react. */
  carryOn() {
    if (!this.#watchOnly && this.#timeline.about.turn_based && this.#movesByItself && this.mode === "paused") this.#start("playing");
  }

  toggle() {
    const timeline = this.#timeline;
    if (this.mode !== "paused") return this.pause();
    if (timeline.over && !timeline.hasFuture) timeline.seek(timeline.first);
    if (timeline.hasFuture) this.#start("watching");
    else if (!this.#watchOnly) this.#start("playing");
  }

  /** Goes one frame on: into the future if there is one, and otherwise by waiting. */
  forward() {
    const timeline = this.#timeline;
    this.pause();
    if (timeline.hasFuture) return this.#watch();
    if (timeline.over || this.#watchOnly) return;
    if (!timeline.about.turn_based || timeline.state.busy) this.#play("wait");
    else if (timeline.about.tick_ms) this.#play("tick");
    else this.#onFrame(timeline.takeTurn("wait"), true);
  }

  /**
   * Plays a command now, even in the middle of a busy turn.
   * @param {string} command
   */
  interrupt(command) {
    if (this.#watchOnly) return;
    this.#controls.clear();
    this.#start("playing");
    this.#takeTurn(command);
  }

  /** @param {number} elapsedMs */
  advance(elapsedMs) {
    const [timeline, controls] = [this.#timeline, this.#controls];
    // A screen that runs at about 60 Hz gets exactly one frame a refresh.
    const ms = Math.abs(elapsedMs - frameMs) < 1.5 ? frameMs : Math.min(elapsedMs, longestRefreshMs);
    if (controls.takeRewind()) return this.#rewind(ms);
    if (this.rewinding) this.#endRewind();
    if (controls.tapped) this.#answerTap();
    if (this.mode === "watching") return this.#watchFor(ms);
    if (timeline.over) return this.pause();
    if (this.mode === "playing" && timeline.about.turn_based) this.#takeTurns(ms);
    else if (this.mode === "playing") this.#playFor(ms);
  }

  /** A key never cuts into what is being watched: it only stops it. */
  #answerTap() {
    if (this.mode === "watching" || this.#watchOnly) {
      this.#controls.clear();
      if (!this.#timeline.over) this.toggle();
    } else if (this.mode === "paused") {
      this.#start("playing");
    }
  }

  /** @param {"playing" | "watching"} mode */
  #start(mode) {
    this.mode = mode;
    this.#owedMs = 0;
    this.#busyTimer.postpone();
    this.#tickTimer.reset();
  }

  /** @param {string} batch */
  #play(batch) {
    this.#onFrame(this.#timeline.step(batch), true);
  }

  #watch() {
    this.#onFrame(this.#timeline.showNext(), false);
    if (!this.#timeline.hasFuture) this.pause();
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
    const timeline = this.#timeline;
    this.#owedMs += ms;
    this.#controls.limitTaps();
    while (this.#canPlay && this.#owedMs >= frameMs) {
      this.#owedMs -= frameMs;
      this.#play(this.#controls.takeBatch((seat) => Boolean(timeline.players[seat - 1]?.step)));
    }
  }

  get #canPlay() {
    return this.mode === "playing" && !this.#timeline.over;
  }

  get #canTakeTurn() {
    return this.#canPlay && !this.#timeline.state.busy;
  }

  /**
   * A press plays at once, a key that stays down repeats, and ticks come in between. All of them wait while the level is busy.
   * @param {number} ms
   */
  #takeTurns(ms) {
    const controls = this.#controls;
    const { about, state } = this.#timeline;
    this.#lastWalk.agoMs += ms;
    if (state.busy) return this.#goOnWithTurn(ms);

    if (controls.tapped) this.#repeatTimer.reset();
    else if (controls.held && this.#repeatTimer.fires(ms, repeatMsOf(about, this.#repeatTimer.fired))) this.#takeTurn(controls.held);
    while (this.#canTakeTurn && controls.tapped) {
      const command = controls.takeTap();
      if (!this.#isThrottled(command)) this.#takeTurn(command);
    }
    if (this.#canTakeTurn && about.tick_ms && this.#tickTimer.fires(ms, about.tick_ms)) this.#tick();
    if (!this.#movesByItself && !controls.held) this.pause();
  }

  /** @param {string} command */
  #isThrottled(command) {
    const { about } = this.#timeline;
    return about.throttled && command === this.#lastWalk.command && this.#lastWalk.agoMs < repeatMsOf(about, 1);
  }

  /** @param {string} command */
  #takeTurn(command) {
    if (isDirection(command)) this.#lastWalk = { command, agoMs: 0 };
    this.#busyTimer.reset();
    this.#finishFrame(this.#timeline.takeTurn(command));
  }

  #tick() {
    this.#busyTimer.reset();
    this.#finishFrame(this.#timeline.step("tick"));
  }

  /** @param {number} ms */
  #goOnWithTurn(ms) {
    this.#controls.limitTaps();
    if (!this.#busyTimer.fires(ms, this.#busyMs)) return;
    this.#repeatTimer.postpone();
    this.#tickTimer.postpone();
    this.#finishFrame(this.#timeline.step("wait"));
  }

  /**
   * A turn's last frame may show nothing new, as in PuzzleScript. It takes no time then, or the game would feel slow.
   * @param {RoomEvent[]} events Those of the frame that was just played.
   */
  #finishFrame(events) {
    if (this.#timeline.state.busy && !this.#timeline.over) this.#timeline.endTurnIfDone();
    this.#onFrame(events, true);
  }

  /**
   * A tap goes back one frame, and holding gathers speed.
   * @param {number} ms
   */
  #rewind(ms) {
    const timeline = this.#timeline;
    const intervalMs = timeline.about.turn_based ? turnMs : frameMs;
    if (this.rewinding) {
      this.#owedMs += ms * Math.min(1 + this.#rewoundMs / 700, 8);
    } else {
      this.#owedMs = intervalMs;
      // Nothing moves after a death, so there would be nothing to see.
      const death = timeline.state.cause && timeline.events.findLast(({ type, frame }) => type === "died" && frame <= timeline.frame);
      if (death) timeline.seek(death.frame);
    }
    this.pause();
    this.#rewoundMs += Math.max(ms, 1);
    const frames = Math.floor(this.#owedMs / intervalMs);
    this.#owedMs -= frames * intervalMs;
    if (frames > 0 && timeline.frame > timeline.first) timeline.seek(timeline.frame - frames);
  }

  #endRewind() {
    const [timeline, { direction }] = [this.#timeline, this.#controls];
    this.#rewoundMs = 0;
    if (this.#watchOnly) return;
    // From the middle of a turn, the turn would only play out again.
    if (timeline.state.busy && !timeline.about.tick_ms) timeline.undo();
    if (direction) this.#controls.tap(direction);
    this.carryOn();
  }
}
