// Files in, by drop or by the file dialog, and files out. The engine decodes them and tells their kind, as it does for the command line.

import { byId, byIdAs, counted, messageOf, onClick, spoken } from "../../core/dom.js";
import { spread } from "../edit/json.js";
import { playsIn } from "../../core/game.js";
import { Timeline } from "../../core/timeline.js";
import { request } from "../../core/session.js";
import { isSource } from "./languages.js";

/** @import { Entry } from "./entry.js" */
/** @import { Library } from "./library.js" */

/** @typedef {{name: string, data: string, kind: string, text: string, paths: string[], warning?: string}} Read */
/** @typedef {{verdict: string, good: boolean, entry?: Entry, isSavedGame?: boolean}} Outcome */

/** In base64 this much fills a request. */
const mostFileMiB = 47;

/** @param {string} kind */
const isPlayable = (kind) => ["room", "game", "collection"].includes(kind) || isSource(kind);

/** @param {(files: File[]) => void} take */
export function listenForFiles(take) {
  const chooser = byIdAs("file", HTMLInputElement);
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").hidden = type !== "dragover";
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}

/**
 * Adds files to the library, and gives a verdict on each. Rooms that a game among them names go into that game.
 * @param {Library} library
 * @param {File[]} files
 * @returns {Promise<Outcome[]>}
 */
export async function takeFiles(library, files) {
  const reads = await Promise.allSettled(files.map(read));
  const all = reads.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  return reads.map((result, index) => {
    try {
      if (result.status === "rejected") throw result.reason;
      const file = result.value;
      const game = all.find((other) => other.paths.some((path) => baseOf(path) === file.name));
      if (game && game !== file) return withWarning(`${file.name}: a room of ${game.name}.`, file.warning);
      if (file.kind === "snapshot") return { verdict: `${file.name}: a snapshot.`, good: true, entry: addSavedGame(library, file.name, file.data) };
      return file.kind === "replay" ? takeReplay(library, file) : takeRoom(library, withRoomsPutIn(file, all));
    } catch (error) {
      const [{ name }, message] = [files[index], messageOf(error)];
      return { verdict: message.startsWith(name) ? message : `${name}: ${message}`, good: false };
    }
  });
}

/**
 * @param {File} file
 * @returns {Promise<Read>}
 */
async function read(file) {
  if (file.size > mostFileMiB << 20) throw new Error(`its ${file.size} bytes are past the page's limit of ${mostFileMiB} MiB`);
  const data = await base64Of(file);
  const { kind, text, paths, warning } = request({ op: "read", data, name: file.name });
  return { name: file.name, data, kind, text, paths, warning };
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).split(";base64,")[1] ?? ""));
    reader.addEventListener("error", () => reject(new Error("it cannot be read; a folder's files must be dropped themselves")));
    reader.readAsDataURL(blob);
  });
}

/** @param {string} path */
const baseOf = (path) => path.split(/[/\\]/).at(-1);

/**
 * @param {Read} file
 * @param {Read[]} all
 * @returns {Read}
 */
function withRoomsPutIn(file, all) {
  const { paths } = file;
  if (paths.length === 0) return file;
  const missing = paths.filter((path) => !all.some(({ name }) => name === baseOf(path)));
  if (missing.length > 0) throw new Error(`open it together with the files of its rooms. These are missing: ${missing.join(", ")}`);
  const files = Object.fromEntries(paths.map((path) => [path.replace(/^\.\//, ""), all.find(({ name }) => name === baseOf(path))?.text ?? ""]));
  const timeline = Timeline.open({ name: file.name, room: file.text, files });
  const text = spread(timeline.about.room);
  timeline.close();
  return { ...file, text };
}

/**
 * @param {Library} library
 * @param {Read} file
 * @returns {Outcome}
 */
function takeRoom(library, { name, data, kind, text, paths, warning }) {
  const isEditable = isPlayable(kind) || (name.toLowerCase().endsWith(".json") && (kind === "other" || text === ""));
  if (!isEditable) Timeline.open({ name, data }).close(); // The refusal says what the file is.
  if (warning && paths.length === 0) Timeline.open({ name, data }).close(); // Only the bytes show whether the bad ones change play.
  const opened = Timeline.peek({ name, room: text }, ({ title, state }) => ({ title, stages: state.stages }));
  const entry = library.add({ name, title: opened?.title || name, kind: isPlayable(kind) ? kind : "room", text });
  if (!opened) return { verdict: `${name} does not load. The editor lists its faults.`, good: false, entry };
  return { ...withWarning(`${name}: ${opened.stages ? `a game of ${counted(opened.stages, "level")}` : "a room"}.`, warning), entry };
}

/**
 * @param {string} verdict
 * @param {string | undefined} warning
 * @returns {Outcome}
 */
const withWarning = (verdict, warning) => ({ verdict: warning ? `${verdict} Warning, ${warning}.` : verdict, good: !warning });

/**
 * @param {Library} library
 * @param {Read} file
 * @returns {Outcome}
 */
function takeReplay(library, { name, data }) {
  const { status, message, frames, phase, hash } = request({ op: "verify", data, name });
  if (status !== "ok") throw new Error(`${status}\n${message}`);
  const verdict = `${name}: ok. Verified ${counted(frames, "frame")}: ${spoken(phase ?? "")}, hash ${hash}.`;
  return { verdict, good: true, isSavedGame: true, entry: addSavedGame(library, name, data) };
}

/**
 * @param {Library} library
 * @param {string} name
 * @param {string} data A replay or a snapshot.
 */
function addSavedGame(library, name, data) {
  const timeline = Timeline.open({ name, data });
  const { input } = timeline.play;
  timeline.endAt(timeline.first);
  const original = { title: name, ...describeStart(timeline, name) };
  const played = playsIn(timeline, input);
  timeline.close();
  return library.add(original, played);
}

/**
 * Goes to a saved game's first frame, and gives its room or game as text, with a replay of no frames.
 * @param {Timeline} timeline
 * @param {string} fileName
 */
export function describeStart(timeline, fileName) {
  timeline.seek(timeline.first);
  const stem = fileName.replace(/(\.room|\.game)?(\.\w+)?$/, "");
  const replay = timeline.record();
  const { source, level } = JSON.parse(timeline.about.room);
  const sourceKind = source ? request({ op: "read", room: String(source) }).kind : "";
  if (isSource(sourceKind)) return { name: `${stem}.txt`, kind: sourceKind, text: String(source), level, replay };
  const kind = timeline.state.stages ? "game" : "room";
  return { name: `${stem}.${kind}.json`, kind, text: spread(timeline.about.room), replay };
}
