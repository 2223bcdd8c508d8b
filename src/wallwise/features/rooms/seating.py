"""Who may sit down, starting an online game, and closing a room without one."""

from collections.abc import Sequence

from wallwise.db import Connection
from wallwise.features.calls import actions as calls
from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.features.rooms import store
from wallwise.features.rooms.room import Room
from wallwise.node.limits import GAMES_BY_THE_DAY_PER_PLAYER, LIVE_SEATS_PER_BOT
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.game import Game
from wallwise.play.player import Player
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import MOVE_MS, Millis, Seat
from wallwise.play.terms import Terms
from wallwise.walls import Position
from wallwise.words import tr


def free_to_play(connection: Connection, player_id: str | None) -> bool:
    """Asked of everyone who is about to be seated, since they agreed to it some time ago."""
    player = players_store.by_id(connection, player_id) if player_id else None
    return player is not None and not player.banned and _has_live_seat_free(connection, player)


def check_free_to_play(connection: Connection, now: Now, player_id: str) -> None:
    player = accounts.find(connection, now, player_id)
    accounts.check_not_banned(player)
    if not _has_live_seat_free(connection, player):
        raise Refusal("already_playing", tr("You are in a live game. Finish it first."))


def _has_live_seat_free(connection: Connection, player: Player) -> bool:
    seats = LIVE_SEATS_PER_BOT if player.bot else 1
    return len(games.live_seat_games(connection, player.id)) < seats


def offers_of(connection: Connection, player_id: str) -> list[Room]:
    return [room for room in store.waiting_for(connection, player_id) if room.is_offer]


def may_add_game_by_the_day(connection: Connection, player_id: str) -> bool:
    held = games.count_by_the_day(connection, player_id) + len(offers_of(connection, player_id))
    return held < GAMES_BY_THE_DAY_PER_PLAYER


def begin_online(
    connection: Connection,
    now: Now,
    terms: Terms,
    start: Position,
    bank_seconds: int | None,
    occupants: Sequence[Occupant],
    move_ms: Millis = MOVE_MS,
) -> SavedGame:
    people = players_store.lock(
        connection, filter(None, (occupant.player_id for occupant in occupants))
    )
    for player_id in people if terms.takes_live_seat else ():
        leave_ranked_rooms(connection, player_id)
    clock = Seat.with_clock(move_ms, bank_seconds)
    game = Game.begin(
        start, [Seat() if occupant.ai_skill else clock for occupant in occupants], now.ms
    )
    rated = [
        Occupant(occupant.player_id, points_at_start=people[occupant.player_id].points)
        if occupant.player_id
        else Occupant(ai_skill=occupant.ai_skill)
        for occupant in occupants
    ]
    return games.begin(connection, now, terms, game.awaiting_board(), rated, bank_seconds)


def leave_ranked_rooms(connection: Connection, player_id: str) -> None:
    for room in store.waiting_for(connection, player_id):
        if room.ranked:
            give_up_place(connection, room, player_id)


def give_up_place(connection: Connection, room: Room, player_id: str) -> None:
    """A challenge cannot do without either player, and keeps them to show whose it was."""
    if room.invited_id:
        close(connection, room, declined=player_id == room.invited_id)
        return
    store.remove_member(connection, room.code, player_id)
    if len(room.members) == 1:
        close(connection, room)
    else:
        calls.withdraw(connection, store.topic(room.code))
        calls.refresh_inboxes(connection, room.concerned)


def close(
    connection: Connection, room: Room, declined: bool = False, game_id: str | None = None
) -> None:
    """The one way in which a room stops waiting."""
    store.stop_waiting(connection, room.code, declined=declined, game_id=game_id)
    calls.withdraw(connection, store.topic(room.code))
    calls.refresh_inboxes(connection, room.concerned)
    if room.follows:
        _answer_rematch(connection, room.follows, game_id)


def _answer_rematch(connection: Connection, game_id: str, next_game: str | None) -> None:
    for seat in (0, 1):
        games_store.update_seat(connection, game_id, seat, rematch_asked_at=None)
    if saved := games_store.load(connection, game_id):
        games.save_and_tell(connection, saved._replace(next_game=next_game))
