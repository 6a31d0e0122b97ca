"""Learns to clear a small Sokoban room by Q-learning, and prints the replay of its best play."""

import sys
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from puzzleroom.gym import Env, VectorEnv

ROOM = {"rules": "sokoban", "map": ["######", "#@   #", "# $$ #", "# .. #", "######"]}
DISCOUNT = 0.9

# For each observation, what each action is worth.
Values = defaultdict[bytes, NDArray[np.float64]]


def learn() -> Values:
    envs = VectorEnv(ROOM, num_envs=64, max_steps=30)
    values: Values = defaultdict(lambda: np.zeros(len(envs.action_names)))
    envs.action_space.seed(0)
    before, _ = envs.reset(seed=0)
    was_over = np.zeros(envs.num_envs, bool)
    for _ in range(500):
        actions = envs.action_space.sample()
        after, rewards, terminated, truncated, _ = envs.step(actions)
        # The step after an episode's end only resets, so it teaches nothing.
        for i in np.flatnonzero(~was_over):
            values[before[i].tobytes()][actions[i]] = rewards[i] + DISCOUNT * values[after[i].tobytes()].max()
        before, was_over = after, terminated | truncated
    return values


def play(values: Values) -> str:
    env = Env(ROOM, max_steps=30)
    observation, _ = env.reset()
    while True:
        observation, reward, terminated, truncated, _ = env.step(values[observation.tobytes()].argmax())
        if reward:
            return env.record()
        if terminated or truncated:
            sys.exit("It has not learnt to clear the room.")


print(play(learn()), end="")
