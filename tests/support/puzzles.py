"""Shipped puzzles to play in tests, and the moves that they call for."""

from datetime import UTC, datetime, timedelta
from functools import cache

from wallwise.features.tactics.trainer import entry_of
from wallwise.walls.puzzles import answer, daily, shipped, solution


@cache
def long_puzzle():
    """One of two moves or more for seat 0, with its id and solution. A daily would lead away."""
    today = datetime.now(UTC).date()
    dailies = {daily(today + timedelta(days)).key for days in (0, 1)}
    defended = (one for one in shipped() if one.position.turn == 0 and all(one.position.stocks))
    for puzzle in sorted(defended, key=lambda one: (sum(one.position.stocks), one.difficulty)):
        if puzzle.key not in dailies and len(line := solution(puzzle.position)) > 2:
            return puzzle, entry_of(puzzle).id, line
    raise LookupError


def wrong_move(puzzle):
    position = puzzle.position
    return next(move for move in position.legal_moves() if answer(position, move).is_wrong)
