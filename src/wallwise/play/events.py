"""Everything that can happen to a game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    ply: int
    """The ply that the mover was looking at."""
    move: str


@dataclass(frozen=True, slots=True)
class TookBack:
    """Undo, back to the last turn of one of these seats."""

    seats: frozenset[int]
    ply: int


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int


@dataclass(frozen=True, slots=True)
class Dropped:
    """The seat's last socket closed."""

    seat: int


@dataclass(frozen=True, slots=True)
class Returned:
    """A socket of the seat opened, for the first time or again."""

    seat: int


@dataclass(frozen=True, slots=True)
class Outage:
    """These seats could not reach the game until now, through no fault of theirs."""

    seats: frozenset[int]
    dropped: frozenset[int] = frozenset()
    """Those of them that it left without a socket."""
    connected: frozenset[int] = frozenset()
    """Those whose sockets turn out to have lasted."""


@dataclass(frozen=True, slots=True)
class Waited:
    """Nothing happened but time."""


Event = Moved | TookBack | Resigned | Dropped | Returned | Outage | Waited
