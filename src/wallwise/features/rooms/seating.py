"""Starting an online game, from a room or as a rematch."""

from collections.abc import Sequence

from wallwise.db import Connection
from wallwise.features.games.actions import begin, live_seat_game
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.features.rooms import store
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.game import Game
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import Seat
from wallwise.play.terms import Terms
from wallwise.walls import Position
from wallwise.words import tr


def free_to_play(connection: Connection, player_id: str | None) -> bool:
    """Asked of everyone who is about to be seated, since they agreed to it some time ago."""
    player = players_store.by_id(connection, player_id) if player_id else None
    return not (player is None or player.banned or live_seat_game(connection, player.id))


def check_free_to_play(connection: Connection, now: Now, player_id: str) -> None:
    accounts.check_not_banned(accounts.find(connection, now, player_id))
    if live_seat_game(connection, player_id):
        raise Refusal("already_playing", tr("You are in a live game. Finish it first."))


def begin_online(
    connection: Connection,
    now: Now,
    terms: Terms,
    start: Position,
    bank_seconds: int | None,
    occupants: Sequence[Occupant],
) -> SavedGame:
    people = players_store.lock(
        connection, filter(None, (occupant.player_id for occupant in occupants))
    )
    for player_id in people:
        leave_public_rooms(connection, player_id)
    clock = Seat(clocked=True, bank_ms=bank_seconds and bank_seconds * 1000)
    game = Game.begin(
        start, [Seat() if occupant.ai_level else clock for occupant in occupants], now.ms
    )
    rated = [
        Occupant(occupant.player_id, points_at_start=people[occupant.player_id].points)
        if occupant.player_id
        else Occupant(ai_level=occupant.ai_level)
        for occupant in occupants
    ]
    return begin(connection, now, terms, game.awaiting_board(), rated, bank_seconds)


def leave_public_rooms(connection: Connection, player_id: str) -> None:
    for room in store.waiting_for(connection, player_id):
        if room.public:
            give_up_place(connection, room, player_id)


def give_up_place(connection: Connection, room: store.Room, player_id: str) -> None:
    store.remove_member(connection, room.code, player_id)
    if len(room.members) == 1:
        store.stop_waiting(connection, room.code)
