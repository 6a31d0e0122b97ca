// The lists from which earlier work is brought back: plays, versions of the text, and removed files.

import { counted, secondsOf } from "../../core/dom.js";
import { savedAtMs } from "../../core/progress.js";
import { framesIn } from "../../core/script.js";
import { differenceOf, lineAt } from "../edit/text.js";
import { offerList } from "../view/list.js";

/** @import { Playthrough } from "../../core/playthrough.js" */
/** @import { App } from "../app.js" */

/** @param {number} ms */
const timeOf = (ms) => new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * Returns the open level's plays but for its present one, and then those of levels that the game no longer has.
 * @param {Playthrough} playthrough
 */
export function earlierPlaysOf({ progress, level }) {
  const present = progress.presentOf(level);
  return [...progress.playsOf(level), ...progress.strayPlays].filter((play) => play !== present && play.input);
}

/** @param {App} app */
export function offerPlays(app) {
  app.putAway();
  const { progress, level, attempt } = app.playthrough;
  const stray = new Set(progress.strayPlays);
  const items = earlierPlaysOf(app.playthrough).map((play) => {
    const origin = stray.has(play) ? "In a level that was removed · " : progress.isCurrent(level, play) ? "" : "Before an edit · ";
    const act = () => {
      app.playthrough.open(level, { play, quietly: true });
      app.showStage();
    };
    const length = attempt.about.turn_based ? counted(play.moves, "move") : secondsOf(framesIn(play.input));
    return { label: length + (play.cleared ? ", cleared" : ""), detail: origin + timeOf(savedAtMs(play)), act };
  });
  offerList("Earlier plays", "The one that you choose is played on the level as it is now. Your present play joins this list.", items);
}

/** @param {App} app */
export function offerVersions(app) {
  app.putAway();
  const { entry, editor } = app;
  const kept = entry.versions.all.map(({ text, keptAtMs }) => ({ text, label: timeOf(keptAtMs) }));
  const others = [...kept, { text: entry.original.text, label: "The original" }].filter(({ text }) => text !== entry.text);
  const items = others.map(({ text, label }) => {
    const { start, insert } = differenceOf(entry.text, text);
    const [first, last] = [lineAt(text, start), lineAt(text, start + insert.length)];
    const act = () => {
      editor.keepVersion();
      editor.replace(text);
    };
    return { label, detail: first === last ? `Differs in line ${first}` : `Differs between lines ${first} and ${last}`, act };
  });
  const lead = "The one that you choose becomes the file's text. The present text joins this list.";
  offerList("Earlier versions", items.length > 0 ? lead : "There are none. This file is as it began.", items);
}

/** @param {App} app */
export function offerRemoved(app) {
  const items = app.library.removed.map((entry) => {
    const deleteForGood = () => {
      if (confirm(`Delete ${entry.title} for good, with all its edits and plays?`)) entry.deleteForGood();
      app.picker.show();
    };
    return { label: entry.title, detail: entry.fileName, act: () => app.choose(entry), other: { label: "Delete", act: deleteForGood } };
  });
  offerList("Removed files", "Choose one to bring it back, with its edits and plays. Deleting one frees its storage.", items);
}
