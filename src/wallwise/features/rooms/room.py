"""A room, and who has sat down in it."""

from typing import NamedTuple

from wallwise.play.seat import DAY_MS, Millis
from wallwise.walls.modes import ALL_MODES

FRIEND_ROOM_MS = DAY_MS
ROOM_BY_THE_DAY_MS = 7 * DAY_MS


class Member(NamedTuple):
    player_id: str
    name: str
    points: int
    bot: bool
    here_until: Millis
    """Until when their last sign of life counts."""
    connected: bool

    def there(self, now: Millis) -> bool:
        return self.connected or self.here_until > now


class Room(NamedTuple):
    code: str
    public: bool
    mode: str
    stock: int
    bank_seconds: int | None
    created_at: Millis
    days: int | None = None
    start: str | None = None
    """A given position, which also says who moves first. `stock` is then seat 0's."""
    invited_id: str | None = None
    """In a challenge, the only player who may join. It closes if they are deleted."""
    follows: str | None = None
    """The game by the day of which this challenge is the rematch."""
    waiting: bool = True
    declined: bool = False
    lapsed: bool = False
    ai_skill: int | None = None
    """Set when the host gives the empty seats to the AI."""
    game_id: str | None = None
    invited_name: str | None = None
    members: tuple[Member, ...] = ()

    @property
    def size(self) -> int:
        return ALL_MODES[self.mode].seats

    @property
    def full(self) -> bool:
        return len(self.members) == self.size or self.ai_skill is not None

    @property
    def ranked(self) -> bool:
        return self.public and not self.days

    @property
    def is_offer(self) -> bool:
        return self.public and bool(self.days)

    @property
    def closes_at(self) -> Millis | None:
        """A ranked room waits for as long as its people do."""
        if self.ranked:
            return None
        return self.created_at + (ROOM_BY_THE_DAY_MS if self.days else FRIEND_ROOM_MS)

    @property
    def host_id(self) -> str | None:
        return self.members[0].player_id if self.members else None

    @property
    def concerned(self) -> set[str]:
        """The players whose inboxes show it."""
        return {one for one in (self.invited_id, *(m.player_id for m in self.members)) if one}

    def member(self, player_id: str | None) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)
