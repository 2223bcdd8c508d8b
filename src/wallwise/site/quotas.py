"""How many rooms and games one player may keep open. Each check shares its write's transaction."""

from wallwise.arena.errors import Refusal
from wallwise.site.limits import LOCAL_GAMES_PER_PLAYER, ROOMS_PER_PLAYER
from wallwise.site.node import P, T, UseCase
from wallwise.site.now import Now
from wallwise.store import Connection, games, rooms


def taking_a_room(use_case: UseCase[P, T], player_id: str, scale: float) -> UseCase[P, T]:
    def checked(connection: Connection, now: Now, /, *args: P.args, **kwargs: P.kwargs) -> T:
        held = len(rooms.waiting_for(connection, player_id))
        if held >= ROOMS_PER_PLAYER.scaled(scale):
            raise Refusal("limit_reached", f"You are waiting in {held} rooms. Leave one first.")
        return use_case(connection, now, *args, **kwargs)

    return checked


def taking_a_local_game(use_case: UseCase[P, T], player_id: str, scale: float) -> UseCase[P, T]:
    def checked(connection: Connection, now: Now, /, *args: P.args, **kwargs: P.kwargs) -> T:
        held = len(games.live_ids(connection, player_id, kinds=("ai", "device")))
        if held >= LOCAL_GAMES_PER_PLAYER.scaled(scale):
            message = f"You have {held} unfinished games. Finish or resign one first."
            raise Refusal("limit_reached", message)
        return use_case(connection, now, *args, **kwargs)

    return checked
