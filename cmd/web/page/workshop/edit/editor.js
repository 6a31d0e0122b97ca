// The open file's text, which typing and painting both change, with its undo. It is stored at every change.

import { byId, download, onClick, setText } from "../../core/dom.js";
import { History } from "./history.js";
import { SourceView } from "./source.js";
import { differenceOf } from "./text.js";

/** @import { Entry } from "../library/entry.js" */

const settleMs = 250;
/** A change that takes away more than this keeps the text before it as an earlier version. */
const mostDroppedChars = 200;

export class Editor {
  source = new SourceView((text) => this.type(text));

  #openEntry;
  #onSettled;
  /** @type {WeakMap<Entry, History>} */
  #histories = new WeakMap();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;
  /** @type {{entry: Entry, text: string} | undefined} */
  #shown;

  /**
   * @param {() => Entry} openEntry Settle before it gives another.
   * @param {() => void} onSettled Told when a change has been tried.
   */
  constructor(openEntry, onSettled) {
    this.#openEntry = openEntry;
    this.#onSettled = onSettled;
    onClick("undo-edit", () => this.undo());
    onClick("redo-edit", () => this.redo());
    onClick("save", () => {
      this.settle();
      download(this.#entry.fileName, this.#entry.text);
    });
  }

  get #entry() {
    return this.#openEntry();
  }

  get #history() {
    const history = this.#histories.get(this.#entry) ?? new History();
    this.#histories.set(this.#entry, history);
    return history;
  }

  /** Keys have been typed that are still to be tried. */
  get isTyping() {
    return this.#settling !== undefined;
  }

  /**
   * Changes the text. All the changes up to the next settle are one step of undo.
   * @param {string} text
   */
  change(text) {
    const entry = this.#entry;
    if (text === entry.text) return;
    if (!entry.isUntried) this.#history.note(entry.text);
    entry.change(text);
  }

  /**
   * Changes the text, and settles it once the keys rest.
   * @param {string} text
   */
  type(text) {
    const { start, end } = differenceOf(this.#entry.text, text);
    if (end - start > mostDroppedChars || end - start === this.#entry.text.length) this.keepVersion();
    this.change(text);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.settle(), settleMs);
    byId("edit-pane").ariaBusy = "true";
  }

  /**
   * Changes the text, as a step of its own.
   * @param {string} text
   */
  replace(text) {
    this.settle();
    this.change(text);
    this.settle();
  }

  /** Puts the changed text in play, if it loads. */
  settle() {
    clearTimeout(this.#settling);
    this.#settling = undefined;
    byId("edit-pane").ariaBusy = "false";
    if (!this.#entry.isUntried) return;
    this.#entry.settle();
    this.#onSettled();
  }

  /** Makes sure that the present text can be had again, even after a reload. */
  keepVersion() {
    if (this.#entry.isEdited) this.#entry.versions.keep(this.#entry.text);
  }

  undo() {
    this.#travel((history, text) => history.undo(text));
  }

  redo() {
    this.#travel((history, text) => history.redo(text));
  }

  /** @param {(history: History, present: string) => string} move */
  #travel(move) {
    this.settle();
    const [entry, history] = [this.#entry, this.#history];
    const cameByHistory = history.hasLedTo(entry.text);
    const text = move(history, entry.text);
    if (text === entry.text) return;
    if (!cameByHistory) this.keepVersion();
    entry.change(text);
    this.settle();
  }

  show() {
    const entry = this.#entry;
    const { text } = entry;
    byId("undo-edit").ariaDisabled = String(!this.#history.canUndo);
    byId("redo-edit").ariaDisabled = String(!this.#history.canRedo);
    this.source.text = text;
    if (entry.isUntried || (this.#shown?.entry === entry && this.#shown.text === text)) return;
    if (this.#shown?.entry !== entry) this.source.toTop();
    this.#shown = { entry, text };
    this.source.showFaults(entry.faults);
    setText(byId("file-name"), entry.fileName);
  }
}
