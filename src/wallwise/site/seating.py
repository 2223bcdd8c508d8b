"""Starting an online game, from a room or as a rematch."""

from collections.abc import Sequence

from wallwise.arena.errors import Refusal
from wallwise.arena.game import Game
from wallwise.arena.seat import Seat
from wallwise.site.games import begin, check_welcome
from wallwise.site.now import Now
from wallwise.store import Connection, games, players, rooms
from wallwise.store.saved_game import ONLINE_KINDS, Kind, SavedGame, Sitter
from wallwise.walls import Position


def live_online_game(connection: Connection, player_id: str) -> str | None:
    return next(iter(games.live_ids(connection, player_id, ONLINE_KINDS)), None)


def free_to_play(connection: Connection, player_id: str | None) -> bool:
    """Asked of everyone who is about to be seated, since they agreed to it some time ago."""
    player = players.by_id(connection, player_id) if player_id else None
    return not (player is None or player.banned or live_online_game(connection, player.id))


def check_free_to_play(connection: Connection, player_id: str) -> None:
    check_welcome(connection, player_id)
    if live_online_game(connection, player_id):
        raise Refusal("already_playing", "You are in a live game. Finish it first.")


def begin_online(
    connection: Connection,
    now: Now,
    kind: Kind,
    start: Position,
    bank_seconds: int | None,
    sitters: Sequence[Sitter],
) -> SavedGame:
    people = players.lock(connection, filter(None, (sitter.player_id for sitter in sitters)))
    for player_id in people:
        leave_public_rooms(connection, player_id)
    clock = Seat(clocked=True, bank_ms=bank_seconds and bank_seconds * 1000)
    game = Game.begin(start, [Seat() if sitter.ai_level else clock for sitter in sitters], now.ms)
    rated = [
        Sitter(sitter.player_id, points_at_start=people[sitter.player_id].points)
        if sitter.player_id
        else Sitter(ai_level=sitter.ai_level)
        for sitter in sitters
    ]
    return begin(connection, now, kind, game.awaiting_board(), rated, bank_seconds)


def leave_public_rooms(connection: Connection, player_id: str) -> None:
    for room in rooms.waiting_for(connection, player_id):
        if room.public:
            give_up_place(connection, room, player_id)


def give_up_place(connection: Connection, room: rooms.Room, player_id: str) -> None:
    rooms.remove_member(connection, room.code, player_id)
    if len(room.members) == 1:
        rooms.stop_waiting(connection, room.code)
