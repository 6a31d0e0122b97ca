// Whether the level can still be won from the frame on screen.

import { byId, onClick, setText } from "../../core/dom.js";
import { positionOf } from "./jobs.js";
import { Search } from "./search.js";
import { inFull } from "./words.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { State } from "../../puzzleroom/puzzleroom.js" */

/** A position that is left again sooner than this is not worth a worker. */
const pauseMs = 300;

export class Outlook {
  /** @type {{state: State, search: Search, sinceMs: number} | undefined} */
  #asked;

  /** @param {(script: string) => void} watch Plays a script from the frame on screen. */
  constructor(watch) {
    onClick("watch-from-here", () => watch(this.#asked?.search.verdict?.input ?? ""));
  }

  /**
   * Returns the searches that it wants.
   * @param {Timeline} timeline
   * @param {Search} fromStart
   */
  refresh(timeline, fromStart) {
    const { state, frame, first, cleared } = timeline;
    if (state !== this.#asked?.state) {
      const search = frame === first ? fromStart : new Search(positionOf(timeline, frame));
      this.#asked = { state, search, sinceMs: performance.now() };
    }
    const { search, sinceMs } = this.#asked;
    setText(byId("outlook-text"), cleared ? "The level is cleared." : inFull(search, " from here"));
    byId("watch-from-here").hidden = cleared || search.verdict?.status !== "solved";
    return cleared || performance.now() - sinceMs < pauseMs ? [] : [search];
  }
}
