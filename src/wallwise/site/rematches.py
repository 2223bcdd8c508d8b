"""A rematch starts when everyone has asked for it, and the next seat moves first.

When somebody has left, the others can meet in a new room instead.
"""

from wallwise.arena.errors import Refusal
from wallwise.site import rooms, seating
from wallwise.site.games import find, own_seat, start_position
from wallwise.site.now import Now
from wallwise.store import Connection, games, presence
from wallwise.store import rooms as stored_rooms
from wallwise.store.notices import notify
from wallwise.store.players import Player
from wallwise.store.rooms import Room
from wallwise.store.saved_game import SavedGame


def ask(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    seat = own_seat(saved, player_id)
    _check_ended(saved)
    if saved.next_game:
        return saved
    seating.check_free_to_play(connection, player_id)
    games.update_seat(connection, game_id, seat, rematch_asked_at=now.ms)
    for lapsed in _lapsed_requests(connection, now, find(connection, now, game_id)):
        games.update_seat(connection, game_id, lapsed, rematch_asked_at=None)
    saved = find(connection, now, game_id)
    if all(sitter.ai_level or sitter.rematch_asked_at is not None for sitter in saved.sitters):
        saved = saved._replace(next_game=_begin_next(connection, now, saved).id)
    return _announce(connection, saved)


def withdraw(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    seat = own_seat(saved, player_id)
    if saved.next_game or saved.sitters[seat].rematch_asked_at is None:
        return saved
    games.update_seat(connection, game_id, seat, rematch_asked_at=None)
    return _announce(connection, find(connection, now, game_id))


def regroup(connection: Connection, now: Now, game_id: str, player: Player) -> Room:
    """Sit down in the room that follows this game. The first to ask opens it, on the same terms."""
    saved = find(connection, now, game_id)
    own_seat(saved, player.id)
    _check_ended(saved)
    room = stored_rooms.load(connection, saved.next_room) if saved.next_room else None
    if room and room.waiting and (room.member(player.id) or not room.full):
        return rooms.join(connection, now, player, room.code)
    start, public = saved.game.record.start, saved.kind == "public"
    room = rooms.create(
        connection, now, player, start.mode.name, public, saved.bank_seconds, start.stocks[0]
    )
    _announce(connection, saved._replace(next_room=room.code))
    return room


def note_presence(
    connection: Connection, now: Now, saved: SavedGame, seat: int, gone: bool
) -> None:
    """Whoever waits for a rematch should know that the other has left."""
    if bool(saved.sitters[seat].gone) != gone:
        games.update_seat(connection, saved.id, seat, gone=gone, rematch_asked_at=None)
        if saved.game.over:
            _announce(connection, find(connection, now, saved.id))


def _check_ended(saved: SavedGame) -> None:
    if not (saved.online and saved.game.over):
        raise Refusal("no_rematch", "A rematch follows an online game that has ended.")


def _announce(connection: Connection, changed: SavedGame) -> SavedGame:
    saved = games.save(connection, changed)
    notify(connection, games.topic(saved.id), saved)
    return saved


def _lapsed_requests(connection: Connection, now: Now, saved: SavedGame) -> list[int]:
    """The seats that asked, but have gone or begun another game since, or may no longer play."""
    long_ago = now.ms - rooms.REQUEST_VOUCHES_MS
    connected = {socket.seat for socket in presence.sockets_on(connection, games.topic(saved.id))}
    return [
        seat
        for seat, sitter in enumerate(saved.sitters)
        if sitter.rematch_asked_at is not None
        and (
            not seating.free_to_play(connection, sitter.player_id)
            or (seat not in connected and sitter.rematch_asked_at <= long_ago)
        )
    ]


def _begin_next(connection: Connection, now: Now, saved: SavedGame) -> SavedGame:
    last = saved.game.record.start
    start = start_position(last.mode.name, last.stocks[0], (last.turn + 1) % last.mode.seats)
    return seating.begin_online(
        connection, now, saved.kind, start, saved.bank_seconds, saved.sitters
    )
