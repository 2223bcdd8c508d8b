"""Reviewing a game: each seat's winning chances after each entry, and the moves that lost some.

Every search is budgeted by nodes and knows only its own position. So a review repeats exactly,
and is the same whether it is made whole or in pieces. `wallwise.walls.explain` has the method.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wallwise.walls.explain.looks import NODES, glance
from wallwise.walls.explain.losses import Losses
from wallwise.walls.position import Position
from wallwise.walls.record import Record

__all__ = ["NODES", "Outlook", "Step", "outlook", "review"]

Mark = Literal["mistake", "blunder"]

OUTLOOK_NODES = 50_000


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
    """On the entry that led here. The worst move of a slide counts as a mistake."""
    better: str | None = None
    """What to play in place of a marked move."""


def outlook(position: Position, nodes: int = OUTLOOK_NODES) -> Outlook:
    """Each seat's winning chances in a position, and the engine's move."""
    found = glance(position, nodes)
    return Outlook(found.chances, found.best)


def review(record: Record, nodes: int = NODES, plies: range | None = None) -> Iterator[Step]:
    """A step for the start and for each entry, or for `plies` alone."""
    losses = Losses(record, nodes)
    for ply in range(record.ply + 1) if plies is None else plies:
        yield step_at(losses, ply)


def step_at(losses: Losses, ply: int) -> Step:
    found = losses.look(ply)
    step = Step(ply, found.chances, found.best)
    if ply and (fault := losses.fault(ply)):
        mark: Mark = "blunder" if fault.mark == "blunder" else "mistake"
        return step._replace(mark=mark, better=fault.choice.better)
    return step
