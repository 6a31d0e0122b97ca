"""Tests the installed wheel. .ci/packages runs this with no Go, and names the packaged command line in PUZZLEROOM."""

import copy
import doctest
import gc
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import puzzleroom
from puzzleroom import Button, Engine

ROOM = {"name": 'Sjö "mil" 🦊', "map": ["@h#.C", "..A.~", "K...G"], "powers": [{"kind": "hammer"}]}
SCRIPT = "wait*600 right*16 power down+shoot up*3 left*2 giveup wait*200"


def cli(*args, stdin=b""):
    return subprocess.run([os.environ["PUZZLEROOM"], *args], input=stdin, stdout=subprocess.PIPE, check=True).stdout


class Wheel(unittest.TestCase):
    def test_records_the_command_lines_bytes(self):
        e = Engine(ROOM)
        e.step(SCRIPT)
        self.assertEqual(e.record().encode(), cli("run", "-", "--moves", SCRIPT, "--record", "-", stdin=json.dumps(ROOM).encode()))

    def test_plays_every_built_in_room_and_game_as_the_command_line_does(self):
        paths = sorted(Path(os.environ["ROOMS"]).glob("*.json"))
        self.assertGreater(len(paths), 25)
        for path in paths:
            script = path.with_name(path.name.split(".")[0] + ".input")
            if script.exists():
                with self.subTest(path.name), Engine(path) as e:
                    e.step(script.read_text(), settle=True)
                    self.assertEqual(e.phase, "cleared")
                    self.assertEqual(e.record().encode(), cli("run", path, "--input", script, "--record", "-"))

    def test_the_example_in_its_help(self):
        self.assertEqual(doctest.testmod(puzzleroom), (0, 4))

    def test_the_timeline(self):
        e = Engine({"map": ["@.H..C"]})
        events = e.step("right*40")
        self.assertEqual(e.events(32), [event for event in events if event["frame"] == 32])
        snapshot, twin = e.snapshot(), copy.deepcopy(e)
        e.rewind(10)
        self.assertEqual((e.frame, e.span, e.input(), e.input(future=True)), (30, (0, 40), "right*30", "right*40"))
        self.assertEqual((e.undo(), e.frame, e.redo(), e.frame), (True, 24, True, 30))
        e.restart()
        self.assertFalse(e.undo())
        e.seek(40)
        e.amend(1, "wait*2", delete=8)
        self.assertEqual(e.input(), "wait*2 right*32")
        e.restore(snapshot)
        self.assertEqual(e.state(), twin.state())
        e.step(e.solve()["input"])
        self.assertEqual(e.phase, "cleared")
        self.assertEqual(Engine.resume(twin.record().encode("utf-16")).score(), twin.score())

    def test_an_analysis_is_the_command_lines(self):
        path = Path(os.environ["ROOMS"], "lodestone.txt")
        line = json.loads(cli("analyze", path, "--level", "2", "--edits", "--json"))
        e = Engine(path, level=2)
        found = e.analyze(edits=True, timeout=600)
        self.assertEqual({"path": str(path), "level": 2, **found}, line)

    def test_the_move_that_lost_a_level(self):
        e = Engine({"rules": "sokoban", "map": ["   ", "@$.", "   "]})
        e.step(e.analyze()["trap"] + " left")
        self.assertEqual(e.analyze()["status"], "unsolvable")
        self.assertEqual(e.analyze(played=True, only=[])["lost_at"], 3)
        self.assertEqual([move["input"] for move in e.explain(3)], ["down", "left"])

    def test_solving_without_a_mechanic(self):
        e = Engine({"rules": "sokoban", "map": ["@$."]})
        self.assertTrue(e.solve()["shortest"])
        self.assertEqual(e.solve(without="event:pushed")["status"], "unsolvable")
        e.step("right")
        self.assertIn({"name": "event:pushed:box"}, e.explain()[0]["mechanics"])

    def test_verify_takes_bounds(self):
        room = {"map": ["@HC"]}
        e = Engine(room)
        e.step("right*32")
        for status, bounds in ("ok", {"rooms": [ROOM, room]}), ("wrong-room", {"rooms": [ROOM]}), ("limit", {"max_frames": 31}):
            self.assertEqual(puzzleroom.verify(e.record(), timeout=60, **bounds)["status"], status)

    def test_a_press_is_one_frame(self):
        e = Engine({"map": ["@HC"]})
        outcome = e.press(Button.RIGHT | Button.SHOOT)
        self.assertEqual((*outcome, e.input()), (1, "active", e.state()["hash"], "right+shoot"))

    def test_a_games_paths_stay_in_its_folder(self):
        with tempfile.TemporaryDirectory() as folder:
            inner = Path(folder, "inner")
            inner.mkdir()
            for path in inner / "a.room.json", Path(folder, "secret.room.json"):
                path.write_text('{"map": ["@HC"]}', encoding="utf-16")
            game = inner / "keep.game.json"
            game.write_text('{"rooms": ["a.room.json", /* Twice. */ "a.room.json"]}')
            self.assertEqual(Engine(game).state()["stages"], 2)
            self.assertNotIn("stages", Engine(game, level=2).state())
            game.write_text('{"rooms": ["../secret.room.json"]}')
            self.assertRaisesRegex(puzzleroom.LoadError, "secret.room.json", Engine, game)

    def test_pictures_are_the_command_lines(self):
        e = Engine(ROOM)
        self.assertEqual(e.picture(scale=2), cli("render", "-", "--scale", "2", "--out", "-", stdin=json.dumps(ROOM).encode()))
        self.assertTrue(e.sprite(kind="lolo", facing="left").startswith(b"\x89PNG"))

    def test_errors_are_exceptions_and_a_bad_replay_is_a_verdict(self):
        with self.assertRaises(puzzleroom.LoadError) as caught:
            Engine('{\n"map": ["@C?"]}')
        self.assertEqual([(fault["line"], fault["column"]) for fault in caught.exception.faults], [(2, 12)])
        e = Engine({"map": ["@HC"]})
        for call, argument in (e.step, "right jump"), (e.seek, 9), (e.rewind, -1), (e.press, 128), (e.press, 1 << 32):
            self.assertRaises(puzzleroom.PuzzleroomError, call, argument)
        e.step("right*32")
        self.assertEqual(puzzleroom.verify(e.record().replace("right", "left"))["status"], "desync")
        e.close()
        e.close()
        self.assertRaisesRegex(puzzleroom.PuzzleroomError, "dropped", e.state)

    def test_a_forgotten_engine_is_freed(self):
        e = Engine({"map": ["@HC"]})
        library, handle = e._library, e._handle
        del e
        gc.collect()
        self.assertRaisesRegex(puzzleroom.PuzzleroomError, "dropped", library.request, "state", engine=handle)


unittest.main()
