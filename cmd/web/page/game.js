// One room in play: an engine, its latest state, and the events along its timeline.

import { session } from "./session.js";

// These come with every step, and would hide the rest.
const routine = new Set(["started", "stepped", "shoved", "pulled"]);

export class Game {
  /** Those of the whole timeline, the kept future included, in order. */
  events = [];

  /** Throws if the room has a fault. */
  static load(text) {
    return new Game(session.request({ op: "load", room: text }));
  }

  /** Opens a replay at its first frame. */
  static resume(replay) {
    const game = new Game(session.request({ op: "resume", replay }));
    // Seeking emits no events, so the input is played once more to collect them.
    game.seek(game.first);
    for (const line of replay.split("\n").slice(1)) {
      const input = line.trim() && JSON.parse(line).input;
      if (input) game.step(input);
    }
    game.seek(game.first);
    return game;
  }

  constructor({ engine, state, first, last }) {
    Object.assign(this, { engine, state, first, last });
    this.about = session.request({ op: "describe", engine });
  }

  get frame() {
    return this.state.frame;
  }

  get over() {
    return this.state.phase === "cleared" || this.state.phase === "failed";
  }

  get hasFuture() {
    return this.frame < this.last;
  }

  get hint() {
    const hint = JSON.parse(this.about.room).meta?.hint;
    return typeof hint === "string" ? hint : "";
  }

  get player() {
    return this.state.entities.find((entity) => this.about.kinds[entity.kind].player);
  }

  /** Sends a request that replies with a state. */
  move(op, keys) {
    const reply = session.request({ op, engine: this.engine, ...keys });
    Object.assign(this, { state: reply.state, first: reply.first, last: reply.last });
    return reply;
  }

  seek(frame) {
    this.move("seek", { frame: Math.min(Math.max(frame, this.first), this.last) });
  }

  /** Plays a script, which replaces the future. */
  step(input) {
    const kept = this.countEventsUpTo(this.frame);
    const { events } = this.move("step", { input });
    this.events.length = kept;
    for (const event of events) if (!routine.has(event.type)) this.events.push(event);
  }

  countEventsUpTo(frame) {
    return this.events.findLastIndex((event) => event.frame <= frame) + 1;
  }

  record() {
    return session.request({ op: "record", engine: this.engine }).replay;
  }

  close() {
    session.request({ op: "drop", engine: this.engine });
  }
}
