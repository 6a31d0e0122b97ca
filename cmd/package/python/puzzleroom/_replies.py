"""The shapes of the engine's replies. Each pair of classes is the keys that are always there, and then the rest."""

from typing import Any, Literal, TypedDict

FieldValue = int | bool | str
SearchStatus = Literal["solved", "unsolvable", "gave-up"]


class Gauge(TypedDict):
    name: str
    value: int


class Mark(TypedDict):
    name: str
    x: int
    y: int


class Board(TypedDict):
    """Each number in rows is an index into stacks, which lists objects from the bottom up."""

    stacks: list[list[str]]
    rows: list[list[int]]


class _State(TypedDict):
    frame: int
    phase: str
    hash: str
    map: list[str]
    entities: list[dict[str, Any]]  # An entity's keys depend on its kind.
    fields: dict[str, FieldValue]
    hud: list[Gauge]
    marks: list[Mark]


class State(_State, total=False):
    """One frame, with all that it takes to draw it."""

    cause: str
    busy: bool
    stage: int
    stages: int
    lives: int
    messages: list[str]
    board: Board


class _Event(TypedDict):
    frame: int
    type: str
    entity: int
    x: int
    y: int


class Event(_Event, total=False):
    """Something that happened in a frame, at a position in px."""

    kind: str
    text: str


class Split(TypedDict):
    stage: int
    frame: int
    deaths: int


class Score(TypedDict):
    """What play has come to, up to the present frame."""

    moves: int
    active_frames: int
    counters: dict[str, int]
    splits: list[Split]


class _Solution(TypedDict):
    status: SearchStatus
    input: str
    frames: int
    states: int


class Solution(_Solution, total=False):
    """What a search found. Unless it solved the room, its input is empty."""

    reason: str
    message: str
    moves: int
    shortest: bool


class _Mechanic(TypedDict):
    name: str


class Mechanic(_Mechanic, total=False):
    """A rule such as "rule:57", which has a line and a text, or an event such as "event:pushed"."""

    line: int
    text: str


class _Finding(Mechanic):
    need: Literal["needed", "optional", "unused", "unknown"]


class Finding(_Finding, total=False):
    """Whether a level needs a mechanic. An optional one has an input that clears the level without it."""

    input: str
    moves: int


class _Edit(TypedDict):
    x: int
    y: int
    glyph: str
    was: str
    status: SearchStatus
    moves: int
    shortest: bool


class Edit(_Edit, total=False):
    """The level with one tile changed."""

    removes: bool
    reason: str
    message: str


class _Analysis(TypedDict):
    status: SearchStatus
    input: str
    moves: int
    shortest: bool
    complete: bool
    positions: int
    mechanics: list[Finding]


class Analysis(_Analysis, total=False):
    """What an analysis found. What it could not settle is left out. Play its inputs with settle=True."""

    reason: str
    message: str
    shortest_solutions: int
    dead_ends: int
    trap: str
    endless: str
    lost_at: int
    lost_after_frame: int
    edits: list[Edit]
    edits_cut_short: bool


_ExplainedMove = TypedDict("_ExplainedMove", {"input": str, "from": int, "to": int, "mechanics": list[Mechanic]})


class ExplainedMove(_ExplainedMove, total=False):
    """A move, its frames, and the mechanics that it set off, in that order. An opening is the start of a try."""

    stage: int
    opening: bool


class _Verdict(TypedDict):
    status: Literal["ok", "desync", "unsolved", "wrong-room", "truncated", "unsupported", "invalid", "limit"]
    frames: int


class Verdict(_Verdict, total=False):
    """What became of checking a replay."""

    message: str
    room_id: str
    room_path: str
    room_level: int
    room_name: str
    phase: str
    cause: str
    hash: str
    frame: int
    diffs: list[dict[str, Any]]
    moves: int
    active_frames: int
    pushes: int
    splits: list[Split]


class _Description(TypedDict):
    room: str
    room_id: str
    name: str
    rules: str
    rules_version: int
    turn_based: bool
    player_commands: list[str]
    moves: list[str]
    commands: list[str]
    keys: dict[str, str]
    seats: int
    sprite_px: int
    terrain: dict[str, str]
    kinds: dict[str, dict[str, Any]]
    glyphs: dict[str, dict[str, FieldValue]]
    controls: list[dict[str, Any]]
    room_keys: list[dict[str, Any]]
    ragged: bool
    background: str
    foreground: str
    sounds: dict[str, str]


class Description(_Description, total=False):
    """What stays the same throughout a room."""

    hint: str
    game_name: str
    stage_names: list[str]
    stage_room: str
    help: str
    own_art: bool
    tick_ms: int
    busy_ms: int
    repeat_ms: int
    win_ms: int
    throttled: bool
    no_undo: bool
    homepage: str
    objects: list[str]


class Fault(TypedDict):
    """One thing wrong with a file."""

    file: str
    line: int
    column: int
    message: str
