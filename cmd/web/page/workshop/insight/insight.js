// Live analysis: decides what the workers are asked about the open game, and shows the open level's verdict.

import { byId, byIdAs, onClick, setData, setText } from "../../core/dom.js";
import { findMechanics, positionOf } from "./jobs.js";
import { LevelVerdicts } from "./levels.js";
import { LossFinder } from "./loss.js";
import { MechanicsView } from "./mechanics.js";
import { Outlook } from "./outlook.js";
import { Recent, Workers } from "./questions.js";
import { Search } from "./search.js";
import { Suggestions } from "./suggestions.js";
import { inFull } from "./words.js";

/** @import { Timeline } from "../../core/timeline.js" */
/** @import { Analysis } from "../../puzzleroom/puzzleroom.js" */
/** @import { App, ListedLevel } from "../app.js" */
/** @import { Question } from "./questions.js" */

/**
 * @typedef {object} OpenLevel
 * @property {Timeline} attempt
 * @property {Search} asWritten With nothing carried into it, as on its card.
 * @property {Search} asPlayed From where its timeline begins, which may be a snapshot, or have things that were carried in.
 * @property {Question<Analysis>} [mechanics]
 */

const hiddenKey = "analysis-hidden";
const switcher = byIdAs("analysis-on", HTMLInputElement);
/** @type {ListedLevel[]} */
const noLevels = [];

export class Insight {
  #app;
  #workers = new Workers();
  #levels;
  #lossFinder;
  #outlook;
  #mechanicsView;
  #suggestions;
  /** @type {Recent<Question<Analysis>>} */
  #mechanics = new Recent(20);
  /** @type {OpenLevel | undefined} */
  #open;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#levels = new LevelVerdicts(app);
    this.#suggestions = new Suggestions(app);
    this.#lossFinder = new LossFinder((frame) => {
      app.playthrough.seek(frame);
      app.showStage();
    });
    this.#outlook = new Outlook((script) => this.#watch(script, app.playthrough.timeline.frame));
    this.#mechanicsView = new MechanicsView({ showLine: (line) => app.showLine(line), watch: (script) => this.#watch(script) });
    switcher.addEventListener("change", () => app.store.set(hiddenKey, !switcher.checked || undefined));
    onClick("watch-shortest", () => this.#watch(this.#open?.asPlayed.verdict?.input ?? ""));
    onClick("look-harder", () => this.#open?.asPlayed.lookHarder());
    onClick("stop-looking", () => this.#open?.asPlayed.stopLookingHarder());
  }

  /** The board shows the level as it is written, with the suggestions on it. */
  get isSuggesting() {
    return this.#suggestions.isShown;
  }

  stopSuggesting() {
    this.#suggestions.isShown = false;
  }

  /** Of the try on screen. */
  get lostFrames() {
    return this.#lossFinder.lostFrames;
  }

  /**
   * @param {string} script
   * @param {number} [from]
   */
  #watch(script, from = this.#app.playthrough.timeline.first) {
    this.#app.playthrough.demonstrate(from, script);
    this.#app.showStage();
  }

  refresh() {
    const { store, panes, isFaulty, levels, playthrough } = this.#app;
    const isOn = !store.get(hiddenKey);
    switcher.checked = isOn;
    if (!isOn || !panes.shows("analysis")) this.stopSuggesting();
    setData(document.body, { analysis: !isOn ? "hidden" : isFaulty ? "waiting" : this.isSuggesting ? "suggesting" : "shown" });
    this.#levels.follow(isOn ? levels : noLevels);
    this.#levels.show(!isFaulty);
    const open = isOn && !isFaulty ? this.#followOpenLevel() : undefined;
    this.#showVerdict(open?.asPlayed);
    if (panes.shows("analysis") && !isFaulty) this.#mechanicsView.showLastMove(playthrough.timeline);

    const ofLoss = this.#lossFinder.refresh(open && !playthrough.demo ? playthrough.attempt : undefined, open?.asPlayed.verdict);
    const ofSuggestions = this.#suggestions.refresh(open?.asWritten);
    this.#workers.workOn(open ? this.#inOrder(open, [...ofSuggestions, ...ofLoss]) : []);
  }

  /**
   * Puts the open level first. Of the others, each gets a quick look before any gets a long one.
   * @param {OpenLevel} open
   * @param {Question<unknown>[]} ofBoard
   */
  #inOrder(open, ofBoard) {
    const ofPane = this.#app.panes.shows("analysis") && !this.isSuggesting ? this.#refreshPane(open) : [];
    const { searches, earlierSearches } = this.#levels;
    const others = [open.asWritten, ...searches.filter(({ verdict }) => !verdict), ...searches, ...earlierSearches];
    return [open.asPlayed.question, ...ofBoard, ...ofPane, ...others.map(({ question }) => question)];
  }

  #followOpenLevel() {
    const { levels, playthrough: { attempt, level } } = this.#app;
    const asWritten = this.#levels.searches[level - 1];
    if (this.#open?.attempt !== attempt || this.#open.asWritten !== asWritten) {
      const { source, key } = levels[level - 1];
      const isAsWritten = "room" in attempt.source && attempt.source.room === source.room && attempt.source.level === source.level;
      const asPlayed = isAsWritten ? asWritten : new Search(positionOf(attempt, attempt.first), this.#levels.knownSolutionsOf(key, level));
      this.#open = { attempt, asWritten, asPlayed };
    }
    if (attempt.cleared) for (const search of [asWritten, this.#open.asPlayed]) search.noteCleared();
    return this.#open;
  }

  /** @param {Search | undefined} search */
  #showVerdict(search) {
    const { entry, playthrough: { isCutOff } } = this.#app;
    const whyNone = entry.isUntried ? "Checking…" : "The text has a fault, so there is no verdict.";
    const isUnsolvable = search?.verdict?.status === "unsolvable";
    setText(byId("verdict-text"), search ? inFull(search, isCutOff && isUnsolvable ? " with nothing carried in" : "") : whyNone);
    setData(byId("verdict"), { tone: search?.verdict?.status ?? "open" });
    byId("verdict").ariaBusy = String(search ? !search.isOver : entry.isUntried);
    byId("watch-shortest").hidden = search?.verdict?.status !== "solved";
    byId("look-harder").hidden = !search?.canLookHarder;
    byId("stop-looking").hidden = !search?.isLookingHarder;
  }

  /**
   * Returns the questions that the pane wants answered.
   * @param {OpenLevel} open
   */
  #refreshPane(open) {
    const { attempt, asPlayed, asPlayed: { verdict } } = open;
    if (verdict && !open.mechanics) {
      // A rule is known by its line, so these answers belong to the file's whole text.
      const start = positionOf(attempt, attempt.first);
      open.mechanics = this.#mechanics.get(JSON.stringify(start), () => ({ job: (ask) => findMechanics(ask, start, verdict) }));
    }
    const mechanics = open.mechanics ?? asPlayed.question;
    this.#mechanicsView.showFindings(mechanics);
    const fromHere = this.#outlook.refresh(this.#app.playthrough.timeline, asPlayed);
    return [...fromHere.map(({ question }) => question), mechanics];
  }
}
