// Which level of which file is open, and the drawing of each screen refresh.

import { byId, messageOf, setData } from "../core/dom.js";
import { Commands } from "../core/input/commands.js";
import { Controls } from "../core/input/controls.js";
import { Playthrough } from "../core/playthrough.js";
import { Speaker } from "../core/sound/speaker.js";
import { showBanner } from "../core/view/banner.js";
import { Board } from "../core/view/board.js";
import { Aim } from "./aim.js";
import { Editor } from "./edit/editor.js";
import { Painter } from "./edit/painter.js";
import { Insight } from "./insight/insight.js";
import { Picker } from "./library/picker.js";
import { clearNotices, notify } from "./notices.js";
import { workshopBannerOf } from "./view/banner.js";
import { showHud } from "./view/hud.js";
import { Inspector } from "./view/inspector.js";
import { Panes } from "./view/panes.js";
import { showScrubber } from "./view/scrubber.js";
import { showSigns } from "./view/signs.js";

/** @import { Game } from "../core/game.js" */
/** @import { Entrance } from "../core/playthrough.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Source } from "../core/timeline.js" */
/** @import { Scene } from "../core/view/scene.js" */
/** @import { Entry, Place } from "./library/entry.js" */
/** @import { Library } from "./library/library.js" */

/**
 * @typedef {object} ListedLevel
 * @property {number} level
 * @property {string} key It stays the same through edits and reordering.
 * @property {string} id It changes whenever the level plays differently.
 * @property {Source} source
 * @property {HTMLElement} verdict A place on its card.
 */

const largestTileCssPx = 80;

export class App {
  board = new Board(largestTileCssPx);
  controls = new Controls();
  commands = new Commands(this.controls, () => this.playthrough);
  panes = new Panes(() => this.#onPane());
  inspector = new Inspector((frame) => this.playthrough.seek(frame));
  editor = new Editor(() => this.entry, () => this.#followText());
  painter = new Painter(this.editor, () => ({ ...this.place, timeline: this.isStranded ? undefined : this.playthrough.attempt }), () => this.#beginPainting());
  aim = new Aim(this);
  insight = new Insight(this);

  /**
   * The level that was chosen, if it does not load. The playthrough is then still of the level before, and is hidden.
   * @type {number | undefined}
   */
  #strandedAt;
  /** @type {(Place & {game: Game | undefined, levels: ListedLevel[]}) | undefined} */
  #marked;

  /**
   * @param {Store} store
   * @param {Library} library
   */
  constructor(store, library) {
    this.store = store;
    this.library = library;
    this.speaker = new Speaker(store);
    this.picker = new Picker(library, { pick: (entry, level) => this.choose(entry, level), remove: (entry) => this.#remove(entry) });
    library.onChange = () => this.picker.show();
    library.onClash = ({ title }) => notify(`Another tab changed ${title} at the same time. Its text is under Edit, among the versions.`);
    /** The open file. */
    this.entry = library.site[0];
    this.playthrough = this.#newPlaythrough(this.entry, this.entry.progress?.at ?? 1);
  }

  /** @returns {Place} */
  get place() {
    return { entry: this.entry, level: this.#strandedAt ?? this.playthrough.level };
  }

  /** The open level does not load, and no version of it ever has. */
  get isStranded() {
    return this.#strandedAt !== undefined;
  }

  /** The game in play is not the one in the editor, whose text has a fault or is still being changed. */
  get isFaulty() {
    return this.isStranded || this.entry.isUntried || this.entry.text !== this.entry.goodText;
  }

  /** The open game's levels. It is the same array until the game changes. */
  get levels() {
    return this.#markPlace().levels;
  }

  get painting() {
    return this.insight.isSuggesting || (this.panes.shows("edit") && Boolean(this.painter.brush));
  }

  /** @returns {Scene} */
  get scene() {
    return (this.painting && this.painter.scene) || this.playthrough.timeline;
  }

  /**
   * Throws if the level does not load.
   * @param {Entry} entry
   * @param {number} level
   * @param {Entrance} [entrance]
   */
  #newPlaythrough({ game, progress, title }, level, entrance) {
    if (!game || !progress) throw new Error(`${title} does not load.`);
    const playthrough = new Playthrough({ game, progress, controls: this.controls, speaker: this.speaker }, level, entrance);
    playthrough.onCleared = () => this.library.markCleared(game.levels[playthrough.level - 1].id);
    return playthrough;
  }

  /**
   * Puts a level on the stage as it is stored.
   * @param {Entry} entry
   * @param {number} wantedLevel
   * @param {Entrance} [entrance]
   */
  #open(entry, wantedLevel, entrance) {
    const before = this.playthrough;
    const level = Math.min(wantedLevel, entry.places.length);
    before.save();
    before.clock.pause();
    this.entry = entry;
    try {
      this.playthrough = this.#newPlaythrough(entry, level, entrance);
      this.#strandedAt = undefined;
      before.close();
    } catch {
      this.#strandedAt = level;
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} [level] By default, the one at which the file was left.
   */
  choose(entry, level) {
    this.putAway();
    clearNotices();
    entry.keepListed();
    this.#open(entry, level ?? entry.progress?.at ?? 1);
    this.#showAddress();
    if (this.isStranded) this.panes.show("edit");
    else this.showStage();
  }

  showStage() {
    this.painter.pickUp(undefined);
    this.insight.stopSuggesting();
    this.commands.aiming = undefined;
    this.panes.showStage();
  }

  /** @param {number} line Of the open file's text. */
  showLine(line) {
    this.panes.show("edit");
    this.editor.source.selectLine(line);
  }

  /** Stops play, and stores all that has been played and typed. */
  putAway() {
    this.editor.settle();
    if (this.playthrough.clock.mode === "playing") this.playthrough.clock.pause();
    this.playthrough.save();
  }

  /** @param {Entry} entry */
  #remove(entry) {
    if (entry === this.entry) this.choose(this.library.site[0]);
    entry.remove();
    this.picker.show();
    this.panes.show("levels");
    byId("cards").focus();
    notify(`${entry.title} is removed.`, { good: true, offer: { label: "Undo", act: () => this.choose(entry) } });
  }

  #onPane() {
    if (this.panes.covering) this.playthrough.clock.pause();
    if (this.panes.shows("levels")) this.picker.scrollToCurrent();
    this.#showEditor();
  }

  #beginPainting() {
    this.playthrough.clock.pause();
    clearNotices(); // They lie over the board.
    this.aim.begin();
    byId("board").focus({ preventScroll: true });
  }

  /** Opens the level anew if the text in play has changed. The level is known by its slot, since an edit may have moved it. */
  #followText() {
    const { entry, playthrough, isStranded } = this;
    if (entry.game === playthrough.game && !isStranded) return;
    const moved = isStranded ? 0 : entry.progress?.levelOf(playthrough.progress.slotOf(playthrough.level));
    this.#open(entry, moved || this.place.level, { quietly: true });
    if (isStranded && !this.isStranded) clearNotices();
  }

  /** Takes in what other tabs have stored. It writes no text in reply, which could undo their next key. */
  catchUp() {
    this.playthrough.save();
    const { playthrough, entry } = this;
    const { progress, level } = playthrough;
    const presentBefore = progress.presentOf(level)?.key;
    if (!this.library.catchUp()) return;
    if (!this.library.has(entry)) {
      this.choose(this.library.site[0]);
      notify(`${entry.title} was deleted in another tab.`);
      return;
    }
    this.#followText();
    const isPlayedElsewhere = playthrough === this.playthrough && progress.presentOf(level)?.key !== presentBefore;
    if (isPlayedElsewhere && !this.isStranded) this.#open(entry, level, { quietly: true });
    this.picker.show();
  }

  /** @param {unknown} error */
  fail(error) {
    this.playthrough.clock.pause();
    notify(messageOf(error));
  }

  /**
   * Moves time on, and draws.
   * @param {number} nowMs
   * @param {number} elapsedMs
   * @param {(action: string) => void} act
   */
  refresh(nowMs, elapsedMs, act) {
    const { playthrough, painting, commands, entry } = this;
    playthrough.advance(elapsedMs);
    const { timeline, clock, sparks } = playthrough;
    this.#markPlace();
    this.#showEditor();
    this.insight.refresh();
    setData(document.body, { view: this.isStranded ? "none" : painting ? "paint" : playthrough.demo ? "demo" : "play" });
    showSigns(this.store.trouble, !painting && !entry.isUntried && entry.text !== entry.goodText);
    showHud(this);
    showBanner(painting ? undefined : workshopBannerOf(this), timeline, act);
    showScrubber(timeline, this.insight.lostFrames);
    const selected = this.panes.shows("inspect") ? this.inspector.show(timeline) : undefined;
    const outlined = selected ?? (commands.hasSeats && !painting ? timeline.players[commands.seat - 1] : undefined);
    this.board.draw(this.scene, nowMs, { glideMs: clock.glideMs, sparks, outlined, cursor: this.aim.cursor });
  }

  /** Brings the address and the cards in line with the open level. */
  #markPlace() {
    const { place, place: { entry, level } } = this;
    const { game } = entry;
    const before = this.#marked;
    const isSameGame = before?.entry === entry && before.game === game;
    if (isSameGame && before.level === level) return before;
    this.#showAddress();
    this.inspector.forget();
    this.picker.markCurrent(place);
    this.#marked = { ...place, game, levels: isSameGame ? before.levels : this.#listLevels(entry) };
    return this.#marked;
  }

  #showAddress() {
    const { entry, level } = this.place;
    const address = entry.game?.isGame ? `${entry.key}/${level}` : entry.key;
    history.replaceState(null, "", `#${encodeURIComponent(address).replaceAll("%2F", "/")}`);
  }

  /**
   * @param {Entry} entry
   * @returns {ListedLevel[]}
   */
  #listLevels(entry) {
    const { game, progress } = entry;
    if (!game || !progress) return [];
    return game.levels.map(({ id }, index) => {
      const level = index + 1;
      return { level, key: `${entry.key}:${progress.slotOf(level)}`, id, source: game.sourceOf(level), verdict: this.picker.cardOf({ entry, level }).verdict };
    });
  }

  #showEditor() {
    if (!this.panes.shows("edit")) return;
    this.editor.show();
    this.painter.show();
  }
}
