"""Reviewing a game: each seat's winning chances after each entry, and the moves that lost some.

Every search is budgeted by nodes and knows only its own position. So a review repeats exactly,
and is the same whether it is made whole or in pieces.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from typing import Literal, NamedTuple

from wallwise.walls.engine.levels import budget
from wallwise.walls.engine.thought import chance
from wallwise.walls.notation import seat_going_out
from wallwise.walls.position import Position
from wallwise.walls.record import Record

__all__ = ["Outlook", "Step", "outlook", "review"]

Mark = Literal["mistake", "blunder"]

NODES = 50_000
"""For each position."""
TABLE_NODE_COST = 10
"""A simulation in `four` takes about as long as this many nodes with two seats."""
MARKS: tuple[tuple[float, Mark], ...] = ((0.30, "blunder"), (0.15, "mistake"))
"""By the winning chances that a move gives away."""
DIGITS = 3


class Outlook(NamedTuple):
    chances: tuple[float, ...]
    """For each seat. They add up to 1, but for rounding."""
    best: str | None
    """The engine's move, unless the game is over."""


class Step(NamedTuple):
    """How the game stood after its first `ply` entries."""

    ply: int
    chances: tuple[float, ...]
    best: str | None
    mark: Mark | None = None
    """On the entry that led here."""
    better: str | None = None
    """What to play in place of a marked move."""


def outlook(position: Position, nodes: int = NODES) -> Outlook:
    """Each seat's winning chances in a position, and the engine's move."""
    if position.winner is not None:
        return Outlook(_shares(position, {position.winner: 1}), None)
    moves = position.legal_moves()
    if len(moves) == 1:  # a search that has no choice stops at once, and so sees little
        return Outlook(_searched(position.play(moves[0]), nodes).chances, moves[0])
    return _searched(position, nodes)


def review(record: Record, nodes: int = NODES, plies: range | None = None) -> Iterator[Step]:
    """A step for the start and for each entry, or for `plies` alone."""
    positions = record.positions()
    look = cache(partial(outlook, nodes=nodes))
    for ply in range(len(positions)) if plies is None else plies:
        position = positions[ply]
        if ply == record.ply and record.over and record.winner is None:
            yield Step(ply, _shares(position, dict.fromkeys(_playing(position), 1)), None)
            continue
        step = Step(ply, *look(position))
        if ply and seat_going_out(record.entries[ply - 1]) is None:
            before = positions[ply - 1]
            if mark := _mark(before, position, look):
                step = step._replace(mark=mark, better=look(before).best)
        yield step


def _mark(before: Position, after: Position, look: Callable[[Position], Outlook]) -> Mark | None:
    seat, expected = before.turn, look(before)
    kept = look(after).chances[seat]
    lost = expected.chances[seat] - kept
    if expected.best is None or lost < MARKS[-1][0]:
        return None
    # Chances also fall when a search sees one turn further. That is no fault of the move, so the
    # engine's own must hold up when it is looked at from just as near.
    lost = min(lost, look(before.play(expected.best)).chances[seat] - kept)
    return next((mark for least, mark in MARKS if lost >= least), None)


def _searched(position: Position, nodes: int) -> Outlook:
    from wallwise.walls.engine.root import think  # the search loads on first use

    if position.winner is not None:
        return outlook(position)
    is_table = position.mode.seats > 2
    strength = budget(None, None, max(1, nodes // TABLE_NODE_COST) if is_table else nodes)
    thought = think(position, strength, Random(0), ())
    if is_table:
        weights = {seat: thought.table[seat] for seat in _playing(position)}
    else:
        own = chance(thought.score)
        weights = {position.turn: own, 1 - position.turn: 1 - own}
    return Outlook(_shares(position, weights), thought.move)


def _playing(position: Position) -> list[int]:
    return [seat for seat, square in enumerate(position.pawns) if square]


def _shares(position: Position, weights: dict[int, float]) -> tuple[float, ...]:
    total = sum(weights.values())
    return tuple(round(weights.get(seat, 0) / total, DIGITS) for seat in range(position.mode.seats))
