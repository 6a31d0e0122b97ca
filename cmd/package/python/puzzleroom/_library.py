"""The C library, by way of ctypes."""

import ctypes
import enum
import functools
import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ._replies import Fault

_PHASES = ("waiting", "active", "dying", "failed", "cleared")


class PuzzleroomError(Exception):
    """The engine refused a call, which changed nothing."""


class LoadError(PuzzleroomError):
    """A file is faulty. Each of its faults has a line and a column."""

    def __init__(self, message: str, faults: list[Fault] | None = None) -> None:
        super().__init__(message)
        self.faults = faults or []


class Button(enum.IntFlag):
    """The standard commands, to be joined with |. Of two directions the later in this list wins."""

    WAIT = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    SHOOT = 16
    POWER = 32
    GIVEUP = 64


class Outcome(NamedTuple):
    """Where one frame led."""

    frame: int
    phase: str
    hash: str


class _Outcome(ctypes.Structure):
    _fields_ = (("frame", ctypes.c_uint64), ("hash", ctypes.c_uint64), ("phase", ctypes.c_int32))


class Library:
    """A build of the C library. Only a game with rules of its own needs to make one, from its own build."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._c = ctypes.CDLL(os.path.abspath(path))
        self._process = os.getpid()
        # Strings come back as c_void_p, since c_char_p would lose the pointer that has to be freed.
        self._c.puzzleroom_request.argtypes = [ctypes.c_char_p]
        self._c.puzzleroom_request.restype = ctypes.c_void_p
        self._c.puzzleroom_step.argtypes = [ctypes.c_uint64, ctypes.c_uint32, ctypes.POINTER(_Outcome)]
        self._c.puzzleroom_step.restype = ctypes.c_void_p
        pointer, size = ctypes.c_void_p, ctypes.c_size_t
        self._c.puzzleroom_gym_step.argtypes = [ctypes.c_uint64, size, pointer, pointer, size, pointer]
        self._c.puzzleroom_gym_step.restype = ctypes.c_void_p
        self._c.puzzleroom_free.argtypes = [ctypes.c_void_p]
        self._c.puzzleroom_free.restype = None

    def request(self, op: str, **keys: object) -> dict[str, Any]:
        """Answers one request of the protocol. A key that is None counts as absent."""
        line = json.dumps({"op": op, **keys}, default=_plain)
        reply: dict[str, Any] = json.loads(self._take(self._c.puzzleroom_request(line.encode())))
        if reply.pop("ok"):
            return reply
        if "faults" in reply:
            raise LoadError(reply["error"], reply["faults"])
        raise PuzzleroomError(reply["error"])

    def step(self, engine: int, buttons: int) -> Outcome:
        """Plays one frame with no JSON, unless its phase is none of the standard five."""
        if not 0 <= buttons < 1 << 32:  # ctypes would wrap it round.
            raise PuzzleroomError(f"buttons must be from 0 to 127, not {buttons}")
        outcome = _Outcome()
        error = self._c.puzzleroom_step(engine, buttons, outcome)
        if error:
            raise PuzzleroomError(self._take(error))
        phase = _PHASES[outcome.phase] if outcome.phase >= 0 else self.request("state", engine=engine)["state"]["phase"]
        return Outcome(outcome.frame, phase, f"{outcome.hash:016x}")

    def _step_gym(self, gym: int, count: int, actions: int, observations: int, observation_bytes: int, outcomes: int) -> None:
        """Takes the addresses of the three buffers, which the caller has checked."""
        error = self._c.puzzleroom_gym_step(gym, count, actions, observations, observation_bytes, outcomes)
        if error:
            raise PuzzleroomError(self._take(error))

    def _take(self, pointer: int) -> str:
        try:
            return ctypes.string_at(pointer).decode()
        finally:
            self._c.puzzleroom_free(pointer)


def _plain(value: object) -> dict[object, object]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be sent as JSON")


@functools.cache
def bundled() -> Library:
    """Returns the library inside this package, which is loaded when first needed."""
    ending = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return Library(Path(__file__).with_name(f"libpuzzleroom.{ending}"))
