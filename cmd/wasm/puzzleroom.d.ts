/**
 * Starts a session, with engines of its own.
 * The source is puzzleroom.wasm, by default the one beside this module. In Node, give a file as a file: URL.
 */
export function open(source?: string | URL | BufferSource | WebAssembly.Module): Promise<Session>;

export interface Session {
  /** Answers a request. One that is refused throws a PuzzleroomError, and changes nothing. */
  request<Op extends keyof Operations>(request: { op: Op } & Operations[Op]["takes"]): { ok: true } & Operations[Op]["gives"];
  /** Answers a request in JSON with the reply in JSON, as the pipe would, refusals included. */
  send(line: string): string;
  /** Plays one frame without JSON. The buttons are values of Button joined with |, or 0 to wait. */
  step(engine: number, buttons: number): Outcome;
  /** Returns the built-in picture of something, as 16x16 RGBA pixels. Pictures may change between versions. */
  sprite(subject: Subject): Uint8ClampedArray;
}

export class PuzzleroomError extends Error {}

/** A batch holds the buttons in this order, so of two directions the later wins. */
export const Button: Readonly<{ up: 1; down: 2; left: 4; right: 8; shoot: 16; power: 32; giveup: 64 }>;

/** Each op, with the keys of its request and of its reply. */
export interface Operations {
  /** A string holds a room file's text, so that errors have its lines and columns. */
  load: { takes: { room: object | string }; gives: Named & Present };
  resume: { takes: { replay: string }; gives: Named & Present };
  fork: { takes: Named; gives: Named & Present };
  drop: { takes: Named; gives: {} };
  describe: { takes: Named; gives: Description };
  state: { takes: Named; gives: Present };
  step: { takes: Named & { input: string }; gives: Present & { events: RoomEvent[] } };
  seek: { takes: Named & { frame: number }; gives: Present };
  rewind: { takes: Named & { frames: number }; gives: Present };
  undo: { takes: Named; gives: Present };
  redo: { takes: Named; gives: Present };
  restart: { takes: Named; gives: Present };
  amend: { takes: Named & { frame: number; delete?: number; input?: string }; gives: Present };
  snapshot: { takes: Named; gives: { snapshot: string } };
  restore: { takes: Named & { snapshot: string }; gives: Present };
  record: { takes: Named & { trace?: boolean }; gives: { replay: string } };
  verify: { takes: { replay: string }; gives: Verdict };
}

export interface Named {
  engine: number;
}

/** The present frame, and the timeline's first and last. */
export interface Present {
  state: State;
  first: number;
  last: number;
}

export type Phase = "waiting" | "active" | "dying" | "failed" | "cleared";
export type Direction = "up" | "right" | "down" | "left";
export type FieldValue = number | boolean | string;

export interface Outcome {
  frame: number;
  phase: Phase;
  hash: string;
}

export interface State extends Outcome {
  cause?: string;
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
}

export interface Description {
  /** The text of a room file. */
  room: string;
  room_id: string;
  name: string;
  rules: string;
  rules_version: number;
  /** Play a frame for each key press, and not 60 a second. */
  turn_based: boolean;
  /** Those that the rule set adds to the standard ones. */
  commands: string[];
  /** Each map glyph's terrain name. */
  terrain: Record<string, string>;
  /** The rule set's kinds. One of a greater depth is drawn in front. */
  kinds: Record<string, { glyph?: string; depth: number; player?: true }>;
  /** Each glyph that a room file's map may hold, and the kind that it places, if any. */
  glyphs: Record<string, { terrain: string; kind?: string }>;
}

export interface Verdict {
  status: "ok" | "desync" | "truncated" | "unsupported" | "invalid" | "limit";
  message?: string;
  room_id?: string;
  frames: number;
  phase?: Phase;
  hash?: string;
  /** The first wrong frame of a desync. */
  frame?: number;
  diffs?: FieldDiff[];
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
