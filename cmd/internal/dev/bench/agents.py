"""Prints the seconds that a step takes from Python: a line for each round, for one engine, one thread and two threads."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from puzzleroom import Engine, Library
from puzzleroom.gym import VectorEnv

ENVS = 1024
STEPS = 200
library, room, rounds = Library(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
actions = np.random.default_rng(0).integers(4, size=(STEPS, ENVS))


def engine_steps() -> Callable[[], int]:
    engine = Engine(room, level=1, library=library)
    moves = [("up", "down", "left", "right")[action] for action in actions[0]]

    def play() -> int:
        engine.restart()
        for move in moves:
            engine.step(move, settle=True)
            engine.state()
        return len(moves)

    return play


def gym_steps(threads: int) -> Callable[[], int]:
    envs = VectorEnv(room, ENVS, threads=threads, library=library)
    envs.reset(seed=0)

    def play() -> int:
        for batch in actions:
            envs.step(batch)
        return actions.size

    return play


def seconds_each(play: Callable[[], int]) -> float:
    start = time.perf_counter()
    steps = play()
    return (time.perf_counter() - start) / steps


sides = [engine_steps(), gym_steps(1), gym_steps(2)]
for _ in range(rounds):
    print(*map(seconds_each, sides))
