"""The AI. Importing this package compiles nothing: the search loads on first use."""

from collections.abc import Iterable
from random import Random

from wallwise.walls.engine.levels import LEVELS, budget
from wallwise.walls.errors import IllegalMove
from wallwise.walls.modes import MODES
from wallwise.walls.position import Position

__all__ = ["LEVELS", "best_move", "warm_up"]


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


def warm_up() -> None:
    """Compile, or load from the cache, all that `Position` and `best_move` run."""
    for mode in MODES:
        position = Position.start(mode)
        position = position.play(best_move(position, nodes=1, seed=0))
        position.route(position.turn)
