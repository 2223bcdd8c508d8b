"""The terms that a game is played on. A rule asks the term that it depends on, never the kind."""

from typing import Literal, NamedTuple

Kind = Literal["ai", "device", "friend", "public", "days", "event"]
"""The API's name for a set of terms."""
Pace = Literal["live", "days", "untimed"]


class Terms(NamedTuple):
    kind: Kind
    pace: Pace = "untimed"
    online: bool = False
    """It belongs to several players: it counts for their records, and outlives any one of them."""
    scores: bool = False
    help_allowed: bool = False
    """Undo, hints and routes."""
    takes_live_seat: bool = False
    one_device: bool = False
    """One player holds every seat."""
    paired: bool = False
    """The site chose the players and the moment, so there is no rematch."""

    @property
    def guarded(self) -> bool:
        """Whether analysis is refused while it is played."""
        return self.scores or self.paired


AGAINST_AI = Terms("ai", help_allowed=True)
ON_ONE_DEVICE = Terms("device", help_allowed=True, one_device=True)
FRIENDLY = Terms("friend", pace="live", online=True, takes_live_seat=True)
RANKED = FRIENDLY._replace(kind="public", scores=True)
IN_EVENT = FRIENDLY._replace(kind="event", paired=True)
BY_THE_DAY = Terms("days", pace="days", online=True)

Days = Literal[1, 3, 7]
BankSeconds = Literal[180, 300]
FIXED_BANK_SECONDS = {4: 300}
"""By the number of seats."""
