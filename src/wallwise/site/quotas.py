"""How many rooms and games one player may keep open. Each check shares its write's transaction."""

from collections.abc import Callable, Sized
from functools import partial
from typing import NamedTuple

from wallwise.arena.errors import Refusal
from wallwise.site.limits import LOCAL_GAMES_PER_PLAYER, ROOMS_PER_PLAYER, Limit
from wallwise.site.node import P, T, UseCase
from wallwise.site.now import Now
from wallwise.store import Connection, games, rooms
from wallwise.store.saved_game import LOCAL_KINDS


class Quota(NamedTuple):
    limit: Limit
    held_by: Callable[[Connection, str], Sized]
    refusal: str

    def guarding(self, use_case: UseCase[P, T], player_id: str, scale: float) -> UseCase[P, T]:
        """The use case, refused if the player has no room for one more."""

        def checked(connection: Connection, now: Now, /, *args: P.args, **kwargs: P.kwargs) -> T:
            held = len(self.held_by(connection, player_id))
            if held >= self.limit.scaled(scale):
                raise Refusal("limit_reached", self.refusal.format(held))
            return use_case(connection, now, *args, **kwargs)

        return checked


ROOMS = Quota(ROOMS_PER_PLAYER, rooms.waiting_for, "You are waiting in {} rooms. Leave one first.")
LOCAL_GAMES = Quota(
    LOCAL_GAMES_PER_PLAYER,
    partial(games.live_ids, kinds=LOCAL_KINDS),
    "You have {} unfinished games. Finish or resign one first.",
)
