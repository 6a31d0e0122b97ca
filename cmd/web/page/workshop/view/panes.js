// The panes beside the stage. On a narrow screen they are a sheet, which is closed while one plays.

import { byId, onClick } from "../../core/dom.js";
import { rove } from "../../core/view/rove.js";

/** @typedef {"levels" | "edit" | "analysis" | "inspect" | "help"} Pane */

const narrow = matchMedia("(max-width: 940px)");

export class Panes {
  /** @type {Pane} */
  #pane = "levels";
  #sheetOpen = false;

  /** @param {() => void} onShow */
  constructor(onShow) {
    this.onShow = onShow;
    rove(byId("tabs"));
    for (const pane of /** @type {Pane[]} */ (["levels", "edit", "analysis", "inspect", "help"])) onClick(`${pane}-tab`, () => this.show(pane));
    onClick("to-levels", () => {
      this.show("levels");
      byId("levels-tab").focus();
    });
    onClick("close-sheet", () => this.showStage());
  }

  /** Whether the sheet covers the controls. */
  get covering() {
    return narrow.matches && this.#sheetOpen;
  }

  /** @param {Pane} pane */
  shows(pane) {
    return this.#pane === pane && (this.#sheetOpen || !narrow.matches);
  }

  /** @param {Pane} pane */
  show(pane) {
    this.#pane = pane;
    this.#sheetOpen = true;
    this.#update();
    this.onShow();
  }

  /** Gives the stage the screen and the keys. */
  showStage() {
    this.#sheetOpen = false;
    this.#update();
    byId("board").focus({ preventScroll: true });
  }

  #update() {
    Object.assign(document.body.dataset, { pane: this.#pane, sheet: this.#sheetOpen ? "open" : "closed" });
    for (const tab of byId("tabs").querySelectorAll("button")) {
      const selected = tab.id === `${this.#pane}-tab`;
      tab.ariaSelected = String(selected);
      byId(tab.id.replace("tab", "pane")).hidden = !selected;
    }
  }
}
