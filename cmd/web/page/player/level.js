// Draws the open level, and all that stands around it.

import { byId, setData, setText } from "../core/dom.js";
import { bannerOf, showBanner } from "../core/view/banner.js";
import { Board } from "../core/view/board.js";
import { showButtons } from "../core/view/buttons.js";
import { showGauges } from "../core/view/gauges.js";
import { isPlayerLow } from "../core/view/scene.js";
import { showColours, touchScreen } from "./theme.js";

/** @import { Commands } from "../core/input/commands.js" */
/** @import { Playthrough } from "../core/playthrough.js" */

const largestTileCssPx = 160;

export class LevelView {
  board = new Board(largestTileCssPx);
  #commands;

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
  }

  /**
   * @param {Playthrough} playthrough
   * @param {number} nowMs
   */
  show(playthrough, nowMs) {
    const { game, level, timeline, clock, sparks, situation, messages } = playthrough;
    const [commands, { about }] = [this.#commands, timeline];
    // A game that goes on by itself after a win keeps no score on screen.
    const keepsScore = about.win_ms === undefined;
    showColours(about);
    setData(byId("level"), { showing: messages[0]?.inLevel === false ? "interlude" : clock.rewinding ? "rewinding" : "board" });
    setText(byId("level-name"), game.levels.length > 1 ? game.nameOf(level) : "");
    setText(byId("hint"), about.hint ?? "");
    setText(byId("status"), situation === "playing" ? statusOf(playthrough, commands) : "");
    byId("status").classList.toggle("high", isPlayerLow(timeline));
    showGauges(timeline, { withMoves: keepsScore });
    showButtons(commands);
    showBanner(situation === "cleared" && !keepsScore ? undefined : bannerOf(playthrough), timeline, (action) => commands.press(action));
    const outlined = commands.hasSeats ? timeline.players[commands.seat - 1] : undefined;
    this.board.draw(timeline, nowMs, { glideMs: clock.glideMs, sparks, outlined, cursor: commands.aiming?.tile });
  }
}

/**
 * @param {Playthrough} playthrough
 * @param {Commands} commands
 */
function statusOf({ timeline, clock, level }, commands) {
  const move = touchScreen.matches ? "Swipe" : "Move";
  if (commands.aiming) return touchScreen.matches ? "Tap a tile" : "Click a tile, or choose one with the arrows and Enter";
  if (clock.stalled) return timeline.frame === timeline.first ? `${move} to start` : `Paused. ${move} to carry on`;
  const isFirstMove = level === 1 && timeline.score.moves === 0 && !timeline.hasFuture && !timeline.state.busy;
  return isFirstMove && touchScreen.matches ? "Swipe to move" : "";
}
