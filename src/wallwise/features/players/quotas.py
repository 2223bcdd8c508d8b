"""How many rooms and games one player may keep open. Each check shares its write's transaction."""

from collections.abc import Callable, Sized
from functools import wraps
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.node.limits import Limit
from wallwise.node.node import P, T, UseCase
from wallwise.node.now import Now
from wallwise.play.errors import Refusal


class Quota(NamedTuple):
    limit: Limit
    held_by: Callable[[Connection, str], Sized]
    refusal: Callable[[int], str]
    """What to tell a player who holds that many."""

    def guarding(self, use_case: UseCase[P, T], player_id: str, scale: float) -> UseCase[P, T]:
        """The use case, refused if the player has no room for one more."""

        @wraps(use_case)
        def checked(connection: Connection, now: Now, /, *args: P.args, **kwargs: P.kwargs) -> T:
            held = len(self.held_by(connection, player_id))
            if held >= self.limit.scaled(scale):
                raise Refusal("limit_reached", self.refusal(held))
            return use_case(connection, now, *args, **kwargs)

        return checked
