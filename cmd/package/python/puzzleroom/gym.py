"""Gymnasium environments. They need the wheel's gym extra. docs/agents.md describes them.

>>> env = Env({"rules": "sokoban", "map": ["@$."]})
>>> observation, info = env.reset(seed=0)
>>> observation, reward, terminated, truncated, info = env.step(env.action_names.index("right"))
>>> reward, terminated
(1.0, True)
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._batch import NO_DISTANCE, OBSERVE, RESET, Batch, Levels, Observation, Position
from ._engine import File
from ._library import Library

__all__ = ["Env", "Position", "VectorEnv"]

Info = dict[str, Any]
Array = NDArray[Any]

_MAX_STEPS = 1000
_RENDERING: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 8}


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """One level at a time. An action is one move, played until the room is at rest."""

    metadata = _RENDERING

    def __init__(
        self,
        room: Mapping[str, object] | File,
        level: Levels = None,
        max_steps: int | None = _MAX_STEPS,
        *,
        render_mode: str | None = None,
        files: Mapping[str, str] | None = None,
        library: Library | None = None,
    ) -> None:
        """Takes room, files and library as Engine does. Each episode draws from level, by default from all the file's levels."""
        self.render_mode = _checked_mode(render_mode)
        self._batch = Batch(room, 1, level, max_steps, 1, files, library)
        self.action_names = self._batch.action_names
        self.plane_names = self._batch.plane_names
        self.action_space, self.observation_space = _spaces(self._batch)
        self._in_play = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Begins an episode."""
        _refuse_options(options or {})
        super().reset(seed=seed)
        if seed is not None:
            self._batch.seed([seed])
        self._in_play = False
        self._batch.actions[0] = RESET
        observation = self._batch.step()[0]
        self._in_play = True
        return observation, self._outcome()[-1]

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Plays one move. The reward is 1 if it clears the level."""
        if not self._in_play:
            raise ResetNeeded("no episode is in play: call reset or restore")
        self._batch.choose(np.asarray(action)[np.newaxis])
        self._in_play = False  # If the rules panic, the episode is over.
        observation = self._batch.step()[0]
        reward, terminated, truncated, info = self._outcome()
        self._in_play = not (terminated or truncated)
        return observation, reward, terminated, truncated, info

    def _outcome(self) -> tuple[float, bool, bool, Info]:
        reward, level, distance, terminated, truncated = self._batch.outcomes[0].item()
        info = {"level": level} if distance == NO_DISTANCE else {"level": level, "distance": distance}
        return reward, terminated, truncated, info

    def save(self) -> Position:
        """Returns the present position, with the moves that led to it."""
        return self._batch.save(0)

    def restore(self, position: Position) -> tuple[Observation, Info]:
        """Goes to a saved position, and returns what reset does."""
        observation = self._batch.restore(0, position)[0]
        _, terminated, truncated, info = self._outcome()
        self._in_play = not (terminated or truncated)
        return observation, info

    def record(self) -> str:
        """Returns the episode so far as the text of a replay."""
        return self._batch.record(0)

    def render(self) -> Any:
        """Returns the present frame as rows of RGB pixels, if render_mode is "rgb_array"."""
        return self._batch.picture(0) if self.render_mode else None

    def close(self) -> None:
        """Frees the environment now, and not when it is collected."""
        self._batch.close()


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Array, Array]):
    """Many environments, which one call steps on all cores. One whose episode has ended is reset by the next step."""

    metadata = _RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        room: Mapping[str, object] | File,
        num_envs: int,
        level: Levels = None,
        max_steps: int | None = _MAX_STEPS,
        threads: int | None = None,
        *,
        render_mode: str | None = None,
        files: Mapping[str, str] | None = None,
        library: Library | None = None,
    ) -> None:
        """Takes what Env takes. threads is one for each core by default, and does not change the episodes."""
        self.render_mode = _checked_mode(render_mode)
        self._batch = Batch(room, num_envs, level, max_steps, threads, files, library)
        self.num_envs = num_envs
        self.action_names = self._batch.action_names
        self.plane_names = self._batch.plane_names
        self.single_action_space, self.single_observation_space = _spaces(self._batch)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._begun = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
        out: Observation | None = None,
    ) -> tuple[Observation, Info]:
        """Begins an episode in each environment, or in those that options["reset_mask"] marks. Environment i gets seed + i."""
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, bool)))
        _refuse_options(options)
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be a bool array of the shape {(self.num_envs,)}")
        if not self._begun and not mask.all():
            raise ResetNeeded("the first reset must be of every environment")
        if seed is not None:
            self._seed(seed, mask)
        self._batch.actions[:] = np.where(mask, RESET, OBSERVE)
        observations = self._batch.step(out)
        self._begun = True
        return observations, self._info()

    def _seed(self, seed: int | Sequence[int | None], mask: Array) -> None:
        if isinstance(seed, (int, np.integer)):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} environments")
        self._batch.seed([own if marked else None for own, marked in zip(seed, mask, strict=True)])

    def step(self, actions: Array, *, out: Observation | None = None) -> tuple[Observation, Array, Array, Array, Info]:
        """Plays one move in each environment. The observations are written into out, if that is given."""
        self._need_episodes()
        self._batch.choose(actions)
        observations = self._batch.step(out)
        outcomes = self._batch.outcomes
        return observations, outcomes["reward"].copy(), outcomes["terminated"].copy(), outcomes["truncated"].copy(), self._info()

    def _need_episodes(self) -> None:
        if not self._begun:
            raise ResetNeeded("call reset first")

    def _info(self) -> Info:
        """Gymnasium pairs each key with a mask of the environments that have it."""
        outcomes = self._batch.outcomes
        info: Info = {"level": outcomes["level"].copy(), "_level": np.ones(self.num_envs, bool)}
        estimated = outcomes["distance"] != NO_DISTANCE
        if estimated.any():
            info.update(distance=outcomes["distance"].copy(), _distance=estimated)
        return info

    def save(self, index: SupportsIndex) -> Position:
        """Returns one environment's present position, with the moves that led to it."""
        return self._batch.save(index)

    def restore(self, index: SupportsIndex, position: Position) -> tuple[Observation, Info]:
        """Takes one environment to a saved position, and returns what reset does."""
        self._need_episodes()
        return self._batch.restore(index, position), self._info()

    def record(self, index: SupportsIndex) -> str:
        """Returns one environment's episode so far as the text of a replay. An ended episode is there until the next step."""
        return self._batch.record(index)

    def render(self) -> Any:
        """Returns each environment's present frame as rows of RGB pixels, if render_mode is "rgb_array"."""
        return tuple(self._batch.picture(index) for index in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        """Frees the environments. close calls it."""
        if hasattr(self, "_batch"):  # Gymnasium also closes an environment whose __init__ raised.
            self._batch.close()


def _spaces(batch: Batch) -> tuple[spaces.Space[Any], spaces.Box]:
    return spaces.Discrete(len(batch.action_names)), spaces.Box(0, 1, batch.shape[1:], np.uint8)


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *_RENDERING["render_modes"]):
        raise ValueError(f'render_mode must be None or "rgb_array", not {render_mode!r}')
    return render_mode


def _refuse_options(options: Mapping[str, object]) -> None:
    if options:
        raise ValueError(f"reset has no option {next(iter(options))!r}")


gymnasium.register("puzzleroom/Room-v0", entry_point="puzzleroom.gym:Env", vector_entry_point="puzzleroom.gym:VectorEnv")
