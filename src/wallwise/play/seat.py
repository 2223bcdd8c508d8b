"""One seat's standing in a game: its bank, its presence, and why it went out."""

from typing import Literal, NamedTuple

Millis = int
"""A length of time, or an instant counted from the Unix epoch."""

DAY_MS: Millis = 24 * 3600 * 1000
MOVE_MS: Millis = 30_000
AWAY_MS: Millis = 30_000
LOADING_MS: Millis = 10_000
"""The longest that the first move's clock waits for its mover's board."""
GRACE_MS: Millis = 500
"""Allowed for the network before a seat is flagged."""
REPRIEVE_MS: Millis = DAY_MS // 2
"""What a seat by the day gets when its deadline fell inside an outage."""

OutReason = Literal["resigned", "time", "away"]


class Seat(NamedTuple):
    clocked: bool = False
    bank_ms: Millis | None = None
    """What was left when the current move began."""
    away_since: Millis | None = None
    out: OutReason | None = None
    moved: bool = False
    move_ms: Millis = MOVE_MS

    @classmethod
    def with_clock(cls, move_ms: Millis, bank_seconds: int | None) -> "Seat":
        return cls(clocked=True, bank_ms=bank_seconds and bank_seconds * 1000, move_ms=move_ms)

    @property
    def days(self) -> int | None:
        """The time for each move, in a game by the day."""
        return self.move_ms // DAY_MS or None

    @property
    def live(self) -> bool:
        """Whether its player is expected to stay at the board."""
        return self.clocked and not self.days

    @property
    def move_limit(self) -> Millis:
        return self.move_ms if self.bank_ms is None else min(self.move_ms, self.bank_ms)

    @property
    def away(self) -> bool:
        return self.away_since is not None and self.out is None

    @property
    def walked_out(self) -> bool:
        return self.out == "resigned" or (self.out is not None and self.away_since is not None)

    def charged(self, spent: Millis) -> "Seat":
        return self if self.bank_ms is None else self._replace(bank_ms=max(0, self.bank_ms - spent))
