// What each screen outside a level says and offers.

import { clamp, counted, element } from "../core/dom.js";
import { Timeline } from "../core/timeline.js";
import { extentOf, tilePx } from "../core/view/scene.js";
import { drawThumbnail, whenInView } from "../core/view/thumbnail.js";
import { legendOf } from "./legend.js";

/** @import { App } from "./app.js" */
/** @import { Item, Screen } from "./menu.js" */
/** @import { SavedGame } from "./saved.js" */

const emblemTiles = { across: 9, down: 7 };
const drawWhenInView = whenInView();

/**
 * @param {App} app
 * @returns {Screen}
 */
export function gamesScreen(app) {
  const { title, games } = app.published;
  return { name: "games", title, items: games.map((listed) => ({ label: listed.title, act: () => app.chooseGame(listed) })) };
}

/**
 * @param {App} app
 * @returns {Screen}
 */
export function titleScreen(app) {
  const { title, game, progress, cover } = app.saved;
  const here = () => app.show(titleScreen(app));
  const back = app.published.games.length > 1 ? () => app.show(gamesScreen(app)) : undefined;
  const canContinue = progress.hasBegun && !progress.finished;
  /** @type {Item[]} */
  const items = [];
  if (canContinue) items.push({ label: "Continue", note: game.levels.length > 1 ? game.nameOf(progress.at) : "", act: () => app.continueGame() });
  items.push({ label: "New game", act: () => (canContinue ? app.show(newGameScreen(app, here)) : app.newGame()) });
  items.push(...levelsItem(app, here));
  if (back) items.push({ label: "Other games", act: back });
  return { name: "title", title, text: bylineOf(app.saved), emblem: emblemOf(cover), items, foot: [legendOf(cover)], back };
}

/**
 * @param {App} app
 * @param {() => void} back
 * @returns {Screen}
 */
function newGameScreen(app, back) {
  const text = app.saved.game.levels.length > 1 ? "Every level goes back to its start. Those that you have reached stay open." : "The game goes back to its start.";
  const items = [{ label: "Start again", act: () => app.newGame() }, { label: "Back", act: back, chosen: true }];
  return { name: "new-game", title: "New game?", text: [text], items, back };
}

/**
 * @param {App} app
 * @param {{atSound?: boolean}} [options] The item for sound has the focus.
 * @returns {Screen}
 */
export function pauseScreen(app, { atSound } = {}) {
  const { timeline } = app.playthrough;
  const resume = () => app.resume();
  const items = [
    { label: "Resume", act: resume },
    ...levelsItem(app, () => app.show(pauseScreen(app))),
    { label: "Sound", note: app.speaker.muted ? "off" : "on", chosen: atSound, act: () => app.toggleSound() },
    { label: "Save a recording", act: () => app.saveRecording() },
    { label: "Title screen", act: () => app.showTitle() },
  ];
  return { name: "pause", title: app.saved.title, text: [timeline.about.help ?? ""], items, foot: [legendOf(timeline)], back: resume };
}

/**
 * @param {App} app
 * @returns {Screen}
 */
export function endingScreen(app) {
  const { title, game } = app.saved;
  const back = () => app.showTitle();
  const items = [
    { label: "Title screen", act: back },
    ...levelsItem(app, () => app.show(endingScreen(app))),
    { label: "Save a recording", act: () => app.saveRecording() },
  ];
  const byline = game.author ? ["\n", ...bylineOf(app.saved)] : [];
  const text = ["Thank you for playing ", element("strong", { dir: "auto" }, title), ...byline];
  return { name: "ending", title: "The End", text, emblem: emblemOf(app.playthrough.timeline), items, back };
}

/**
 * @param {App} app
 * @param {() => void} back
 * @returns {Item[]}
 */
function levelsItem(app, back) {
  return app.saved.progress.reached > 1 ? [{ label: "Levels", act: () => app.show(levelsScreen(app, back)) }] : [];
}

/**
 * @param {App} app
 * @param {() => void} back
 * @returns {Screen}
 */
function levelsScreen(app, back) {
  const { saved } = app;
  const { game, progress, cover } = saved;
  const cards = game.levels.slice(0, progress.reached).map((_, index) => {
    const level = index + 1;
    const picture = element("canvas", { width: 1, height: 1 });
    drawWhenInView(picture, () => Timeline.peek(game.sourceOf(level), (timeline) => drawThumbnail(picture, timeline)));
    const clearing = saved.clearingOf(level);
    const note = clearing && cover.about.turn_based ? counted(clearing.moves, "move") : "";
    return { label: game.nameOf(level), note, picture, done: Boolean(clearing), chosen: level === progress.at, act: () => app.enter(level, { afresh: true }) };
  });
  const text = [`${cards.filter(({ done }) => done).length} of ${game.levels.length} cleared`];
  return { name: "levels", title: "Levels", text, items: [{ label: "Back", act: back }, ...cards], back };
}

/**
 * The author's name leads to their home page, if the game names one on the web.
 * @param {SavedGame} saved
 */
function bylineOf({ game: { author }, cover: { about: { homepage = "" } } }) {
  if (!author) return [];
  const href = /^[a-z][a-z\d+-]*:/i.test(homepage) ? homepage : `https://${homepage}`;
  const isOnTheWeb = /^https?:\/\/[^\s/]+\.[^\s]+$/i.test(href);
  return ["by ", isOnTheWeb ? element("a", { href, target: "_blank", rel: "noopener noreferrer" }, author) : author];
}

/**
 * The tiles around the player.
 * @param {Timeline} timeline
 */
function emblemOf(timeline) {
  const whole = extentOf(timeline);
  /** @type {(focusPx: number, tiles: number, from: number, to: number) => number} */
  const startOf = (focusPx, tiles, from, to) => clamp(Math.round(focusPx / tilePx - (tiles - 1) / 2), from, Math.max(to - tiles, from));
  const left = startOf(timeline.camera.x, emblemTiles.across, whole.left, whole.right);
  const top = startOf(timeline.camera.y, emblemTiles.down, whole.top, whole.bottom);
  const canvas = element("canvas");
  drawThumbnail(canvas, timeline, { left, top, right: Math.min(left + emblemTiles.across, whole.right), bottom: Math.min(top + emblemTiles.down, whole.bottom) });
  return canvas;
}
