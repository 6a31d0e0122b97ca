"""Tests the installed wheel's Gymnasium environments. .ci/packages runs this with no Go."""

import copy
import doctest
import os
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import puzzleroom
import puzzleroom.gym
from puzzleroom.gym import Env, VectorEnv

ROOMS = Path(os.environ["ROOMS"])
LODESTONE = ROOMS / "lodestone.txt"
CORRIDOR = {"rules": "sokoban", "map": ["######", "#@ $.#", "######"]}
COLLECTION = "#####\n#@$.#\n#####\n\n######\n#    #\n#@ $.#\n######\n"
FILES = [CORRIDOR, COLLECTION, LODESTONE, ROOMS / "eggerland.game.json", ROOMS / "sokoban.game.json"]


def play(env, *names):
    for name in names:
        result = env.step(env.action_names.index(name))
    return result


class Single(unittest.TestCase):
    def test_gymnasiums_own_check_has_no_complaint(self):
        for room in FILES:
            with self.subTest(room), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make("puzzleroom/Room-v0", room=room).unwrapped)

    def test_the_example_in_its_help(self):
        self.assertEqual(doctest.testmod(puzzleroom.gym), (0, 4))

    def test_an_episode(self):
        env = Env(CORRIDOR)
        observation, first = env.reset()
        self.assertEqual(np.argwhere(observation[env.plane_names.index("box")]).tolist(), [[1, 3]])
        self.assertEqual(play(env, "right")[1:4], (0, False, False))
        observation, *ending, last = play(env, "right")
        self.assertEqual(np.argwhere(observation[env.plane_names.index("box")]).tolist(), [[1, 4]])
        self.assertEqual((ending, last), ([1, True, False], {"level": 1, "distance": 0}))
        self.assertGreater(first["distance"], 0)
        self.assertEqual(puzzleroom.verify(env.record(), rooms=[CORRIDOR], require_cleared=True)["status"], "ok")
        self.assertRaises(ResetNeeded, env.step, 0)

    def test_max_steps_truncates(self):
        env = Env(CORRIDOR, max_steps=2)
        env.reset()
        self.assertEqual([play(env, "up")[2:4] for _ in range(2)], [(False, False), (False, True)])

    def test_level_is_one_number_or_several(self):
        for level, drawn in [(None, {1, 2}), (2, {2}), (np.int64(2), {2}), ([1], {1}), (range(1, 3), {1, 2}), (np.array([2]), {2})]:
            env = Env(COLLECTION, level)
            self.assertEqual({env.reset(seed=seed)[1]["level"] for seed in range(30)}, drawn)

    def test_environments_without_a_seed_differ(self):
        envs = [Env(LODESTONE), Env(LODESTONE)]
        self.assertNotEqual(*([env.reset()[1]["level"] for _ in range(40)] for env in envs))

    def test_save_and_restore(self):
        env, other = Env(CORRIDOR), Env(CORRIDOR)
        env.reset()
        seen = play(env, "right")[0]
        position = copy.deepcopy(env.save())
        play(env, "right")
        for restored in (env, other):
            np.testing.assert_array_equal(restored.restore(position)[0], seen)
            self.assertEqual(play(restored, "right")[1], 1)
        self.assertEqual(env.record(), other.record())
        self.assertRaisesRegex(puzzleroom.PuzzleroomError, "other levels", Env(LODESTONE).restore, position)
        self.assertRaisesRegex(TypeError, "save and restore", copy.deepcopy, env)

    def test_pictures_have_one_size_and_follow_play(self):
        env = Env(COLLECTION, render_mode="rgb_array")
        shapes = set()
        for seed in range(10):
            env.reset(seed=seed)
            before = env.render()
            play(env, "right")
            self.assertFalse(np.array_equal(before, env.render()))
            shapes.add(before.shape)
        self.assertEqual([shape[2] for shape in shapes], [3])

    def test_mistakes_are_exceptions(self):
        env = Env(CORRIDOR)
        self.assertRaises(ResetNeeded, env.step, 0)
        env.reset()
        for action in (-1, -2, 4, 1 << 32, 1 << 70, 1.0, "up", None, [0, 1]):
            with self.subTest(action), self.assertRaises((TypeError, ValueError)):
                env.step(action)
        self.assertEqual(play(env, "right", "right")[1], 1)
        for keys in ({"level": 3}, {"level": 0}, {"level": []}, {"max_steps": 0}):
            with self.subTest(keys), self.assertRaises(puzzleroom.PuzzleroomError):
                Env(COLLECTION, **keys)
        self.assertRaises(puzzleroom.LoadError, Env, {"map": ["?"]})
        env.close()
        env.close()
        self.assertRaisesRegex(puzzleroom.PuzzleroomError, "dropped", env.reset)

    def test_a_forked_process_is_refused(self):
        Env(CORRIDOR)
        child = os.fork()
        if child == 0:
            try:
                Env(CORRIDOR)
            except puzzleroom.PuzzleroomError:
                os._exit(0)
            os._exit(1)
        self.assertEqual(os.waitpid(child, 0)[1], 0)


class Vector(unittest.TestCase):
    def test_plays_as_gymnasiums_own_vector_of_single_environments_does(self):
        for room in FILES:
            with self.subTest(room):
                ours, theirs = (
                    gymnasium.make_vec("puzzleroom/Room-v0", 3, mode, room=room, max_steps=7) for mode in ("vector_entry_point", "sync")
                )
                self.assertEqual((ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space))
                np.testing.assert_equal(ours.reset(seed=5), theirs.reset(seed=5))
                ours.action_space.seed(0)
                for _ in range(40):
                    actions = ours.action_space.sample()
                    np.testing.assert_equal(ours.step(actions), theirs.step(actions))

    def test_writes_into_the_callers_buffer(self):
        envs = VectorEnv(CORRIDOR, 2)
        out = np.full(envs.observation_space.shape, 9, np.uint8)
        self.assertIs(envs.reset(out=out)[0], out)
        np.testing.assert_array_equal(out, envs.reset()[0])
        self.assertIs(envs.step(np.zeros(2, int), out=out)[0], out)

    def test_resets_and_restores_one_environment(self):
        envs = VectorEnv(CORRIDOR, 2)
        start, _ = envs.reset()
        moved = envs.step([envs.action_names.index("right")] * 2)[0]
        np.testing.assert_array_equal(envs.reset(options={"reset_mask": np.array([True, False])})[0], [start[0], moved[1]])
        np.testing.assert_array_equal(envs.restore(0, envs.save(1))[0], moved)
        self.assertEqual(envs.record(0), envs.record(1))

    def test_mistakes_are_exceptions(self):
        envs = VectorEnv(CORRIDOR, 2)
        self.assertRaises(ResetNeeded, envs.step, [0, 0])
        good, _ = envs.reset()
        for actions in ([0], [0, 0, 0], [[0, 0]], [0, 4], [-1, 0], [0.0, 1.0], 0):
            with self.subTest(actions), self.assertRaises((TypeError, ValueError)):
                envs.step(actions)
        frozen = good.copy()
        frozen.flags.writeable = False
        for out in (good[:1], good.astype(np.int32), good[..., ::-1], frozen, good.tolist()):
            self.assertRaises(ValueError, envs.step, [0, 0], out=out)
        self.assertRaises(ValueError, envs.reset, seed=[1])
        self.assertRaises(puzzleroom.PuzzleroomError, envs.save, 2)
        self.assertRaises(puzzleroom.PuzzleroomError, VectorEnv, CORRIDOR, 0)


if __name__ == "__main__":
    unittest.main()
