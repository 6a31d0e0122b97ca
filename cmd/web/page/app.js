// Which entry is open, and the drawing of each screen refresh.

import { Aim } from "./aim.js";
import { byId, byIdAs, messageOf, setText } from "./dom.js";
import { Workshop } from "./edit/workshop.js";
import { Picker } from "./library/picker.js";
import { clearNotices, notify } from "./notices.js";
import { Commands } from "./play/commands.js";
import { Controls } from "./play/controls.js";
import { Player } from "./play/player.js";
import { Solver } from "./play/solver.js";
import { bannerOf, showBanner } from "./view/banner.js";
import { Board } from "./view/board.js";
import { setData, showHud } from "./view/hud.js";
import { Inspector } from "./view/inspector.js";
import { Panes } from "./view/panes.js";
import { showTimeline } from "./view/timeline.js";

/** @import { ActionName } from "./actions.js" */
/** @import { Entry } from "./library/entry.js" */
/** @import { Library } from "./library/library.js" */
/** @import { Store } from "./library/store.js" */
/** @import { Scene } from "./view/scene.js" */

const troubles = {
  "": "",
  full: "This browser's storage is full, so your latest work is not being kept. Download it, or remove some of your files.",
  blocked: "This browser blocks storage, so your work lasts only until the page is closed. Download what you want to keep.",
};
const wholeFile = byIdAs("whole-file", HTMLInputElement);

export class App {
  board = new Board();
  controls = new Controls();
  commands = new Commands(this.controls, () => this.#beginAiming());
  panes = new Panes(() => this.#onPane());
  inspector = new Inspector((frame) => this.player.seek(frame));
  workshop = new Workshop({ onEdit: (entry) => this.#onEdit(entry), onBrush: () => this.#beginAiming() });
  aim = new Aim(this);
  solver = new Solver(() => this.player, (answer) => {
    this.player.demonstrate(answer);
    this.showStage();
  });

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
    this.picker = new Picker(library, { pick: (entry) => this.pick(entry), remove: (entry) => this.#remove(entry) });
    library.onChange = () => this.picker.show();
    /** The entry that was chosen. If it does not load, the player is still on the one before. */
    this.current = first;
    first.acceptIfSound();
    this.player = this.#newPlayer(first);
  }

  get painting() {
    return Boolean(this.workshop.brush) && this.panes.shows("edit");
  }

  /** The chosen entry has never loaded, so there is nothing to play. */
  get stranded() {
    return this.current !== this.player.entry;
  }

  /** @returns {Scene} */
  get scene() {
    return (this.painting && this.workshop.scene) || this.player.game;
  }

  /** @param {Entry} entry */
  #newPlayer(entry) {
    return new Player(entry, this.controls, () => this.library.markCleared(this.player.room.summary?.id ?? ""));
  }

  /**
   * Puts an entry on the stage as it is stored, and reports whether it loads.
   * @param {Entry} entry
   */
  open(entry) {
    const before = this.player;
    before.save();
    before.clock.pause();
    this.current = entry;
    this.#markedRoom = undefined;
    history.replaceState(null, "", `#${encodeURIComponent(entry.key)}`);
    try {
      this.player = this.#newPlayer(entry);
    } catch {
      this.solver.forget();
      return false;
    }
    before.close();
    if (before.entry === entry && before.attempt.id === this.player.attempt.id) {
      this.player.messages = before.messages;
      return true;
    }
    this.solver.forget();
    this.inspector.forget();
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

  /**
   * As choose, but the room at which a game was left leads back into that game, unless it has work of its own.
   * @param {Entry} entry
   */
  pick(entry) {
    this.player.save();
    const game = entry.parent;
    const play = game?.playOf(game.summary?.id ?? "");
    const standsHere = game === this.current ? entry === this.player.room : play?.stage === entry.level && !play.over && !entry.hasWork;
    this.choose(game && standsHere ? game : entry);
  }

  showStage() {
    this.workshop.brush = undefined;
    this.commands.aiming = undefined;
    this.#markedRoom = undefined;
    this.panes.showStage();
  }

  /** @param {Entry} entry */
  #remove(entry) {
    if (this.current.root === entry || this.player.entry.root === entry) this.open(this.library.site[0]);
    const act = this.library.remove(entry);
    byId("cards").focus();
    notify(`${entry.title} is removed.`, { good: true, offer: { label: "Undo", act } });
  }

  #onPane() {
    if (this.panes.covering) this.player.clock.pause();
    if (this.panes.shows("rooms")) {
      this.player.save();
      this.#markedRoom = undefined;
    }
    this.#showWorkshop();
  }

  #beginAiming() {
    if (this.painting) this.player.clock.pause();
    this.aim.begin();
    byId("board").focus({ preventScroll: true });
  }

  /**
   * An edit of a room is played in that room, and a game that it is part of waits as it was.
   * @param {Entry} edited
   */
  #onEdit(edited) {
    const { entry, room, attempt } = this.player;
    const changesPlay = edited.isGame && room.document === edited && room.level > 1 && edited.summary?.id !== attempt.id;
    const wanted = this.current.document !== edited ? edited : changesPlay && this.current === entry ? room : this.current;
    if (this.current.isGame && wanted !== this.current) notify("This room is now open on its own. The whole game waits under Rooms.", { good: true });
    if (this.stranded) clearNotices();
    if (!this.open(wanted)) this.open(edited);
  }

  /** Takes in what other tabs have stored. It stores nothing in reply, which could undo their next key. */
  catchUp() {
    this.player.save();
    const changed = this.store.refresh();
    const { key, document } = this.current;
    if (changed.some((name) => name.startsWith(`play:${key}:`) || name === `draft:${document.key}`)) this.open(this.current);
    if (changed.length > 0) this.picker.show();
  }

  /** @param {unknown} error */
  fail(error) {
    this.player.clock.pause();
    notify(messageOf(error));
  }

  /**
   * Moves time on, and draws.
   * @param {number} nowMs
   * @param {number} elapsedMs
   * @param {(action: ActionName) => void} act
   */
  refresh(nowMs, elapsedMs, act) {
    const { player, painting } = this;
    player.advance(elapsedMs);
    const { game, clock, sparks, room } = player;
    if (room !== this.#markedRoom) this.#markRoom(room);
    this.#showWorkshop();
    this.#showTrouble();
    this.solver.enable(!this.stranded && !(this.workshop.faulty && this.panes.shows("edit")));
    setData(document.body, { view: this.stranded ? "none" : painting ? "paint" : player.demo ? "demo" : "play" });
    this.commands.show(game);
    showHud(player, this.commands);
    showBanner(painting ? undefined : bannerOf(player, this.library), game, act);
    showTimeline(game);
    const selected = this.panes.shows("inspect") ? this.inspector.show(game) : undefined;
    const outlined = selected ?? (this.commands.hasSeats && !painting ? game.players[this.commands.seat - 1] : undefined);
    this.board.draw(this.scene, nowMs, { glideMs: clock.glideMs, sparks, outlined, cursor: this.aim.cursor });
  }

  /** @param {Entry} room */
  #markRoom(room) {
    this.#markedRoom = room;
    this.player.save();
    this.picker.markCurrent(this.current, this.stranded ? undefined : room);
  }

  #showWorkshop() {
    if (!this.panes.shows("edit")) return;
    const { document } = this.stranded ? this.current : this.player.room;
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
