"""The kinds of puzzle that keep every rule, and are still dull or unfair."""

from wallwise.walls.position import Position, steps

LONGEST_ROUTE = 15
LONGEST_SOLUTION = 9
"""In plies. Longer ones are mostly a walk, while one seat waits to place its wall."""


def is_guessable(position: Position) -> bool:
    """Without a wall, or with the rival a step from home, there are only a few moves to try."""
    return not position.stocks[position.turn] or steps(position, 1 - position.turn) < 2


def is_a_long_count(position: Position) -> bool:
    """Such a puzzle tests the counting of squares, and hides its idea."""
    return max(steps(position, seat) for seat in range(2)) > LONGEST_ROUTE
