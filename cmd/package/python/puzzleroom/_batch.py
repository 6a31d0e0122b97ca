"""The batch of environments that lives in Go, and its buffers."""

from __future__ import annotations

import base64
import operator
import os
import secrets
import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, File, _room_keys
from ._library import Library, PuzzleroomError, bundled

Observation = NDArray[np.uint8]
Levels = SupportsIndex | Iterable[SupportsIndex] | None

# As in puzzleroom.h.
RESET = -1
OBSERVE = -2
NO_DISTANCE = -1
_OUTCOME = np.dtype([("reward", "f4"), ("level", "i4"), ("distance", "i4"), ("terminated", "?"), ("truncated", "?")], align=True)


class Position:
    """An episode as far as it had come when it was saved. It can be restored any number of times."""

    def __init__(self, library: Library, handle: int) -> None:
        self._library = library
        self._handle = handle
        weakref.finalize(self, library.request, "drop", position=handle)

    def __deepcopy__(self, _: object) -> Position:
        return self  # It never changes.


class Batch:
    """Some environments in Go. outcomes has a row for each, which every step overwrites."""

    def __init__(
        self,
        room: Mapping[str, object] | File,
        count: int,
        level: Levels,
        max_steps: int | None,
        threads: int | None,
        files: Mapping[str, str] | None,
        library: Library | None,
    ) -> None:
        self._library = library or bundled()
        if self._library._process != os.getpid():
            raise PuzzleroomError("Go's threads do not survive a fork: use VectorEnv, or start processes with 'spawn'")
        reply = self._library.request(
            "gym",
            **_room_keys(self._library, room, files),
            envs=operator.index(count),
            levels=_level_list(level),
            max_steps=None if max_steps is None else operator.index(max_steps),
            threads=None if threads is None else operator.index(threads),
        )
        self._handle: int = reply["gym"]
        self.close = weakref.finalize(self, self._library.request, "drop", gym=self._handle)
        self.action_names: tuple[str, ...] = tuple(reply["actions"])
        self.plane_names: tuple[str, ...] = tuple(reply["planes"])
        self.shape: tuple[int, ...] = (count, len(self.plane_names), reply["height"], reply["width"])
        self.actions = np.zeros(count, np.int32)
        self.outcomes = np.zeros(count, _OUTCOME)
        self._addresses = (self.actions.ctypes.data, self.outcomes.ctypes.data)
        first_seed = secrets.randbits(63)  # In Gymnasium, an environment that was given no seed has a random one.
        self.seed(range(first_seed, first_seed + count))

    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment cannot be copied or pickled: use its save and restore")

    def _ask(self, op: str, **keys: object) -> dict[str, Any]:
        return self._library.request(op, gym=self._handle, **keys)

    def seed(self, seeds: Sequence[SupportsIndex | None]) -> None:
        """Seeds each environment whose seed is not None."""
        self._ask("gym_seed", seeds=[None if seed is None else _seed_bits(seed) for seed in seeds])

    def choose(self, actions: ArrayLike) -> None:
        """Checks an agent's actions, and keeps them for the next step."""
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {chosen.dtype}")
        if chosen.shape != self.actions.shape:
            raise ValueError(f"actions must have the shape {self.actions.shape}, not {chosen.shape}")
        for extreme in (chosen.min(), chosen.max()):
            if not 0 <= extreme < len(self.action_names):
                raise ValueError(f"there is no action {extreme}; they run from 0 to {len(self.action_names) - 1}")
        self.actions[:] = chosen

    def step(self, out: Observation | None = None) -> Observation:
        """Plays self.actions, and returns the observations."""
        if out is None:
            out = np.empty(self.shape, np.uint8)
        elif not (isinstance(out, np.ndarray) and out.dtype == np.uint8 and out.shape == self.shape):
            raise ValueError(f"out must be a uint8 array of the shape {self.shape}")
        elif not (out.flags.c_contiguous and out.flags.writeable):
            raise ValueError("out must be contiguous and writable")
        actions, outcomes = self._addresses
        self._library._step_gym(self._handle, len(self.actions), actions, out.ctypes.data, out.nbytes, outcomes)
        return out

    def save(self, index: SupportsIndex) -> Position:
        return Position(self._library, self._ask("gym_save", env=operator.index(index))["position"])

    def restore(self, index: SupportsIndex, position: Position) -> Observation:
        """Takes one environment to a position, and returns the observations of all."""
        if not isinstance(position, Position) or position._library is not self._library:
            raise TypeError("the position must come from save, in an environment with the same library")
        self._ask("gym_restore", env=operator.index(index), position=position._handle)
        self.actions[:] = OBSERVE
        return self.step()

    def record(self, index: SupportsIndex) -> str:
        reply = self._ask("gym_episode", env=operator.index(index))
        with Engine.__new__(Engine)._adopt(self._library, reply) as engine:
            return engine.record()

    def picture(self, index: int) -> NDArray[np.uint8]:
        reply = self._ask("gym_picture", env=index)
        rgba = np.frombuffer(base64.b64decode(reply["rgba"]), np.uint8).reshape(reply["height"], reply["width"], 4)
        return rgba[:, :, :3].copy()


def _level_list(level: Levels) -> list[int] | None:
    if level is None:
        return None
    numbers = level if isinstance(level, Iterable) else [level]
    return [operator.index(number) for number in numbers]


def _seed_bits(seed: SupportsIndex) -> int:
    number = operator.index(seed)
    if number < 0:
        raise ValueError(f"a seed cannot be negative, and this is {number}")
    return number % (1 << 64)
