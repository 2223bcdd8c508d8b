"""The AI. Importing this package compiles nothing: the search loads on first use."""

from collections.abc import Iterable
from numbers import Integral
from random import Random
from typing import NamedTuple

from wallwise.walls.engine.levels import LEVELS, budget
from wallwise.walls.engine.thought import chance
from wallwise.walls.errors import IllegalMove
from wallwise.walls.modes import MODES
from wallwise.walls.position import Position

__all__ = ["LEVELS", "Variation", "analyse", "best_move", "warm_up"]

ANALYSIS_NODES = 50_000


class Variation(NamedTuple):
    move: str
    chance: float
    """That the seat to move wins if it plays this, from 0 to 1."""
    line: tuple[str, ...]
    """The move, and those expected to follow it."""


def best_move(
    position: Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    level: int | None = None,
    skill: int | None = None,
    seed: int | None = None,
    history: Iterable[Position] = (),
) -> str:
    """The AI's move for the seat whose turn it is.

    `skill` runs from 1 to 20, the default, and a `level` from 1 to 5 names one of them. `seconds`
    and `nodes` replace its own budget; with `nodes` and a `seed`, the answer repeats exactly.
    `history` is the game's earlier positions, oldest first, which keep the AI from shuffling.
    """
    strength = budget(level, seconds, nodes, skill)
    moves = position.legal_moves()
    if not moves:
        raise IllegalMove.because("game_over")
    if len(moves) == 1:
        return moves[0]

    from wallwise.walls.engine.root import think

    return think(position, strength, Random(seed), tuple(history)).move


def analyse(
    position: Position, *, lines: int = 3, nodes: int | None = None, seconds: float | None = None
) -> list[Variation]:
    """The best `lines` moves, or all if there are fewer, the best first.

    They share one budget, which is 50,000 nodes unless `nodes` or `seconds` is given. Without
    `seconds`, the answer repeats exactly.
    """
    if not isinstance(lines, Integral) or lines < 1:
        raise ValueError(f"The lines must be a whole number above 0, not {lines!r}.")
    if nodes is None and seconds is None:
        nodes = ANALYSIS_NODES
    strength = budget(None, seconds, nodes)
    if position.winner is not None:
        raise IllegalMove.because("game_over")

    from wallwise.walls.engine.analysis import compare

    thoughts = compare(position, strength, lines)
    return [Variation(each.move, chance(each.score), each.line) for each in thoughts]


def warm_up() -> None:
    """Compile, or load from the cache, all that `Position` and `best_move` run."""
    for mode in MODES:
        position = Position.start(mode)
        position = position.play(best_move(position, nodes=1, seed=0))
        position.route(position.turn)
