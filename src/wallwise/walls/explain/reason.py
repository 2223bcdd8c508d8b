"""Why a move was bad: a code with its moves and numbers, which is worded only when shown.

Steps are those of a shortest route, which ignores pawns. The kinds, with their numbers:

    missed_goal    the better move wins at once
    let_in         the rival wins with the next move, and could not after the better one
    walled         the `ghosts` add `steps` to the mover's route; after the better move, `instead`
    wall_blocked   the same, but the better move is a wall in the way of one of them
    wall_barred    the same, but after the better move they would shut a pawn in
    jump_given     the rival jumps to the ghost, and gains `steps`
    missed_wall    the better move, with any `ghosts`, adds `steps` to the rival's route, where the
                   played move adds `instead`
    too_late       the rival's reply, the ghost, rules out the better wall
    missed_jump    the better move is a jump that gains `steps`
    own_way        the wall adds `steps` to the mover's route, and `rival_steps` to the rival's
    last_wall      the last wall adds `steps` to the rival's route, who has `rival_stock` left
    cheap_wall     the wall adds only `steps`, and leaves `stock` against `rival_stock`
    detour         the pawn is left with `steps` to go, and after the better move with `instead`
    race           the mover has no wall, and needs `steps` to the rival's `rival_steps`
    behind         after `plies` moves of the line, it needs `steps` to the rival's `rival_steps`;
                   as far into the better move's line, `instead` to `rival_instead`
    line           nothing plainer was found
"""

from dataclasses import dataclass
from typing import Literal

SHOWN = 5
"""The moves of a line that a sentence gives."""

Kind = Literal[
    "missed_goal",
    "let_in",
    "walled",
    "wall_blocked",
    "wall_barred",
    "jump_given",
    "missed_wall",
    "too_late",
    "missed_jump",
    "own_way",
    "last_wall",
    "cheap_wall",
    "detour",
    "race",
    "behind",
    "line",
]


@dataclass(frozen=True)
class Ghost:
    """A wall or a square that the reason names, and the seat that would play it."""

    move: str
    seat: int


@dataclass(frozen=True)
class Detour:
    """A seat's shortest route without what the reason is about, and with it."""

    seat: int
    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(frozen=True)
class Reason:
    """`ghosts` and `detour` are for the board as it stands after the marked move."""

    kind: Kind
    seat: int
    """Who moved."""
    rival: int
    played: str
    better: str
    line: tuple[str, ...]
    """What follows the played move."""
    numbers: dict[str, int]
    ghosts: tuple[Ghost, ...] = ()
    """The moves to come that the sentence names. The better move is not among them."""
    detour: Detour | None = None
    let_go: Literal["win", "draw"] | None = None
    """What the solver proves that the better move keeps, and the played one does not."""
