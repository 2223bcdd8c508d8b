"""The exact solver for two seats. Importing this package compiles nothing."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from wallwise.walls.position import Position
from wallwise.walls.rules.state import to_state, to_words

__all__ = ["NODES", "Solution", "solve", "winning_moves"]

NODES = 5_000_000
"""The default budget. A node is a set of walls, examined for many squares of the pawns at once."""

Verdict = Literal["win", "loss", "draw", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    """For the seat to move. "unknown" says only that the budget ran out."""
    move: str | None
    """None if the verdict is unknown, or the game is over."""
    nodes: int


def solve(position: Position, nodes: int = NODES) -> Solution:
    """Prove who wins with best play, however long that takes.

    After a win, `move` makes progress: a seat that always plays it reaches its goal. After a draw
    it keeps the draw, and after a loss it is the one that holds out longest. That is exact while
    `nodes` covers every way of placing the walls in stock, as a rule two: see `lengths`.
    """
    _check(position, nodes)
    if position.winner is not None:
        return Solution("win" if position.winner == position.turn else "loss", None, 0)

    from wallwise.walls.solver import lengths, root

    solution = root.prove(position, nodes)
    if solution.verdict == "loss":
        return solution._replace(move=lengths.longest_defence(position, nodes))
    return solution


def verdict_of(position: Position, nodes: int = NODES) -> Verdict:
    """The verdict of `solve`, without the work of choosing a move."""
    _check(position, nodes)
    if position.winner is not None:
        return "win" if position.winner == position.turn else "loss"

    from wallwise.walls.solver import root

    return root.judge(position, nodes)


def winning_moves(
    position: Position,
    nodes: int = NODES,
    *,
    among: Iterable[str] | None = None,
    most: int | None = None,
) -> list[str] | None:
    """Every legal move that keeps a win, or None if the budget ran out before all were settled.

    `among` names the moves to try, in order, and `most` stops at so many wins.
    """
    _check(position, nodes)

    from wallwise.walls.solver import root

    return root.winning_moves(
        position, nodes, position.legal_moves() if among is None else among, most
    )


def with_stocks(position: Position, mover: int, rival: int) -> Position:
    """The same board, with so many walls for the seat to move and for the other."""
    stocks = mover << 8 * position.turn | rival << 8 * (1 - position.turn)
    return Position(to_words(to_state(position.words)._replace(stocks=stocks)))


def _check(position: Position, nodes: int) -> None:
    if position.mode.seats != 2:
        raise ValueError(f"The solver is for two seats, and {position.mode.name} has more.")
    if not 1 <= nodes <= 2**62:
        raise ValueError(f"The nodes must be a number from 1 to 2**62, not {nodes!r}.")
