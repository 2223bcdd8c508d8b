"""Rooms, and who has sat down in them."""

from collections.abc import Collection
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, Result, bindparam, exists, select

from wallwise.arena.seat import Millis
from wallwise.store.notices import notify
from wallwise.store.tables import members, players, rooms, sockets
from wallwise.walls import MODES


class Member(NamedTuple):
    player_id: str
    name: str
    points: int
    bot: bool
    here_until: Millis
    """Until when their last sign of life vouches for them."""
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
    waiting: bool = True
    ai_level: int | None = None
    """Set when the host gives the empty seats to the AI."""
    game_id: str | None = None
    members: tuple[Member, ...] = ()

    @property
    def size(self) -> int:
        return MODES[self.mode].seats

    @property
    def full(self) -> bool:
        return len(self.members) == self.size or self.ai_level is not None

    def member(self, player_id: str | None) -> Member | None:
        return next((member for member in self.members if member.player_id == player_id), None)


_ROOM_COLUMNS = rooms.c[Room._fields[:-1]]
_CONNECTED = exists().where(
    sockets.c.player_id == members.c.player_id, sockets.c.topic == "room:" + members.c.code
)
_MEMBER_COLUMNS = (
    members.c.player_id,
    *players.c["name", "points", "bot"],
    members.c.here_until,
    _CONNECTED,
)
_ROOMS = (
    select(*_ROOM_COLUMNS, *_MEMBER_COLUMNS)
    .select_from(rooms.outerjoin(members).outerjoin(players))
    .order_by(rooms.c.created_at, rooms.c.code, members.c.place)
)
_JOINED = (
    select(members.c.code).filter_by(player_id=bindparam("player"), waiting=True).correlate(None)
)
_ONE = _ROOMS.where(rooms.c.code == bindparam("room"))
_PUBLIC = _ROOMS.where(rooms.c.waiting, rooms.c.public)
_OF_PLAYER = _ROOMS.where(rooms.c.code.in_(_JOINED))
_MEMBER = (members.c.code == bindparam("room"), members.c.player_id == bindparam("player"))
_UPDATE = rooms.update().where(rooms.c.code == bindparam("room"))
_UPDATE_MEMBER = members.update().where(*_MEMBER)
_UPDATE_MEMBERS = members.update().where(members.c.code == bindparam("room"))
_PLACES = select(members.c.place).where(members.c.code == bindparam("room"))


def topic(code: str) -> str:
    return f"room:{code}"


def load(connection: Connection, code: str) -> Room | None:
    return next(iter(_rooms(connection.execute(_ONE, {"room": code}))), None)


def load_many(connection: Connection, codes: Collection[str]) -> list[Room]:
    return _rooms(connection.execute(_ROOMS.where(rooms.c.code.in_(codes))))


def waiting_in_public(connection: Connection) -> list[Room]:
    return _rooms(connection.execute(_PUBLIC))


def waiting_for(connection: Connection, player_id: str) -> list[Room]:
    return _rooms(connection.execute(_OF_PLAYER, {"player": player_id}))


def add(connection: Connection, room: Room) -> None:
    connection.execute(rooms.insert(), {c.name: getattr(room, c.name) for c in _ROOM_COLUMNS})


def update(connection: Connection, code: str, **values: object) -> None:
    connection.execute(_UPDATE, {"room": code, **values})
    notify(connection, topic(code))


def stop_waiting(connection: Connection, code: str) -> None:
    connection.execute(_UPDATE_MEMBERS, {"room": code, "waiting": False})
    update(connection, code, waiting=False)


def add_member(connection: Connection, room: Room, player_id: str, now: Millis) -> None:
    last = connection.scalars(_PLACES, {"room": room.code})
    row = {"code": room.code, "player_id": player_id, "place": max(last, default=-1) + 1}
    connection.execute(members.insert(), {**row, "here_until": now, "waiting": True})
    notify(connection, topic(room.code))


def vouch_for(connection: Connection, code: str, player_id: str, until: Millis) -> None:
    connection.execute(_UPDATE_MEMBER, {"room": code, "player": player_id, "here_until": until})
    notify(connection, topic(code))


def remove_member(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(members.delete().filter_by(code=code, player_id=player_id))
    notify(connection, topic(code))


def gone_from_public_rooms(connection: Connection, unseen_since: Millis) -> list[tuple[str, str]]:
    """Room codes and players, for those who have no socket and have made no request."""
    has_socket = exists().where(sockets.c.player_id == members.c.player_id)
    query = select(members.c.code, members.c.player_id).join(rooms).join(players)
    gone = (rooms.c.waiting, rooms.c.public, players.c.seen_at <= unseen_since, ~has_socket)
    return [(row.code, row.player_id) for row in connection.execute(query.where(*gone))]


def friend_rooms_older_than(connection: Connection, instant: Millis) -> list[str]:
    old = (rooms.c.waiting, ~rooms.c.public, rooms.c.created_at <= instant)
    return list(connection.scalars(select(rooms.c.code).where(*old)))


def _rooms(rows: Result[Any]) -> list[Room]:
    """From one row for each member, oldest room first."""
    split = len(_ROOM_COLUMNS)
    return [
        Room(*room)._replace(members=tuple(Member(*row[split:]) for row in own if row.player_id))
        for room, own in groupby(rows, lambda row: row[:split])
    ]
