"""Plays a room frame by frame, and prints the replay.

    python3 record.py ./libpuzzleroom.so ROOM 'right*24' up+shoot 'wait*30'
"""

import ctypes
import json
import sys

BUTTONS = {"wait": 0, "up": 1, "down": 2, "left": 4, "right": 8, "shoot": 16, "power": 32, "giveup": 64}


class Outcome(ctypes.Structure):
    _fields_ = [("frame", ctypes.c_uint64), ("hash", ctypes.c_uint64), ("phase", ctypes.c_int32)]


library_path, room_path, *tokens = sys.argv[1:]
library = ctypes.CDLL(library_path)
# Strings come back as c_void_p, since c_char_p would lose the pointer that has to be freed.
library.puzzleroom_request.argtypes = [ctypes.c_char_p]
library.puzzleroom_request.restype = ctypes.c_void_p
library.puzzleroom_step.argtypes = [ctypes.c_uint64, ctypes.c_uint32, ctypes.POINTER(Outcome)]
library.puzzleroom_step.restype = ctypes.c_void_p
library.puzzleroom_free.argtypes = [ctypes.c_void_p]
library.puzzleroom_free.restype = None


def take(pointer):
    text = ctypes.string_at(pointer).decode()
    library.puzzleroom_free(pointer)
    return text


def request(**keys):
    reply = json.loads(take(library.puzzleroom_request(json.dumps(keys).encode())))
    if not reply["ok"]:
        sys.exit(reply["error"])
    return reply


with open(room_path, encoding="utf-8") as room:
    loaded = request(op="load", room=room.read())

engine = loaded["engine"]
outcome = Outcome(hash=int(loaded["state"]["hash"], 16))
for token in tokens:
    batch, _, frames = token.partition("*")
    buttons = sum({BUTTONS[command] for command in batch.split("+")})
    for _ in range(int(frames or 1)):
        if error := library.puzzleroom_step(engine, buttons, outcome):
            sys.exit(take(error))

print(f"frame {outcome.frame}, hash {outcome.hash:016x}", file=sys.stderr)
sys.stdout.buffer.write(request(op="record", engine=engine)["replay"].encode())
request(op="drop", engine=engine)
