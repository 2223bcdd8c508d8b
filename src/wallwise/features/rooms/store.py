"""Rooms, and who has sat down in them."""

from collections.abc import Collection
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Result,
    Table,
    Text,
    bindparam,
    exists,
    false,
    func,
    or_,
    select,
    union,
)

from wallwise.db.notices import notify
from wallwise.db.schema import metadata
from wallwise.features.players.store import players
from wallwise.node.store import sockets
from wallwise.play.seat import Millis
from wallwise.walls import MODES

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("public", Boolean, nullable=False),
    Column("mode", Text, nullable=False),
    Column("stock", Integer, nullable=False),
    Column("bank_seconds", Integer),
    Column("created_at", BigInteger, nullable=False),
    Column("waiting", Boolean, nullable=False),
    Column("ai_level", Integer),
    Column("game_id", Text),
    Index(None, "waiting", "public", "created_at"),
    Index(None, "mode", "stock", "bank_seconds", "waiting", "public"),
)

members = Table(
    "members",
    metadata,
    Column("code", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("here_until", BigInteger, nullable=False),
    # The room's own flag again, so that a player's past rooms are not read to find these.
    Column("waiting", Boolean, nullable=False),
    Index(None, "player_id", "waiting"),
)


def count_online(connection: Connection, seen_since: Millis) -> int:
    """Players who have a socket open or have just made a request."""
    seen = select(players.c.id).where(players.c.seen_at > seen_since)
    online = union(seen, select(sockets.c.player_id)).subquery()
    return connection.scalar(select(func.count()).select_from(online)) or 0


def delete_closed_rooms(connection: Connection, before: Millis, limit: int) -> int:
    either = rooms.c.public.in_([False, True])  # lets the index reach `created_at`
    old = select(rooms.c.code).where(
        rooms.c.waiting == false(), either, rooms.c.created_at < before
    )
    return connection.execute(rooms.delete().where(rooms.c.code.in_(old.limit(limit)))).rowcount


class Member(NamedTuple):
    player_id: str
    name: str
    points: int
    bot: bool
    here_until: Millis
    """Until when their last sign of life counts."""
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
_CONNECTED = (
    exists()
    .where(sockets.c.player_id == members.c.player_id, sockets.c.topic == "room:" + members.c.code)
    .correlate(members)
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


def alike_and_listening(connection: Connection, room: Room, now: Millis) -> list[Room]:
    """The other public rooms on its terms whose people all have a socket that has just answered."""
    terms = {"mode": room.mode, "stock": room.stock, "bank_seconds": room.bank_seconds}
    missing = exists().where(
        members.c.code == rooms.c.code, or_(members.c.here_until <= now, ~_CONNECTED)
    )
    alike = select(rooms.c.code).filter_by(**terms, waiting=True, public=True)
    codes = connection.scalars(alike.where(rooms.c.code != room.code, ~missing)).all()
    return load_many(connection, codes) if codes else []


def sat_in(connection: Connection, player_id: str) -> list[Room]:
    codes = connection.scalars(select(members.c.code).filter_by(player_id=player_id))
    return load_many(connection, codes.all())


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


def mark_here(connection: Connection, code: str, player_id: str, until: Millis) -> None:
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
