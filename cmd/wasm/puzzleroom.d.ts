/**
 * Starts a session, with engines of its own.
 * The source is puzzleroom.wasm, by default the one beside this module. In Node, give a file as a file: URL.
 */
export function open(source?: string | URL | BufferSource | WebAssembly.Module): Promise<Session>;

export interface Session {
  /**
   * Answers a request. One that is refused throws a PuzzleroomError, and changes nothing.
   * A solve or an analyze calls onProgress every few thousand states, from within this call, so onProgress must not use the session.
   */
  request<Op extends keyof Operations>(
    request: { op: Op; id?: unknown } & Operations[Op]["takes"],
    onProgress?: (progress: Progress) => void,
  ): { ok: true; id?: unknown } & Operations[Op]["gives"];
  /** Answers a request in JSON with the reply in JSON, as the pipe would, refusals included. */
  send(line: string): string;
  /** Plays one frame without JSON. The buttons are values of Button joined with |, or 0 to wait. */
  step(engine: number, buttons: number): Outcome;
  /** Returns the game's picture of something, as 16x16 RGBA pixels. The op sprite gives it at its own size. */
  sprite(subject: Subject): Uint8ClampedArray;
}

export class PuzzleroomError extends Error {
  /** What is wrong with a faulty file. For any other refusal it is empty. */
  faults: Fault[];
}

export interface Fault {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** A batch holds the buttons in this order, so of two directions the later wins. */
export const Button: Readonly<{ up: 1; down: 2; left: 4; right: 8; shoot: 16; power: 32; giveup: 64 }>;

/** Each op, with the keys of its request and of its reply. */
export interface Operations {
  game: { takes: {}; gives: { name: string; title: string; rules: string[]; languages: Language[]; rooms: Listed[] } };
  read: { takes: RoomFile; gives: { kind: FileKind; text: string; paths: string[]; warning?: string } };
  load: { takes: (RoomFile | { own: string }) & { level?: number; files?: Record<string, object | string> }; gives: Named & Present };
  outline: { takes: Operations["load"]["takes"]; gives: Outline };
  publish: { takes: (RoomFile | { own?: string }) & { page: string; files?: Record<string, object | string>; title?: string }; gives: { html: string } };
  resume: { takes: ReplayFile; gives: Named & Present };
  fork: { takes: Named; gives: Named & Present };
  drop: { takes: Named; gives: {} };
  describe: { takes: Named | { rules: string }; gives: Description };
  state: { takes: Named; gives: Present };
  step: { takes: Named & { input: string; settle?: boolean }; gives: Present & { events: RoomEvent[]; moved: boolean } };
  solve: { takes: Named & { timeout_ms?: number; max_states?: number; one_stage?: boolean; without?: string[] }; gives: Solution };
  analyze: { takes: Named & AnalysisOptions; gives: Analysis };
  explain: { takes: Named & { from?: number; to?: number }; gives: { moves: ExplainedMove[] } };
  seek: { takes: Named & { frame: number }; gives: Present };
  rewind: { takes: Named & { frames: number }; gives: Present };
  undo: { takes: Named; gives: Present };
  redo: { takes: Named; gives: Present };
  restart: { takes: Named; gives: Present };
  amend: { takes: Named & { frame: number; delete?: number; input?: string }; gives: Present };
  input: { takes: Named & { future?: boolean }; gives: { input: string } };
  events: { takes: Named & { from: number; to?: number }; gives: { events: RoomEvent[] } };
  snapshot: { takes: Named; gives: { snapshot: string } };
  restore: { takes: Named & { snapshot: string }; gives: Present };
  record: { takes: Named & { trace?: boolean }; gives: { replay: string } };
  verify: { takes: ReplayFile & VerifyBounds; gives: Verdict };
  sprite: { takes: Partial<Named> & Subject & { size?: number }; gives: { size: number; rgba: Base64; png: Base64 } };
  art: { takes: { art: Record<string, Base64> }; gives: {} };
  sounds: { takes: {}; gives: { sounds: Record<string, Base64> } };
  picture: { takes: Named & { scale?: number }; gives: { width: number; height: number; png: Base64 } };
}

export type Base64 = string;

/** A string holds a file's text, so that errors have its lines and columns. The engine decodes bytes as the command line does. */
export type RoomFile = ({ room: object | string } | { data: Base64 }) & { name?: string };
export type ReplayFile = ({ replay: string } | { data: Base64 }) & { name?: string };

export type FileKind = "room" | "game" | "collection" | "puzzlescript" | "source" | "replay" | "snapshot" | "tiled" | "moves" | "script" | "empty" | "other";

/** A rule language. In its starter, a small game to begin from, "{title}" stands for the new game's title. */
export interface Language {
  name: string;
  title: string;
  starter?: string;
}

/** One of the game's own rooms or games. Its text needs no other file. */
export interface Listed {
  name: string;
  title: string;
  rules: string;
  kind: FileKind;
  text: string;
  solution?: string;
  stages?: number;
}

/** A file as a list of levels. One room, or one level that was asked for, is a list of one. */
export interface Outline {
  title: string;
  author: string;
  is_game: boolean;
  /** A level's start can depend on how the levels before it were played. */
  carries: boolean;
  levels: LevelOutline[];
  /** The messages after the last level. */
  ending: string[];
  /** For one level of a source: each glyph that it may hold, with its objects from the bottom up, and the glyph of an empty tile. */
  legend?: { glyph: string; objects: string[] }[];
  floor?: string;
}

export interface LevelOutline {
  /** Empty if the level has a fault. */
  id: string;
  name: string;
  /** The messages before the level. */
  messages: string[];
  /** For one level of a source or a Sokoban collection: its rows of glyphs. */
  tiles?: string[];
  /** In a source: where each row is written. Lines and columns count from 1. */
  rows?: { line: number; column: number; length: number }[];
  /** In a collection: the line on which the board starts. */
  line?: number;
}

export interface Named {
  engine: number;
}

/** The present frame, and the timeline's first and last. */
export interface Present {
  state: State;
  first: number;
  last: number;
  camera: Camera;
  score: Score;
}

/** The px to keep in view, and the only tiles to show, if the rule set says so. */
export interface Camera {
  x: number;
  y: number;
  window?: { x: number; y: number; width: number; height: number };
}

export interface Score {
  moves: number;
  active_frames: number;
  counters: Record<string, number>;
  splits: Split[];
}

export interface Split {
  stage: number;
  frame: number;
  deaths: number;
}

/** "unsolvable" is proved. "gave-up" means that a bound was reached first. */
export type SearchStatus = "solved" | "unsolvable" | "gave-up";

/** How far a search has come. Only an analysis gives more than the states. */
export interface Progress {
  states: number;
  positions?: number;
  edits_tried?: number;
  edits?: number;
  /** The edit that has just been tried, if it loads. */
  edit?: Edit;
}

/** Unless the room was solved, the input is empty. */
export interface Solution {
  status: SearchStatus;
  input: string;
  frames: number;
  states: number;
  /** In a game of turns: the solution's length in moves. */
  moves?: number;
  /** With a solution: whether it is proved that none has fewer moves. */
  shortest?: boolean;
  reason?: string;
  message?: string;
}

export interface AnalysisOptions {
  /** The most positions to see, 1,000,000 by default. With `edits` it bounds each edit too. */
  positions?: number;
  /** 10,000 by default, for the whole request. */
  timeout_ms?: number;
  /** Analyse the level from its start, and find the move with which the player's last try was lost. */
  played?: boolean;
  /** Also try every change of one tile of the level, as it is written. */
  edits?: boolean;
  /** Solutions to use if the search finds none as short. */
  known?: string[];
  /** Settle these mechanics alone, and count no dead ends. An empty list asks only for a shortest solution. */
  only?: string[];
}

/** Each input leaves out the waits in which a turn plays out, so step through it with `settle`. */
export interface Analysis {
  status: SearchStatus;
  /** Why the search was cut short. */
  reason?: string;
  message?: string;
  /** A solution and its length. Without one they are "" and 0. */
  input: string;
  moves: number;
  /** It is proved that no solution has fewer moves. */
  shortest: boolean;
  shortest_solutions?: number;
  /** Every position that can be reached was seen. */
  complete: boolean;
  positions: number;
  /** If complete: how many positions cannot be won from, and a shortest input that leads to one. */
  dead_ends?: number;
  trap?: string;
  /** An input whose last turn never ends. */
  endless?: string;
  mechanics: Finding[];
  /** With `played`: the move, from 1, that lost the last try, and the frame just before it. */
  lost_at?: number;
  lost_after_frame?: number;
  edits?: Edit[];
  /** The time ran out before all edits were tried. */
  edits_cut_short?: true;
}

/** A name is "rule:57", "event:pushed" or "event:pushed:box". A rule has its line and text. */
export interface Mechanic {
  name: string;
  line?: number;
  text?: string;
}

/** An optional mechanic has an input that clears the level without it, and that input's length. */
export interface Finding extends Mechanic {
  need: "needed" | "optional" | "unused" | "unknown";
  input?: string;
  moves?: number;
}

/** The level with one tile changed. x and y count from 0 at the top left. */
export interface Edit {
  x: number;
  y: number;
  glyph: string;
  was: string;
  /** The edit takes something away, and leaves bare floor. */
  removes?: true;
  status: SearchStatus;
  reason?: string;
  message?: string;
  moves: number;
  shortest: boolean;
}

/** A move, its frames, and the mechanics that it set off, in that order. An opening is the start of a try, and has no input. */
export interface ExplainedMove {
  stage?: number;
  opening?: true;
  input: string;
  from: number;
  to: number;
  mechanics: Mechanic[];
}

/** A rule set may add phases of its own. */
export type Phase = "waiting" | "active" | "dying" | "failed" | "cleared" | "between";
export type Direction = "up" | "right" | "down" | "left";
export type FieldValue = number | boolean | string;

export interface Outcome {
  frame: number;
  phase: Phase;
  hash: string;
}

export interface State extends Outcome {
  cause?: string;
  /** A turn is under way: play waits until it is over. */
  busy?: true;
  /** In a game: the present room, from 1, and how many there are. */
  stage?: number;
  stages?: number;
  lives?: number;
  messages?: string[];
  /** In PuzzleScript: each number in rows is an index into stacks, which lists objects from the bottom up. */
  board?: { stacks: string[][]; rows: number[][] };
  /** One glyph a tile. Description.terrain names them. */
  map: string[];
  entities: Entity[];
  fields: Record<string, FieldValue>;
  hud: { name: string; value: number }[];
  /** Signs on tiles, such as a door. A door lies just outside the map. */
  marks: { name: string; x: number; y: number }[];
}

/** An entity without a place. Its other keys are the fields that its kind declares. */
export interface Item {
  id: number;
  kind: string;
  mode?: string;
  tag?: string;
  look?: string;
  owner?: number;
  inventory?: Item[];
  [field: string]: FieldValue | Item[] | undefined;
}

export interface Entity extends Item {
  /** In px, 16 to a tile. */
  x: number;
  y: number;
  facing?: Direction;
  /** While it steps: which way, in how many frames, and how many of them have passed. */
  step?: Direction;
  pace?: number;
  progress?: number;
}

export interface RoomEvent {
  frame: number;
  type: string;
  /** 0 for an event on a tile. */
  entity: number;
  kind?: string;
  x: number;
  y: number;
  /** In PuzzleScript: a sound's seed, or a message. */
  text?: string;
}

/** In a game it is of the present stage. Asked about a rule set alone, it lacks the keys from room to moves. */
export interface Description {
  /** The text of the room file or the game. */
  room: string;
  room_id: string;
  name: string;
  hint?: string;
  /** In a game: its own name, the present stage's room file, and each stage's name. */
  game_name?: string;
  stage_room?: string;
  stage_names?: string[];
  seats: number;
  /** The game's own keys, each one character, "space", "enter" or "tab", and their commands. */
  keys: Record<string, string>;
  controls: Control[];
  /** The names of the commands that a player can send and that do something. */
  player_commands: string[];
  /** What a player can choose from while the room is at rest, as tokens of a script. */
  moves: string[];
  rules: string;
  rules_version: number;
  /** Play a frame for each key press, and not 60 a second. */
  turn_based: boolean;
  /** Send the command tick this often. */
  tick_ms?: number;
  /** The game's pace: the time between two frames of a busy turn, between two repeats of a held key, and after a win. */
  busy_ms?: number;
  repeat_ms?: number;
  win_ms?: number;
  /** Pressing a key again must not be faster than holding it. */
  throttled?: true;
  /** The game asks that players cannot undo. */
  no_undo?: true;
  homepage?: string;
  /** The seeds of the sounds that belong to no frame. */
  sounds: { title?: string; start_game?: string; end_game?: string; show_message?: string; close_message?: string; undo?: string };
  /** The map brings its own walls, and needs no border. */
  ragged: boolean;
  /** The goal and the rules, for a new player. */
  help?: string;
  /** The rules bring sprites of their own, which differ from game to game. */
  own_art?: boolean;
  /** Those that the rule set adds to the standard ones. */
  commands: string[];
  /** Each map glyph's terrain name. */
  terrain: Record<string, string>;
  kinds: Record<string, Kind>;
  /** Each glyph that a room file's map may hold, the kind that it places, if any, and a field that it sets. */
  glyphs: Record<string, { terrain: string; kind?: string; field?: string; value?: number }>;
  /** The keys that the rule set adds to room files. */
  room_keys: RoomKey[];
  /** A board's objects, from the bottom up. */
  objects?: string[];
  /** The side of each sprite. Positions are 16 to a tile whatever it is. */
  sprite_px: number;
  /** Colours such as "#1b1530", for behind the room and for text on that. */
  background: string;
  foreground: string;
}

/** One of a rule set's own commands. One that points takes the x and y of a tile. */
export interface Control {
  name: string;
  args: { name: string; min: number; max: number }[];
  /** The key to name in a hint, unless the game has given it to another command. */
  key?: string;
  points?: true;
  keyless?: true;
  /** It goes back to the level's start, or to a checkpoint. */
  restarts?: true;
  /** A held key does not repeat it. */
  once?: true;
}

export interface Kind {
  glyph?: string;
  /** One of a greater depth is drawn in front. */
  depth: number;
  player?: true;
  spawn_only?: true;
  facing?: Direction;
  modes: string[];
  /** The modes in which it is not drawn. */
  absent?: string[];
  fields: Field[];
}

export interface RoomKey {
  name: string;
  shape: "object" | "list" | "grid";
  doc?: string;
  /** Each object has an x and a y, in tiles. */
  placed?: true;
  /** What a grid may hold, the default first. */
  glyphs?: string;
  fields: Field[];
}

/** A field that a room file may set. */
export interface Field {
  name: string;
  type: "int" | "bool" | "enum" | "id";
  default: FieldValue;
  min?: number;
  max?: number;
  values?: string[];
  required?: true;
}

export interface VerifyBounds {
  /** The rooms and games that are allowed. Each has the keys of a load request, or is just its `room`. */
  rooms?: (object | string)[];
  require_cleared?: boolean;
  max_frames?: number;
  /** 10,000 by default. It covers reading `rooms` too. */
  timeout_ms?: number;
}

export interface Verdict {
  status: "ok" | "desync" | "unsolved" | "wrong-room" | "truncated" | "unsupported" | "invalid" | "limit";
  message?: string;
  room_id?: string;
  /** These name the allowed room that was played. */
  room_path?: string;
  room_level?: number;
  room_name?: string;
  frames: number;
  phase?: Phase;
  hash?: string;
  /** The first wrong frame of a desync. */
  frame?: number;
  diffs?: FieldDiff[];
  cause?: string;
  moves?: number;
  active_frames?: number;
  splits?: Split[];
}

export interface FieldDiff {
  /** 0 for the room's own fields and for a tile's. */
  entity: number;
  kind: string;
  tile?: { x: number; y: number };
  field: string;
  recorded: FieldValue | null;
  actual: FieldValue | null;
}

/** An odd pose is mid-stride. */
export type Subject =
  | { terrain: string }
  | { mark: string }
  | { kind: string; mode?: string; facing?: Direction; look?: string; pose?: number };
