// Decides when a game moves: with the player, along its recorded future, backwards, or not at all.

export const frameMs = 1000 / 60;
const turnMs = 140;

export class Clock {
  /** "paused", "playing" or "watching". Holding rewind overrides it. */
  mode = "paused";
  #owedMs = 0;
  #rewoundMs = 0;

  /** onFrame is told of each frame that is played or watched. */
  constructor(game, controls, onFrame) {
    Object.assign(this, { game, controls, onFrame });
    controls.clear();
  }

  get rewinding() {
    return this.#rewoundMs > 0;
  }

  /** How long a move should take to show. */
  get glideMs() {
    return this.game.about.turn_based || (this.mode === "paused" && !this.rewinding) ? 110 : frameMs;
  }

  pause() {
    this.mode = "paused";
    this.controls.clear();
  }

  toggle() {
    if (this.mode !== "paused") return this.pause();
    if (this.game.over) this.game.seek(this.game.first);
    this.#start(this.game.hasFuture ? "watching" : "playing");
  }

  /** Goes one frame on: into the future if there is one, and otherwise by waiting. */
  forward() {
    this.pause();
    if (this.game.hasFuture) this.#watch();
    else if (!this.game.over && !this.game.about.turn_based) this.#play("wait");
  }

  advance(elapsedMs) {
    // A screen that runs at about 60 Hz gets exactly one frame a refresh, and a stall is not made up for.
    const ms = Math.abs(elapsedMs - frameMs) < 1.5 ? frameMs : Math.min(elapsedMs, 100);
    if (this.controls.takeRewind()) return this.#rewind(ms);
    this.#rewoundMs = 0;
    if (this.game.over) return this.pause();
    if (this.mode !== "playing" && this.controls.tapped) this.#start("playing");
    if (this.mode === "playing" && this.game.about.turn_based) return this.#takeTurn(ms);
    if (this.mode === "paused") return;

    const intervalMs = this.game.about.turn_based ? turnMs : frameMs;
    for (this.#owedMs += ms; this.#owedMs >= intervalMs && this.mode !== "paused" && !this.game.over; this.#owedMs -= intervalMs) {
      if (this.mode === "watching") this.#watch();
      else this.#play(this.controls.batch({ stepping: Boolean(this.game.player?.step) }));
    }
  }

  #start(mode) {
    this.mode = mode;
    this.#owedMs = 0;
  }

  #play(batch) {
    this.game.step(batch);
    this.onFrame({ played: true });
  }

  #watch() {
    this.game.seek(this.game.frame + 1);
    this.onFrame({ played: false });
    if (!this.game.hasFuture) this.pause();
  }

  // A press plays at once, and a key that stays down repeats after a moment.
  #takeTurn(ms) {
    const { tapped, direction } = this.controls;
    if (!tapped && !direction) return this.pause();
    this.#owedMs += ms;
    if (!tapped && this.#owedMs < turnMs) return;
    this.#owedMs = tapped ? -turnMs : 0;
    this.#play(this.controls.batch({ stepping: false }));
  }

  // A tap goes back one frame, and holding gathers speed.
  #rewind(ms) {
    const intervalMs = this.game.about.turn_based ? turnMs : frameMs;
    if (this.rewinding) {
      this.#owedMs += ms * Math.min(1 + this.#rewoundMs / 700, 8);
    } else {
      this.#owedMs = intervalMs;
      // Nothing moves after a death, so there would be nothing to see.
      const death = this.game.state.cause && this.game.events.findLast(({ type }) => type === "died");
      if (death) this.game.seek(death.frame);
    }
    this.pause();
    this.#rewoundMs += ms;
    const frames = Math.floor(this.#owedMs / intervalMs);
    this.#owedMs -= frames * intervalMs;
    if (frames > 0 && this.game.frame > this.game.first) this.game.move("rewind", { frames });
  }
}
