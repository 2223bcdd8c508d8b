"""The puzzles that come with Wallwise, and which of them is each day's."""

from datetime import date
from functools import cache
from importlib.resources import files

from wallwise.walls.puzzles.puzzle import Puzzle

DAILY_DIFFICULTIES = range(3, 13)


@cache
def shipped() -> tuple[Puzzle, ...]:
    text = files(__package__).joinpath("shipped.txt").read_text("ascii")
    return tuple(map(Puzzle.parse, text.splitlines()))


def daily(day: date) -> Puzzle:
    """The same on every site. None comes again until all that are fair have had their day."""
    fair = _fair()
    return fair[day.toordinal() % len(fair)]


@cache
def _fair() -> list[Puzzle]:
    fair = (puzzle for puzzle in shipped() if puzzle.difficulty in DAILY_DIFFICULTIES)
    return sorted(fair, key=lambda puzzle: puzzle.key)  # a shuffle that needs no seed
