"""The engine, as an object."""

from __future__ import annotations

import base64
import math
import os
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, cast

from ._library import Button, Library, Outcome, bundled
from ._replies import Analysis, Description, Event, ExplainedMove, Score, Solution, State, Verdict

# A str is a file's text, and never its name: give that as a Path.
File = str | bytes | os.PathLike[str]


class Engine:
    """Plays one room or game, and keeps its timeline. A call that raises has changed nothing."""

    def __init__(
        self,
        room: Mapping[str, object] | File,
        *,
        level: int | None = None,
        files: Mapping[str, str] | None = None,
        library: Library | None = None,
    ) -> None:
        """Opens a room, a game, a Sokoban collection or a PuzzleScript file, or with level one room of it.

        A game's paths lead into files, which holds texts by path, or else into the folder of a room that is a Path.
        """
        library = library or bundled()
        self._adopt(library, library.request("load", **_room_keys(library, room, files), level=level))

    @classmethod
    def resume(cls, replay: File, *, library: Library | None = None) -> Engine:
        """Checks a replay and opens it at its last frame, with all its history."""
        library = library or bundled()
        return cls.__new__(cls)._adopt(library, library.request("resume", **_file_keys("replay", replay)))

    def _adopt(self, library: Library, reply: dict[str, Any]) -> Engine:
        self._library = library
        self._handle: int = reply["engine"]
        self._drop = weakref.finalize(self, library.request, "drop", engine=self._handle)
        return self

    def _ask(self, op: str, **keys: object) -> dict[str, Any]:
        return self._library.request(op, engine=self._handle, **keys)

    def close(self) -> None:
        """Frees the engine now, and not when it is collected."""
        self._drop()

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        where = f"{self.phase} at frame {self.frame}" if self._drop.alive else "closed"
        return f"<puzzleroom.Engine {where}>"

    def fork(self) -> Engine:
        """Returns an independent engine with the same present and history. So do copy.copy and copy.deepcopy."""
        return self.__new__(type(self))._adopt(self._library, self._ask("fork"))

    def __copy__(self) -> Engine:
        return self.fork()

    def __deepcopy__(self, _: object) -> Engine:
        return self.fork()

    def state(self) -> State:
        """Returns the present frame."""
        return cast(State, self._ask("state")["state"])

    @property
    def frame(self) -> int:
        """The present frame's number."""
        return self.state()["frame"]

    @property
    def phase(self) -> str:
        """The present phase, such as "active" or "cleared"."""
        return self.state()["phase"]

    @property
    def span(self) -> tuple[int, int]:
        """The timeline's first and last frames. After a rewind the last lies ahead of the present."""
        reply = self._ask("state")
        return reply["first"], reply["last"]

    def describe(self) -> Description:
        """Returns what stays the same throughout the present room."""
        return cast(Description, self._ask("describe"))

    def score(self) -> Score:
        """Returns the moves, counters and splits up to the present frame."""
        return cast(Score, self._ask("state")["score"])

    def step(self, script: str = "wait", *, settle: bool = False) -> list[Event]:
        """Plays a script such as "right*16 up+shoot", and returns its events. With settle, each turn plays out in full."""
        return cast(list[Event], self._ask("step", input=script, settle=settle)["events"])

    def press(self, buttons: Button | int = Button.WAIT) -> Outcome:
        """Plays one frame, many times faster than step, and gives no events."""
        return self._library.step(self._handle, buttons)

    def seek(self, frame: int) -> None:
        """Goes to any frame of the timeline."""
        self._ask("seek", frame=frame)

    def rewind(self, frames: int = 1) -> None:
        """Goes back some frames, or to the start."""
        self._ask("rewind", frames=frames)

    def undo(self) -> bool:
        """Goes back by one move, and tells whether there was one."""
        return self._travel("undo")

    def redo(self) -> bool:
        """Takes back an undo or a restart, and tells whether there was a future to go to."""
        return self._travel("redo")

    def _travel(self, op: str) -> bool:
        before = self.frame
        return bool(self._ask(op)["state"]["frame"] != before)

    def restart(self) -> None:
        """Goes to the timeline's first frame."""
        self._ask("restart")

    def amend(self, frame: int, script: str = "", *, delete: int = 0) -> None:
        """Replaces some frames of input, from the one that leads to frame, by a script, and plays the rest again."""
        self._ask("amend", frame=frame, input=script, delete=delete)

    def input(self, *, future: bool = False) -> str:
        """Returns the script that leads to the present frame, or with future to the timeline's last."""
        return str(self._ask("input", future=future)["input"])

    def events(self, first: int, last: int | None = None) -> list[Event]:
        """Returns the events of one frame of the timeline, or of those from first to last."""
        return cast(list[Event], self._ask("events", **{"from": first, "to": last})["events"])

    def snapshot(self) -> bytes:
        """Returns the present frame and its room."""
        return base64.b64decode(self._ask("snapshot")["snapshot"])

    def restore(self, snapshot: bytes) -> None:
        """Begins a new timeline at a snapshot, which may be of another room."""
        self._ask("restore", snapshot=base64.b64encode(snapshot).decode())

    def record(self, *, trace: bool = False) -> str:
        """Returns the text of a replay up to the present frame."""
        return str(self._ask("record", trace=trace)["replay"])

    def solve(
        self, *, timeout: float = 10, max_states: int | None = None, one_stage: bool = False, without: str | Iterable[str] = ()
    ) -> Solution:
        """Searches from the present frame for up to timeout seconds, and leaves the engine where it is.

        The solution gives none of the commands in without, and sets off none of its mechanics, such as "rule:57".
        """
        reply = self._ask("solve", timeout_ms=_millis(timeout), max_states=max_states, one_stage=one_stage, without=_listed(without))
        return cast(Solution, reply)

    def analyze(
        self,
        *,
        positions: int | None = None,
        timeout: float = 10,
        played: bool = False,
        edits: bool = False,
        known: str | Iterable[str] = (),
        only: str | Iterable[str] | None = None,
    ) -> Analysis:
        """Finds the shortest solution, the dead ends and the needed mechanics from the present frame, and leaves the engine there.

        It stops after timeout seconds, or once it has seen as many positions as given, by default 1,000,000.
        With played it analyses the level from its start, and finds the move with which the last try was lost.
        With edits it also tries every change of one tile. known are solutions to use if it finds none as short.
        only names the mechanics to settle; if it is empty, only a shortest solution is looked for.
        """
        reply = self._ask(
            "analyze",
            positions=positions,
            timeout_ms=_millis(timeout),
            played=played,
            edits=edits,
            known=_listed(known),
            only=None if only is None else _listed(only),
        )
        return cast(Analysis, reply)

    def explain(self, first: int | None = None, last: int | None = None) -> list[ExplainedMove]:
        """Returns the moves that begin in the frames from first to last, each with the mechanics that it set off.

        With neither frame, it returns only the last move.
        """
        return cast(list[ExplainedMove], self._ask("explain", **{"from": first, "to": last})["moves"])

    def picture(self, *, scale: int | None = None) -> bytes:
        """Returns the present frame as a PNG."""
        return base64.b64decode(self._ask("picture", scale=scale)["png"])

    def sprite(self, **subject: str | int) -> bytes:
        """Returns a PNG of a terrain, a mark, or a kind with any of mode, look, facing and pose."""
        return base64.b64decode(self._ask("sprite", **subject)["png"])


def verify(
    replay: File,
    *,
    rooms: Iterable[Mapping[str, object] | File] | None = None,
    require_cleared: bool = False,
    max_frames: int | None = None,
    timeout: float = 10,
    library: Library | None = None,
) -> Verdict:
    """Checks every frame of a replay. A bad replay is a verdict, and raises nothing.

    rooms lists the rooms and games that are allowed, each in a form that Engine takes. Without it, any room is.
    timeout is in seconds, and covers reading those rooms too.
    """
    library = library or bundled()
    if isinstance(rooms, (str, bytes, Mapping, os.PathLike)):
        raise TypeError("rooms must be a list; put a single room in one")
    reply = library.request(
        "verify",
        **_file_keys("replay", replay),
        rooms=None if rooms is None else [_room_keys(library, room) for room in rooms],
        require_cleared=require_cleared,
        max_frames=max_frames,
        timeout_ms=_millis(timeout),
    )
    return cast(Verdict, reply)


def _millis(seconds: float) -> int:
    return math.ceil(seconds * 1000)


def _listed(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _room_keys(library: Library, room: Mapping[str, object] | File, files: Mapping[str, str] | None = None) -> dict[str, object]:
    """Returns a request's keys for a room or a game, with the files that a game on disk names."""
    if files is None and isinstance(room, os.PathLike):
        files = _files_beside(library, Path(room))
    return {**_file_keys("room", room), "files": files}


def _file_keys(text_key: str, file: Mapping[str, object] | File) -> dict[str, object]:
    """Returns a request's keys for a file. Bytes go as they are, so that the engine decodes them as the command line does."""
    if isinstance(file, os.PathLike):
        return {"name": os.fspath(file), **_file_keys(text_key, Path(file).read_bytes())}
    if isinstance(file, bytes):
        return {"data": base64.b64encode(file).decode()}
    return {text_key: file}


def _files_beside(library: Library, game: Path) -> dict[str, str]:
    """Reads the files that a game names. It leaves out any that is missing or outside its folder, for the engine to report."""
    folder = game.parent.resolve()
    named = {name: (folder / name).resolve() for name in library.request("read", **_file_keys("room", game))["paths"]}
    return {
        name: library.request("read", **_file_keys("room", path))["text"]
        for name, path in named.items()
        if path.is_relative_to(folder) and path.is_file()
    }
