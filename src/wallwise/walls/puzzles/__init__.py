"""Puzzles: positions from games that only a few surprising moves win, as the solver proves.

Importing this package compiles nothing. All but `shipped` and `daily` search, within a budget.
"""

from wallwise.walls.puzzles.collection import daily, shipped
from wallwise.walls.puzzles.mining import mine
from wallwise.walls.puzzles.play import Answer, answer, solution
from wallwise.walls.puzzles.puzzle import DIFFICULTIES, Puzzle

__all__ = ["DIFFICULTIES", "Answer", "Puzzle", "answer", "daily", "mine", "shipped", "solution"]
