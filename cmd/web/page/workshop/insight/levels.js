// A verdict on each level of the open game, on its card, and what the edits have done to them.

import { byId, onClick, setData, setText } from "../../core/dom.js";
import { VerdictHistory } from "./history.js";
import { Recent } from "./questions.js";
import { Search } from "./search.js";
import { briefly } from "./words.js";

/** @import { App, ListedLevel } from "../app.js" */
/** @import { Damage } from "./history.js" */

const mostNamed = 5;

export class LevelVerdicts {
  /**
   * By the level's key.
   * @type {Map<string, VerdictHistory>}
   */
  #histories = new Map();
  /** @type {Recent<Search>} */
  #searches = new Recent(500);
  /** @type {(ListedLevel & {history: VerdictHistory})[]} */
  #levels = [];
  /** @type {ListedLevel[] | undefined} */
  #listed;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    onClick("accept-damage", () => this.#levels.forEach(({ history }) => (history.earlier = [])));
  }

  /** In the order of the levels. Each is about its level with nothing carried into it. */
  get searches() {
    return this.#levels.map(({ history }) => history.search);
  }

  /** Those of the levels' earlier versions. An edit may come before the first of them has its answer. */
  get earlierSearches() {
    return this.#levels.flatMap(({ history }) => history.earlier);
  }

  /** @param {ListedLevel[]} listed The levels as the text in play has them. */
  follow(listed) {
    if (listed === this.#listed) return;
    for (const { verdict } of this.#levels) showOnCard(verdict, "", "");
    this.#listed = listed;
    this.#levels = listed.map((level) => ({ ...level, history: this.#historyOf(level) }));
  }

  /** @param {ListedLevel} listed */
  #historyOf({ key, id, level, source }) {
    const before = this.#histories.get(key);
    if (id && before?.id === id) return before;
    const makeSearch = () => new Search({ source, input: "" }, this.knownSolutionsOf(key, level));
    const search = id ? this.#searches.get(id, makeSearch) : makeSearch(); // A level with a fault has no id.
    const history = before ?? new VerdictHistory(id, search);
    history.follow(id, search);
    this.#histories.set(key, history);
    return history;
  }

  /**
   * Returns what gives the scripts that may clear a level: the site's, an earlier version's, and the visitor's own.
   * @param {string} key
   * @param {number} level
   */
  knownSolutionsOf(key, level) {
    const { library, entry, entry: { progress } } = this.#app;
    const listed = library.listed.solutionOf(entry, level);
    return () => {
      const played = progress?.playsOf(level).find(({ cleared }) => cleared)?.input;
      return [listed, this.#histories.get(key)?.earlierSolution, played].filter((script) => script !== undefined);
    };
  }

  /** @param {boolean} isCurrent The verdicts are about the text on screen. Otherwise none is shown. */
  show(isCurrent) {
    const { panes, playthrough: { game } } = this.#app;
    const levels = this.#levels.map(({ level, verdict, history }) => ({ level, verdict, search: history.search, damage: isCurrent ? history.damage : undefined }));
    for (const { level, verdict, search, damage } of panes.shows("levels") ? levels : []) {
      if (isCurrent) showOnCard(verdict, briefly(search, damage, game.carries && level > 1), damage?.harm ?? search.verdict?.status ?? "open");
      else showOnCard(verdict, "–", "open");
    }
    const news = damageInWords(levels, game.isGame);
    byId("damage").hidden = !news;
    setText(byId("damage-text"), news);
  }
}

/**
 * @param {HTMLElement} place
 * @param {string} text
 * @param {string} tone
 */
function showOnCard(place, text, tone) {
  setText(place, text);
  setData(place, { tone });
}

/**
 * @param {{level: number, damage: Damage | undefined}[]} levels
 * @param {boolean} isGame
 */
function damageInWords(levels, isGame) {
  const deeds = /** @type {const} */ ([["broken", "broke"], ["shortened", "shortened"]]).flatMap(([harm, verb]) => {
    const harmed = levels.filter(({ damage }) => damage?.harm === harm).map(({ level }) => String(level));
    if (harmed.length === 0) return [];
    if (!isGame) return [`${verb} this level`];
    if (harmed.length > mostNamed) return [`${verb} ${harmed.length} levels`];
    return [`${verb} ${harmed.length === 1 ? "level" : "levels"} ${new Intl.ListFormat("en-GB").format(harmed)}`];
  });
  return deeds.length > 0 ? `Your edits ${deeds.join(", and ")}.` : "";
}
