// Brings what earlier releases stored into today's records. testdata/v2/workshop has a frozen sample.
//
//   draft:ROOM            the text of one room of a game, apart from the game's own
//   draft:KEY             as today, but with `reverted`, the text that Revert had thrown away
//   play:ADDRESS:ID       the play of one room, or a run through a whole game, on the version with that id
//   puzzleroom.cleared    the ids of cleared rooms, in one list with no prefix

import { clamp } from "../../core/dom.js";
import { playsIn } from "../../core/game.js";
import { Progress } from "../../core/progress.js";
import { partOf, runsOf } from "../../core/script.js";
import { parsed } from "../../core/store.js";
import { faultsOf, Timeline } from "../../core/timeline.js";
import { parse, spread, withValue } from "../edit/json.js";
import { levelInConverted, levelInJson, levelTextOf } from "../edit/leveltext.js";

/** @import { Store } from "../../core/store.js" */
/** @import { Play, Source } from "../../core/timeline.js" */
/** @import { Entry, Place } from "./entry.js" */
/** @import { Library } from "./library.js" */

/** @typedef {{text: string, good?: string, reverted?: string}} OldDraft */
/** @typedef {{input: string, frame: number, replaced?: OldPlay}} OldPlay */
/** @typedef {{entry: Entry, level?: number}} Target */
/** @typedef {{level: number, id: string, play: Play}} Part One level's part of an old play. */

/**
 * Records of files that this site does not list now are left for a visit on which it does.
 * @param {Store} store
 * @param {Library} library
 */
export function migrate(store, library) {
  for (const id of clearedInOneList()) store.set(`cleared:${id}`, true);
  /** @type {Map<string, OldDraft>} */
  const drafts = recordsOf(store, "draft:", "text");
  /** @type {Map<string, OldPlay>} */
  const plays = recordsOf(store, "play:", "input");
  const { targets, spent } = migrateDrafts(drafts, library);

  // Of two plays of one level, the later to be kept is the present one: the run's, unless the room was the last thing open.
  const oldPlays = [...plays].flatMap(([key, play]) => {
    const [, address = "", id = ""] = /^(.*):(\w+)$/.exec(key) ?? [];
    const target = targets.get(address) ?? library.find(address);
    if (!target?.entry.game) return [];
    spent.push(`play:${key}`);
    const rank = address === store.get("last") ? 3 : target.level ? 1 : 2;
    const versions = versionsOf(target, drafts.get(address), drafts.get(target.entry.key));
    return [{ target, id, versions, play, rank }, ...(play.replaced ? [{ target, id, versions, play: play.replaced, rank: 0 }] : [])];
  });
  for (const { target, id, versions, play, rank } of oldPlays.sort((a, b) => a.rank - b.rank)) {
    const parts = partsOf(play, id, target, versions);
    for (const part of parts) keepPart(store, target.entry, part);
    if (rank > 1) target.entry.progress?.standAt((parts.findLast((part) => part.play.frame >= 0) ?? parts[0]).level);
  }
  // If the storage is full, the old records are all that a reload would find.
  if (!store.hasUnsaved) for (const key of spent) store.set(key, undefined);
}

/** @returns {unknown[]} */
function clearedInOneList() {
  try {
    return [...(parsed(localStorage.getItem("puzzleroom.cleared")) ?? [])];
  } catch {
    return [];
  }
}

/**
 * @template T
 * @param {Store} store
 * @param {string} prefix
 * @param {string} field A record without this text is damaged, and is passed over.
 * @returns {Map<string, T>}
 */
function recordsOf(store, prefix, field) {
  const keys = store.keysFrom(prefix).filter((key) => typeof (/** @type {Record<string, unknown> | undefined} */ (store.get(key))?.[field]) === "string");
  return new Map(keys.sort().map((key) => [key.slice(prefix.length), /** @type {T} */ (store.get(key))]));
}

/**
 * Returns where each room's text has gone, and the keys of the records that are no longer needed.
 * @param {Map<string, OldDraft>} drafts
 * @param {Library} library
 */
function migrateDrafts(drafts, library) {
  /** @type {Map<string, Target>} */
  const targets = new Map();
  /** @type {string[]} */
  const spent = [];
  /** @type {(Place & {room: string})[]} */
  const setAside = [];
  for (const [address, { text, good, reverted }] of drafts) {
    const { entry, level } = library.find(address) ?? {};
    if (entry && !level && reverted !== undefined) entry.versions.keep(reverted);
    if (!entry || !level) continue;
    const room = good === undefined || faultsOf({ room: text }).length === 0 ? text : good;
    const target = putInGame(entry, level, room) ? { entry, level } : { entry: addAlone(library, address, room), level: 1 };
    targets.set(address, target);
    spent.push(`draft:${address}`);
    for (const other of [reverted, text]) if (other !== undefined && other !== room) setAside.push({ ...target, room: other });
  }
  // A half-typed room would keep its whole game from loading, so it becomes an earlier version.
  for (const { entry, level, room } of setAside) entry.versions.keep(jsonLevelOf(entry, level)?.put(room) ?? room);
  return { targets, spent };
}

/**
 * @param {Library} library
 * @param {string} address
 * @param {string} text
 */
function addAlone(library, address, text) {
  const title = Timeline.peek({ room: text }, (timeline) => timeline.title) || address;
  return library.add({ name: "room.room.json", title, kind: "room", text, made: true });
}

/**
 * @param {Entry} entry
 * @param {number} level
 */
const jsonLevelOf = ({ text, original: { name } }, level) => levelInJson(text, level) ?? levelInConverted({ name, room: text }, level);

/**
 * Makes a room's text that of a level, and reports whether the game still has that level.
 * @param {Entry} entry
 * @param {number} level
 * @param {string} room
 */
function putInGame(entry, level, room) {
  const { game, text: before } = entry;
  const ownText = game && before === entry.goodText && Timeline.peek(game.sourceOf(level), ({ about }) => spread(about.room));
  if (!ownText) return false;
  const id = Timeline.peek({ room }, ({ about }) => about.room_id);
  // A collection stays one if only the map was changed, and it can hold that map.
  const isOnlyMap = withValue(ownText, ["map"], parse(room)?.at(["map"])?.value ?? []) === room;
  const ways = [isOnlyMap ? levelTextOf(entry, level) : undefined, jsonLevelOf(entry, level)];
  const text = ways.map((way) => way?.put(room)).find((made) => made && entry.gameOf(made)?.levels[level - 1]?.id === id);
  if (!text) return false;
  if (entry.isEdited && game.levels[level - 1].id !== entry.uneditedGame?.levels[level - 1]?.id) entry.versions.keep(before);
  entry.change(text);
  entry.settle();
  return true;
}

/**
 * Returns all that a play at an address may have been made on.
 * @param {Target} target
 * @param {OldDraft | undefined} ownDraft
 * @param {OldDraft | undefined} fileDraft
 * @returns {Source[]}
 */
function versionsOf({ entry: { original }, level }, ownDraft, fileDraft) {
  /** @param {OldDraft | undefined} draft */
  const textsOf = (draft) => [draft?.text, draft?.good, draft?.reverted].filter((text) => text !== undefined);
  const { name, replay } = original;
  const files = [...textsOf(fileDraft), original.text].map((room) => ({ name, room, level: level ?? original.level }));
  return [...(level ? textsOf(ownDraft) : replay ? [replay] : []).map((room) => ({ room })), ...files];
}

/**
 * Cuts an old play into one for each level. A part's frame is below 0 if the play's present came before that level.
 * @param {OldPlay} old
 * @param {string} id
 * @param {Target} target
 * @param {Source[]} versions
 * @returns {Part[]}
 */
function partsOf({ input, frame }, id, { entry, level }, versions) {
  const played = versions.find((source) => Timeline.peek(source, ({ about }) => about.room_id) === id);
  const isRun = !level && entry.game?.isGame;
  // A run through a version that is gone still clears the levels that have not changed.
  const source = played ?? (isRun ? entry.game?.source : undefined);
  const { first = 0, cuts = [] } = (source && Timeline.peek(source, (timeline) => tryCutting(timeline, input))) ?? {};
  const levels = isRun && source ? entry.gameOf(source.room === entry.original.replay ? entry.original.text : source.room)?.levels : undefined;
  const moves = runsOf(input).reduce((sum, run) => sum + (run.batch === "wait" ? 0 : run.frames), 0);
  const whole = [{ level: 1, play: { input, frame: Infinity, moves, cleared: false } }];

  let start = 0;
  return (cuts.length > 0 ? cuts : whole).map((cut, index, all) => {
    const isAstray = !played && index === all.length - 1;
    const partId = (!isAstray && levels?.[cut.level - 1].id) || id;
    const play = { ...cut.play, frame: Math.min(frame - first - start, cut.play.frame), ...(isAstray && { input: partOf(input, start) }) };
    start += cut.play.frame + 1;
    const moved = isRun && entry.game?.levels[cut.level - 1]?.id !== partId ? entry.game?.levels.findIndex((other) => other.id === partId) : -1;
    return { level: clamp((moved ?? -1) + 1 || (level ?? cut.level), 1, entry.places.length), id: partId, play };
  });
}

/**
 * @param {Timeline} timeline
 * @param {string} input
 */
function tryCutting(timeline, input) {
  try {
    return { first: timeline.frame, cuts: playsIn(timeline, input) };
  } catch {
    return undefined; // The rules no longer know one of its commands.
  }
}

/**
 * @param {Store} store
 * @param {Entry} entry
 * @param {Part} part
 */
function keepPart(store, { key, game, progress }, { level, id, play }) {
  if (!game || !progress || !play.input) return;
  // A play is stored with its level's id. So it is kept as if the level had been edited into the version that was played, and back.
  progress.keepSlots();
  const thatVersion = new Progress(store, key, game.levels.map((other, index) => (index === level - 1 ? { id } : other)));
  thatVersion.keep(level, { ...play, frame: Math.max(play.frame, 0) });
  progress.keepSlots();
}
