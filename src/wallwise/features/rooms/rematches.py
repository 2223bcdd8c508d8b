"""A rematch starts when everyone has asked for it, and the next seat moves first.

A given position stays as it was, with its sides and its first seat.

When somebody has left, the others can meet in a new room instead. The players of a game by the
day need not be there together, so its rematch waits as a challenge.
"""

from wallwise.db import Connection
from wallwise.db.locks import narrow
from wallwise.features.games import store as games_store
from wallwise.features.games.actions import find, own_seat, save_and_tell, start_position
from wallwise.features.games.starts import given_kind
from wallwise.features.players import actions as accounts
from wallwise.features.rooms import actions, seating, store
from wallwise.features.rooms.challenges import actions as challenges
from wallwise.features.rooms.room import Room
from wallwise.features.rooms.starting import HERE_AFTER_REQUEST_MS
from wallwise.node import store as node_store
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame
from wallwise.walls import Position
from wallwise.words import tr


@narrow
def ask(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    seat = own_seat(saved, player_id)
    _check_ended(saved)
    if saved.next_game:
        return saved
    if saved.days:
        return _ask_by_the_day(connection, now, saved, accounts.find(connection, now, player_id))
    seating.check_free_to_play(connection, now, player_id)
    games_store.update_seat(connection, game_id, seat, rematch_asked_at=now.ms)
    for lapsed in _lapsed_requests(connection, now, find(connection, now, game_id)):
        games_store.update_seat(connection, game_id, lapsed, rematch_asked_at=None)
    saved = find(connection, now, game_id)
    if all(
        occupant.ai_skill or occupant.rematch_asked_at is not None for occupant in saved.occupants
    ):
        saved = saved._replace(next_game=_begin_next(connection, now, saved).id)
    return save_and_tell(connection, saved)


@narrow
def withdraw(connection: Connection, now: Now, game_id: str, player_id: str) -> SavedGame:
    saved = find(connection, now, game_id)
    seat = own_seat(saved, player_id)
    if saved.next_game or saved.occupants[seat].rematch_asked_at is None:
        return saved
    if room := _challenge_after(connection, saved):
        seating.close(connection, room)
    games_store.update_seat(connection, game_id, seat, rematch_asked_at=None)
    return save_and_tell(connection, find(connection, now, game_id))


@narrow
def regroup(connection: Connection, now: Now, game_id: str, player: Player) -> Room:
    """Sit down in the room that follows this game. The first to ask opens it, on the same terms."""
    saved = find(connection, now, game_id)
    own_seat(saved, player.id)
    _check_ended(saved)
    room = store.load(connection, saved.next_room) if saved.next_room else None
    if room and room.waiting and (room.member(player.id) or not room.full):
        return actions.join(connection, now, player, room.code)
    start, public = saved.game.record.start, saved.terms.scores
    room = actions.create(
        connection,
        now,
        player,
        start.mode.name,
        public,
        saved.bank_seconds,
        start.stocks[0],
        saved.days,
        _given(start),
    )
    save_and_tell(connection, saved._replace(next_room=room.code))
    return room


def _ask_by_the_day(
    connection: Connection, now: Now, saved: SavedGame, player: Player
) -> SavedGame:
    seat, start = own_seat(saved, player.id), saved.game.record.start
    if room := _challenge_after(connection, saved):
        actions.join(connection, now, player, room.code)
        return find(connection, now, saved.id)
    opponent = saved.opponent_of(seat)
    if opponent is None:
        raise Refusal("no_rematch", tr("Your opponent has left the site."))
    terms = (start.mode.name, None, start.stocks[0], saved.days, _given(start))
    if challenges.send(connection, now, player, opponent, *terms, follows=saved.id).waiting:
        games_store.update_seat(connection, saved.id, seat, rematch_asked_at=now.ms)
    return save_and_tell(connection, find(connection, now, saved.id))


def _challenge_after(connection: Connection, saved: SavedGame) -> Room | None:
    senders = saved.player_ids if saved.days else ()
    sent = (room for sender in senders for room in challenges.sent_by(connection, sender))
    return next((room for room in sent if room.follows == saved.id), None)


def _given(start: Position) -> Position | None:
    return start if given_kind(start) else None


def _check_ended(saved: SavedGame) -> None:
    if not (saved.terms.online and saved.game.over):
        raise Refusal("no_rematch", tr("A rematch follows an online game that has ended."))
    if saved.terms.paired:
        raise Refusal("no_rematch", tr("A game in an event has no rematch."))


def _lapsed_requests(connection: Connection, now: Now, saved: SavedGame) -> list[int]:
    """The seats that asked, but have gone or begun another game since, or may no longer play."""
    long_ago = now.ms - HERE_AFTER_REQUEST_MS
    connected = {
        socket.seat for socket in node_store.sockets_on(connection, games_store.topic(saved.id))
    }
    return [
        seat
        for seat, occupant in enumerate(saved.occupants)
        if occupant.rematch_asked_at is not None
        and (
            not seating.free_to_play(connection, occupant.player_id)
            or (seat not in connected and occupant.rematch_asked_at <= long_ago)
        )
    ]


def _begin_next(connection: Connection, now: Now, saved: SavedGame) -> SavedGame:
    last = saved.game.record.start
    first = (last.turn + 1) % last.mode.seats
    start = _given(last) or start_position(last.mode.name, last.stocks[0], first)
    return seating.begin_online(
        connection, now, saved.terms, start, saved.bank_seconds, saved.occupants
    )
