"""A deterministic, headless puzzle-room engine with rewind.

>>> e = Engine({"map": ["@HC"]})
>>> events = e.step("right*32")
>>> e.phase
'cleared'
>>> verify(e.record())["status"]
'ok'
"""

from ._engine import Engine, verify
from ._library import Button, Library, LoadError, Outcome, PuzzleroomError
from ._replies import Analysis, Description, Event, ExplainedMove, Fault, Score, Solution, State, Verdict

__all__ = [
    "Analysis",
    "Button",
    "Description",
    "Engine",
    "Event",
    "ExplainedMove",
    "Fault",
    "Library",
    "LoadError",
    "Outcome",
    "PuzzleroomError",
    "Score",
    "Solution",
    "State",
    "Verdict",
    "verify",
]
