"""Sending, declining and refusing challenges. Accepting one is joining it."""

from wallwise.db import Connection
from wallwise.db.locks import narrow
from wallwise.features.calls import actions as calls
from wallwise.features.players import store as players_store
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import seating
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.challenges import store
from wallwise.features.rooms.challenges.store import Refusals
from wallwise.features.rooms.room import Room
from wallwise.node.limits import CHALLENGES_PER_PLAYER
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.walls import Position
from wallwise.words import tr


@narrow
def send(
    connection: Connection,
    now: Now,
    sender: Player,
    to: str,
    mode: str,
    bank_seconds: int | None = None,
    stock: int | None = None,
    days: int | None = None,
    start: Position | None = None,
    follows: str | None = None,
) -> Room:
    invited = _other_player(connection, sender.id, to)
    room = rooms.planned(connection, now, mode, False, bank_seconds, stock, days, start)
    room = room._replace(invited_id=to, follows=follows)
    if room.size != 2:
        raise Refusal("invalid", tr("A challenge has two seats."))
    sent = sent_by(connection, sender.id)
    if earlier := next((one for one in sent if one.invited_id == to), None):
        if _terms(earlier) == _terms(room):
            return rooms.check_in(connection, now, earlier.code, sender.id)
        message = tr("A challenge of yours to {name} is waiting already.", name=invited.name)
        raise Refusal("limit_reached", message)
    if len(sent) >= CHALLENGES_PER_PLAYER:
        message = tr(
            "You may have {most} challenges waiting. Withdraw one first.",
            most=CHALLENGES_PER_PLAYER,
        )
        raise Refusal("limit_reached", message)
    room = rooms.open_room(connection, now, sender, room)
    if store.refuses(connection, to, sender.id):
        return decline(connection, now, to, room.code)
    calls.call(connection, now, to, rooms_store.topic(room.code), "challenge", sender.id)
    return room


@narrow
def decline(connection: Connection, now: Now, player_id: str, code: str) -> Room:
    room = rooms.find(connection, now, code)
    if room.invited_id != player_id:
        raise Refusal("not_invited", tr("That challenge is for somebody else."))
    if room.game_id:
        raise Refusal("room_closed", tr("That game has started already."))
    if room.waiting:
        seating.close(connection, room, declined=True)
    return rooms.find(connection, now, code)


def sent_by(connection: Connection, player_id: str) -> list[Room]:
    waiting = rooms_store.waiting_for(connection, player_id)
    return [room for room in waiting if room.invited_id not in (None, player_id)]


def unanswered(connection: Connection, _now: Now, player_id: str) -> list[Room]:
    return [room for room in rooms_store.inviting(connection, player_id) if not room.full]


def refusals_of(connection: Connection, _now: Now, player_id: str) -> Refusals:
    return store.load(connection, player_id)


def refuse(connection: Connection, now: Now, player_id: str, sender_id: str | None) -> Refusals:
    """Without a sender, everyone. What is waiting is declined."""
    if sender_id:
        _other_player(connection, player_id, sender_id)
    store.set_refused(connection, player_id, sender_id, True)
    for room in unanswered(connection, now, player_id):
        if sender_id in (None, room.host_id):
            seating.close(connection, room, declined=True)
    return store.load(connection, player_id)


def allow(connection: Connection, _now: Now, player_id: str, sender_id: str | None) -> Refusals:
    store.set_refused(connection, player_id, sender_id, False)
    return store.load(connection, player_id)


def _other_player(connection: Connection, player_id: str, other_id: str) -> Player:
    other = players_store.by_id(connection, other_id)
    if other is None or other.banned:
        raise Refusal("not_found", tr("There is no such player."))
    if other.id == player_id:
        raise Refusal("invalid", tr("You cannot challenge yourself."))
    return other


def _terms(room: Room) -> tuple[object, ...]:
    return room.mode, room.stock, room.bank_seconds, room.days, room.start, room.follows
