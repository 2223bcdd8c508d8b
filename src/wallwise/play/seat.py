"""One seat's standing in a game: its bank, its presence, and why it went out."""

from typing import Literal, NamedTuple

Millis = int
"""A length of time, or an instant counted from the Unix epoch."""

MOVE_MS: Millis = 30_000
AWAY_MS: Millis = 30_000
LOADING_MS: Millis = 10_000
"""The longest that the first move's clock waits for its mover's board."""
GRACE_MS: Millis = 500
"""Allowed for the network before a seat is flagged."""

OutReason = Literal["resigned", "time", "away"]


class Seat(NamedTuple):
    clocked: bool = False
    bank_ms: Millis | None = None
    """What was left when the current move began."""
    away_since: Millis | None = None
    out: OutReason | None = None
    moved: bool = False

    @property
    def move_limit(self) -> Millis:
        return MOVE_MS if self.bank_ms is None else min(MOVE_MS, self.bank_ms)

    @property
    def away(self) -> bool:
        return self.away_since is not None and self.out is None

    @property
    def walked_out(self) -> bool:
        return self.out == "resigned" or (self.out is not None and self.away_since is not None)

    def charged(self, spent: Millis) -> "Seat":
        return self if self.bank_ms is None else self._replace(bank_ms=max(0, self.bank_ms - spent))
