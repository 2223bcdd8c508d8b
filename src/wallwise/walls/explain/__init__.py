"""A review that says why.

`look` searches one position, and `explain` reads a game's looks. All that they return is frozen
dataclasses of codes and numbers, which go to JSON and back. `in_words` makes a reason's sentence.
"""

from wallwise.walls.explain.looks import Line, Look, Proved, glance, look
from wallwise.walls.explain.losses import Mark
from wallwise.walls.explain.marks import Explained, Marked, explain
from wallwise.walls.explain.reason import Detour, Ghost, Reason
from wallwise.walls.explain.retry import Retry, judge_retry
from wallwise.walls.explain.wording import in_words

__all__ = [
    "Detour",
    "Explained",
    "Ghost",
    "Line",
    "Look",
    "Mark",
    "Marked",
    "Proved",
    "Reason",
    "Retry",
    "explain",
    "glance",
    "in_words",
    "judge_retry",
    "look",
]
