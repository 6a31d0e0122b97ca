// The room on the stage, and all that the player can do with it.
//
// A room is { name, title, text } and may have a solution, a replay and, once edited, a draft.

import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { byId, notify, setText } from "./dom.js";
import { setSource, showFaults, showLegend } from "./editor.js";
import { Game } from "./game.js";
import { showHud } from "./hud.js";
import { showInspector } from "./inspector.js";
import { markCleared, markCurrent } from "./picker.js";
import { showTimeline } from "./timeline.js";

export class Player {
  selectedId;
  /** The room that the game is of. It lags behind `room` while that has faults. */
  playing;

  constructor(controls) {
    this.controls = controls;
  }

  get source() {
    return this.room.draft ?? this.room.text;
  }

  /** Turns to a room, and reports whether it loads. */
  choose(room) {
    this.room = room;
    notify("");
    markCurrent(room);
    setSource(this.source);
    if (!room.replay || room.draft !== undefined) return this.edit(this.source);
    showFaults();
    this.#begin(Game.resume(room.replay));
    this.clock.toggle();
    return true;
  }

  /** Reloads the room from a text. With a fault in it, the last good room stays in play. */
  edit(text) {
    this.room.draft = text === this.room.text ? undefined : text;
    let game;
    try {
      game = Game.load(text);
    } catch (error) {
      showFaults(error.message);
      return false;
    }
    showFaults();
    this.#begin(game);
    return true;
  }

  #begin(game) {
    this.game?.close();
    Object.assign(this, { game, playing: this.room, board: new Board(game), selectedId: undefined });
    this.clock = new Clock(game, this.controls, (frame) => this.#onFrame(frame));
    const title = game.about.name || this.room.title;
    document.title = `${title} · puzzleroom`;
    setText(byId("title"), title);
    setText(byId("hint"), game.hint);
    byId("solution").hidden = !this.room.solution || game.about.room_id !== this.room.id;
    showLegend(game.about);
  }

  #onFrame({ played }) {
    const { game } = this;
    for (const event of game.events.slice(game.countEventsUpTo(game.frame - 1), game.countEventsUpTo(game.frame))) this.board.sparks.add(event);
    if (played && game.state.phase === "cleared" && game.about.room_id === this.playing.id) markCleared(this.playing);
  }

  /** Stops the clock, and sends a request that moves through the timeline. */
  jump(op) {
    this.clock.pause();
    this.game.move(op);
  }

  seek(frame) {
    this.clock.pause();
    this.game.seek(frame);
  }

  watch() {
    this.seek(this.game.first);
    this.clock.toggle();
  }

  watchSolution() {
    this.seek(this.game.first);
    this.game.step(this.playing.solution);
    this.watch();
  }

  /** Moves time on, and draws. */
  refresh(nowMs, elapsedMs) {
    const { game, clock } = this;
    clock.advance(elapsedMs);
    const selected = byId("inspect-pane").hidden ? undefined : game.state.entities.find(({ id }) => id === this.selectedId);
    this.board.draw(nowMs, clock.glideMs, selected);
    showTimeline(game);
    showHud(game, clock);
    showInspector(game, selected);
  }
}
