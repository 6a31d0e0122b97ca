// Which entry is open, and the drawing of each screen refresh.

import { byId, byIdAs, messageOf, setData, setText } from "../core/dom.js";
import { Commands } from "../core/input/commands.js";
import { Controls } from "../core/input/controls.js";
import { Playthrough } from "../core/playthrough.js";
import { Speaker } from "../core/sound/speaker.js";
import { showBanner } from "../core/view/banner.js";
import { Board } from "../core/view/board.js";
import { Aim } from "./aim.js";
import { Workshop } from "./edit/workshop.js";
import { Picker } from "./library/picker.js";
import { clearNotices, notify } from "./notices.js";
import { Solver } from "./solver.js";
import { workshopBannerOf } from "./view/banner.js";
import { showHud } from "./view/hud.js";
import { Inspector } from "./view/inspector.js";
import { Panes } from "./view/panes.js";
import { showScrubber } from "./view/scrubber.js";

/** @import { Entrance } from "../core/playthrough.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Scene } from "../core/view/scene.js" */
/** @import { Entry } from "./library/entry.js" */
/** @import { Library } from "./library/library.js" */

const troubles = {
  "": "",
  full: "This browser's storage is full, so your latest work is not being kept. Download it, or remove some of your files.",
  blocked: "This browser blocks storage, so your work lasts only until the page is closed. Download what you want to keep.",
};
const wholeFile = byIdAs("whole-file", HTMLInputElement);
const largestTileCssPx = 80;

export class App {
  board = new Board(largestTileCssPx);
  controls = new Controls();
  commands = new Commands(this.controls, () => this.playthrough);
  panes = new Panes(() => this.#onPane());
  inspector = new Inspector((frame) => this.playthrough.seek(frame));
  workshop = new Workshop({ onEdit: (entry) => this.#onEdit(entry), onBrush: () => this.#beginPainting() });
  aim = new Aim(this);
  solver = new Solver(() => this.playthrough.timeline, ({ from, script }) => {
    this.playthrough.demonstrate(from, script);
    this.showStage();
  });
  /**
   * The entry that was chosen, if it has never loaded. The playthrough is then still of the one before.
   * @type {Entry | undefined}
   */
  stranded;

  /** @type {Entry | undefined} */
  #markedRoom;
  #troubleShown = "";

  /**
   * @param {Store} store
   * @param {Library} library
   * @param {Entry} first It must load.
   */
  constructor(store, library, first) {
    this.store = store;
    this.library = library;
    this.speaker = new Speaker(store);
    this.picker = new Picker(library, { pick: (entry) => this.choose(entry), remove: (entry) => this.#remove(entry) });
    library.onChange = () => this.picker.show();
    first.acceptIfSound();
    /** The entry whose game is being played. */
    this.played = first;
    this.playthrough = this.#newPlaythrough(first);
  }

  /** In a game, the room that is open. Otherwise the played entry itself. */
  get room() {
    return this.played.rooms[this.playthrough.level - 1] ?? this.played;
  }

  get current() {
    return this.stranded ?? this.room;
  }

  get painting() {
    return Boolean(this.workshop.brush) && this.panes.shows("edit");
  }

  /** @returns {Scene} */
  get scene() {
    return (this.painting && this.workshop.scene) || this.playthrough.timeline;
  }

  /**
   * @param {Entry} entry
   * @param {Entrance} [entrance]
   */
  #newPlaythrough(entry, entrance) {
    const { game, progress } = entry.playedIn.open();
    const level = entry.playedIn === entry ? progress.at : Math.min(entry.level, game.levels.length);
    const playthrough = new Playthrough({ game, progress, controls: this.controls, speaker: this.speaker }, level, entrance);
    playthrough.onCleared = () => this.library.markCleared(game.levels[playthrough.level - 1].id);
    return playthrough;
  }

  /**
   * Puts an entry on the stage as it is stored, and reports whether it loads.
   * @param {Entry} entry
   * @param {Entrance} [entrance]
   */
  open(entry, entrance) {
    const before = this.playthrough;
    before.save();
    before.clock.pause();
    this.#markedRoom = undefined;
    this.solver.forget();
    try {
      this.playthrough = this.#newPlaythrough(entry, entrance);
    } catch {
      this.stranded = entry;
      return false;
    }
    before.close();
    this.stranded = undefined;
    this.played = entry.playedIn;
    return true;
  }

  /** @param {Entry} entry */
  choose(entry) {
    clearNotices();
    wholeFile.checked = false;
    entry.document.acceptIfSound(); // It may have been left before the last keys were tried.
    if (this.open(entry)) return this.showStage();
    this.panes.show("edit");
    notify(`${entry.original.name} does not load. The editor lists its faults.`);
  }

  showStage() {
    this.workshop.brush = undefined;
    this.commands.aiming = undefined;
    this.#markedRoom = undefined;
    this.panes.showStage();
  }

  /** @param {Entry} entry */
  #remove(entry) {
    if (this.current.root === entry || this.played.root === entry) this.open(this.library.site[0]);
    const act = this.library.remove(entry);
    byId("cards").focus();
    notify(`${entry.title} is removed.`, { good: true, offer: { label: "Undo", act } });
  }

  #onPane() {
    if (this.panes.covering) this.playthrough.clock.pause();
    if (this.panes.shows("rooms")) {
      this.playthrough.save();
      this.#markedRoom = undefined;
    }
    this.#showWorkshop();
  }

  #beginPainting() {
    this.playthrough.clock.pause();
    this.aim.begin();
    byId("board").focus({ preventScroll: true });
  }

  /** @param {Entry} edited */
  #onEdit(edited) {
    if (this.stranded) clearNotices();
    // The level follows its slot, even if the edit moved it.
    this.open(edited.isGame ? edited : this.current, { quietly: true });
  }

  /** Takes in what other tabs have stored. It stores nothing in reply, which could undo their next key. */
  catchUp() {
    this.playthrough.save();
    const { progress, level } = this.playthrough;
    const presentBefore = progress.presentOf(level)?.key;
    const changed = this.store.refresh();
    const isReplayed = progress.presentOf(level)?.key !== presentBefore;
    if (isReplayed || changed.includes(`draft:${this.current.document.key}`)) this.open(this.current, { quietly: true });
    if (changed.length > 0) this.picker.show();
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
    const { playthrough, painting, commands } = this;
    playthrough.advance(elapsedMs);
    const { timeline, clock, sparks } = playthrough;
    if (this.current !== this.#markedRoom) this.#markRoom();
    this.#showWorkshop();
    this.#showTrouble();
    this.solver.enable(!this.stranded && !(this.workshop.faulty && this.panes.shows("edit")));
    setData(document.body, { view: this.stranded ? "none" : painting ? "paint" : playthrough.demo ? "demo" : "play" });
    showHud(this);
    showBanner(painting ? undefined : workshopBannerOf(this), timeline, act);
    showScrubber(timeline);
    const selected = this.panes.shows("inspect") ? this.inspector.show(timeline) : undefined;
    const outlined = selected ?? (commands.hasSeats && !painting ? timeline.players[commands.seat - 1] : undefined);
    this.board.draw(this.scene, nowMs, { glideMs: clock.glideMs, sparks, outlined, cursor: this.aim.cursor });
  }

  #markRoom() {
    const { current } = this;
    this.#markedRoom = current;
    this.playthrough.save();
    history.replaceState(null, "", `#${encodeURIComponent(current.key)}`);
    this.picker.markCurrent(current);
  }

  #showWorkshop() {
    if (!this.panes.shows("edit")) return;
    const { document } = this.current;
    byId("whole-file-label").hidden = !document.parent;
    this.workshop.follow(wholeFile.checked ? document.root : document);
    setText(byId("brush-name"), this.workshop.brush?.name ?? "");
  }

  #showTrouble() {
    const { trouble } = this.store;
    if (trouble === this.#troubleShown) return;
    this.#troubleShown = trouble;
    byId("storage").hidden = !trouble;
    setText(byId("storage-text"), troubles[trouble]);
  }
}
