"""Why a move was bad: a code with its moves and numbers, which is worded only when shown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ghost:
    """A wall or a square that the reason names, and the seat that would play it."""

    move: str
    seat: int


@dataclass(frozen=True)
class Detour:
    """A seat's shortest route without the wall that the reason is about, and with it."""

    seat: int
    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(frozen=True)
class Reason:
    """`ghosts` and `detour` are for the board as it stands after the marked move."""

    kind: str
    seat: int
    """Who moved."""
    rival: int
    played: str
    better: str
    line: tuple[str, ...]
    """What follows the played move."""
    numbers: dict[str, int]
    ghosts: tuple[Ghost, ...] = ()
    """The rivals' moves that punish it. The better move is not among them."""
    detour: Detour | None = None
