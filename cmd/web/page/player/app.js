// The published game: which screen is up, and what each screen refresh does.

import { byId, download, setData, setText } from "../core/dom.js";
import { Commands } from "../core/input/commands.js";
import { Controls } from "../core/input/controls.js";
import { Playthrough } from "../core/playthrough.js";
import { Speaker } from "../core/sound/speaker.js";
import { Store } from "../core/store.js";
import { LevelView } from "./level.js";
import { Menu } from "./menu.js";
import { SavedGame } from "./saved.js";
import { endingScreen, gamesScreen, pauseScreen, titleScreen } from "./screens.js";
import { showColours, showFavicon } from "./theme.js";

/** @import { Presser } from "../core/input/controls.js" */
/** @import { Entrance } from "../core/playthrough.js" */
/** @import { Published, PublishedGame } from "./main.js" */
/** @import { Screen } from "./menu.js" */

const troubles = {
  "": "",
  full: "This browser's storage is full, so your progress lasts only until you close the page.",
  blocked: "This browser does not let the game save, so your progress lasts only until you close the page.",
};
const noticeMs = 9000;

export class App {
  /** All published games of an origin share it, and each has its own records there. */
  store = new Store("puzzleroom-player:");
  speaker = new Speaker(this.store);
  controls = new Controls();
  commands = new Commands(this.controls, () => this.playthrough);

  #menu = new Menu();
  #view = new LevelView(this.commands);
  /** @type {Playthrough | undefined} */
  #playthrough;
  #clearedForMs = 0;
  #noticeLeftMs = 0;

  /** @param {Published} published */
  constructor(published) {
    this.published = published;
    this.saved = new SavedGame(this.store, published, published.games[0]);
  }

  /** There is one from the first time that a level is entered. */
  get playthrough() {
    if (!this.#playthrough) throw new Error("no level is open");
    return this.#playthrough;
  }

  get inLevel() {
    return !this.#menu.screen && Boolean(this.#playthrough);
  }

  /** The level is cleared, and the game goes on by itself in a moment. */
  get isLeavingLevel() {
    return this.playthrough.situation === "cleared" && this.playthrough.timeline.about.win_ms !== undefined;
  }

  showFirstScreen() {
    showFavicon(this.saved.cover);
    showColours(this.saved.cover.about);
    if (this.published.games.length > 1) this.show(gamesScreen(this));
    else this.showTitle();
  }

  /** @param {PublishedGame} chosen */
  chooseGame(chosen) {
    const saved = new SavedGame(this.store, this.published, chosen);
    this.#playthrough?.close();
    this.#playthrough = undefined;
    this.saved.cover.close();
    this.saved = saved;
    this.showTitle();
  }

  showTitle() {
    const { about } = this.saved.cover;
    showColours(about);
    this.show(titleScreen(this));
    this.speaker.playMoment("title", about);
  }

  /** @param {Screen} screen */
  show(screen) {
    this.putAway();
    this.controls.releaseAll();
    byId("level").hidden = true;
    this.#menu.show(screen);
  }

  resume() {
    this.#menu.hide();
    byId("level").hidden = false;
    this.takeFocus();
    this.comeBack();
  }

  /** Goes on where the game was left, also if that was in another tab. */
  continueGame() {
    this.store.refresh();
    this.speaker.playMoment("start_game", this.saved.cover.about);
    this.enter(this.saved.progress.at);
  }

  newGame() {
    this.saved.progress.startAgain();
    this.speaker.playMoment("start_game", this.saved.cover.about);
    this.enter(1);
  }

  /**
   * @param {number} level
   * @param {Entrance} [entrance]
   */
  enter(level, entrance) {
    const { game, progress } = this.saved;
    const lostPlay = this.saved.hasOutdatedPlay(level);
    if (this.#playthrough) this.#playthrough.open(level, entrance);
    else this.#playthrough = new Playthrough({ game, progress, controls: this.controls, speaker: this.speaker }, level, entrance);
    this.resume();
    if (this.playthrough.isCutOff) this.notify("An earlier level has changed. What you brought from it is missing until you clear it again.");
    else if (lostPlay) this.notify("This level has changed since you last played it, so it starts afresh.");
  }

  toggleSound() {
    this.speaker.toggle();
    if (this.#menu.screen?.name === "pause") this.show(pauseScreen(this, { atSound: true }));
  }

  saveRecording() {
    download(`${this.saved.fileStem}.replay`, this.playthrough.record());
    this.notify("Look for the recording among your downloads. Send it to the game's author to show how you played.");
  }

  /**
   * Takes a command from any device.
   * @param {string} command
   * @param {Presser} [presser]
   */
  press(command, presser) {
    if (!this.inLevel) return this.#menu.take(command);
    if (command === "menu" && this.commands.aiming) this.commands.aiming = undefined;
    else if (command === "menu") this.show(pauseScreen(this));
    else if (!this.isLeavingLevel) this.commands.press(command, presser);
  }

  /** @param {PointerEvent} event A touch or a click on the board. */
  tap(event) {
    const { situation } = this.playthrough;
    this.takeFocus();
    if (situation === "playing" && this.commands.canPoint) this.commands.pointAt(this.#view.board.tileAt(event));
    // A click is no move, since a framed game needs one to get the keys. A stray tap costs no life.
    else if (situation === "playing" ? event.pointerType !== "mouse" : situation !== "lost") this.press("primary");
  }

  takeFocus() {
    if (this.inLevel) byId("board").focus({ preventScroll: true });
    else this.#menu.takeFocus();
  }

  /** Stops play, and stores it. */
  putAway() {
    this.#playthrough?.clock.pause();
    this.#playthrough?.save();
  }

  comeBack() {
    if (this.inLevel && this.playthrough.situation === "playing") this.playthrough.clock.carryOn();
  }

  /** @param {string} reason */
  fail(reason) {
    this.#playthrough?.clock.pause();
    this.controls.releaseAll();
    this.notify(`The game cannot go on from here. Try undoing, or restart. (${reason})`);
  }

  /** @param {string} text */
  notify(text) {
    setText(byId("notice"), text);
    this.#noticeLeftMs = noticeMs;
  }

  /**
   * @param {number} nowMs
   * @param {number} elapsedMs
   */
  refresh(nowMs, elapsedMs) {
    this.#showNotices(elapsedMs);
    if (this.inLevel) this.#advance(elapsedMs);
    if (this.inLevel) this.#view.show(this.playthrough, nowMs);
    setData(document.body, { screen: this.#menu.screen?.name ?? this.playthrough.situation });
    byId("mute").ariaPressed = String(this.speaker.muted);
  }

  /** @param {number} elapsedMs */
  #advance(elapsedMs) {
    const { playthrough } = this;
    playthrough.advance(elapsedMs);
    this.#clearedForMs = this.isLeavingLevel ? this.#clearedForMs + elapsedMs : 0;
    if (this.#clearedForMs > (playthrough.timeline.about.win_ms ?? Infinity)) {
      this.#clearedForMs = 0;
      playthrough.confirm();
    }
    if (playthrough.situation === "ended") this.show(endingScreen(this));
  }

  /** @param {number} elapsedMs */
  #showNotices(elapsedMs) {
    this.#noticeLeftMs -= elapsedMs;
    byId("notice").hidden = this.#noticeLeftMs <= 0;
    byId("storage").hidden = !this.store.trouble;
    setText(byId("storage"), troubles[this.store.trouble]);
  }
}
