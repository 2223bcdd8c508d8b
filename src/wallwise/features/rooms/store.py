"""Loading and saving rooms."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Any, get_args

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    CompoundSelect,
    Connection,
    Executable,
    ForeignKey,
    Index,
    Integer,
    Select,
    Table,
    Text,
    and_,
    bindparam,
    exists,
    false,
    func,
    or_,
    select,
    union,
    union_all,
)

from wallwise.db.direct import Direct
from wallwise.db.locks import Lockable, lock, read_locked
from wallwise.db.notices import notify
from wallwise.db.schema import metadata, partial_index
from wallwise.features.calls.store import hidden_topic
from wallwise.features.calls.store import topic as inbox_topic
from wallwise.features.players.store import players
from wallwise.features.rooms.room import FRIEND_ROOM_MS, ROOM_BY_THE_DAY_MS, Member, Room
from wallwise.node.store import sockets
from wallwise.play.seat import DAY_MS, Millis
from wallwise.play.terms import Days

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
    Column("ai_skill", Integer),
    Column("game_id", Text),
    Column("days", Integer),
    # No foreign key, which SQLite could add only by rebuilding the table.
    Column("invited_id", Text),
    Column("follows", Text),
    Column("declined", Boolean, nullable=False, server_default=false()),
    Column("lapsed", Boolean, nullable=False, server_default=false()),
    # Null while its game by the day goes on.
    Column("forget_at", BigInteger),
    Column("start", Text),
    Index(None, "waiting", "public", "days", "created_at"),
    Index(None, "mode", "stock", "bank_seconds", "waiting", "public", "days"),
    Index(None, "invited_id", "waiting"),
)
partial_index(rooms.c.forget_at)
partial_index(rooms.c.game_id)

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


CLOSED_ROOM_MS = 7 * DAY_MS
"""How long a room's link still leads somewhere."""

_invited = players.alias("invited")
_ROOM_COLUMNS = rooms.c[Room._fields[:-2]]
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
    select(*_ROOM_COLUMNS, _invited.c.name, *_MEMBER_COLUMNS)
    .select_from(rooms.outerjoin(members).outerjoin(players))
    .outerjoin(_invited, _invited.c.id == rooms.c.invited_id)
    .order_by(rooms.c.created_at, rooms.c.code, members.c.place)
)
_JOINED = (
    select(members.c.code).filter_by(player_id=bindparam("player"), waiting=True).correlate(None)
)
_MANY = _ROOMS.where(rooms.c.code.in_(bindparam("codes", expanding=True)))
_ONE = Direct(_ROOMS.where(rooms.c.code == bindparam("room")))
_RANKED = and_(rooms.c.waiting, rooms.c.public, rooms.c.days.is_(None))
_ALL_RANKED = _ROOMS.where(_RANKED)
_INVITING = Direct(_ROOMS.where(rooms.c.invited_id == bindparam("player"), rooms.c.waiting))
_OF_PLAYER = Direct(_ROOMS.where(rooms.c.code.in_(_JOINED)))
_MEMBER = (members.c.code == bindparam("room"), members.c.player_id == bindparam("player"))
_UPDATE = Direct(rooms.update().where(rooms.c.code == bindparam("room")))
_UPDATE_MEMBER = Direct(members.update().where(*_MEMBER))
_UPDATE_MEMBERS = Direct(members.update().where(members.c.code == bindparam("room")))
# Other sockets, such as any page's inbox, say nothing of whether their player still waits.
_HAS_SOCKET = exists().where(
    sockets.c.player_id == members.c.player_id,
    or_(*(sockets.c.topic.startswith(kind) for kind in ("room:", "game:", "lobby"))),
)
_GONE = (
    select(members.c.code, members.c.player_id)
    .join(rooms)
    .join(players)
    .where(_RANKED, players.c.seen_at <= bindparam("since"), ~_HAS_SOCKET)
)
_PLACES = Direct(select(members.c.place).where(members.c.code == bindparam("room")))


def _oldest(public: bool, days: int | None) -> Select[str]:
    """A stretch of one index, so the rooms of other kinds are not read."""
    codes = select(rooms.c.code).filter_by(waiting=True, public=public, days=days)
    return codes.order_by(rooms.c.created_at)


def _lapsed(public: bool, days: int | None) -> Select[str]:
    life = ROOM_BY_THE_DAY_MS if days else FRIEND_ROOM_MS
    return _oldest(public, days).where(rooms.c.created_at <= bindparam("now") - life)


def _first_of_each(queries: Iterable[Select[str]], most: int) -> CompoundSelect[str]:
    return union_all(*(select(query.limit(most).subquery()) for query in queries))


OFFERS_OF_EACH_PACE = 30
_OFFERS = _first_of_each((_oldest(True, days) for days in get_args(Days)), OFFERS_OF_EACH_PACE)
_LAPSED = _first_of_each(
    [
        _lapsed(False, None),
        *(_lapsed(public, days) for public in (False, True) for days in get_args(Days)),
    ],
    most=25,
)


def topic(code: str) -> str:
    return f"room:{code}"


def load(connection: Connection, code: str) -> Room | None:
    lock(connection, Lockable.ROOM, code)
    return next(iter(_rooms(_ONE.rows(connection, {"room": code}))), None)


def load_many(connection: Connection, codes: Collection[str]) -> list[Room]:
    lock(connection, Lockable.ROOM, *codes)
    return _rooms(connection.execute(_MANY, {"codes": list(codes)})) if codes else []


def waiting_ranked(connection: Connection) -> list[Room]:
    """Locks none of them."""
    return _rooms(connection.execute(_ALL_RANKED))


def oldest_offers(connection: Connection) -> list[Room]:
    return _found(connection, _OFFERS)


def overdue(connection: Connection, now: Millis) -> list[Room]:
    """Some of the rooms that have waited their time."""
    return _found(connection, _LAPSED, now=now)


def inviting(connection: Connection, player_id: str) -> list[Room]:
    """The waiting challenges that were sent to the player, accepted or not."""
    return _of_player(connection, _INVITING, player_id)


def alike_and_listening(connection: Connection, room: Room, now: Millis) -> list[Room]:
    """The other public rooms on its terms whose people all have a socket that has just answered."""
    terms = {"mode": room.mode, "stock": room.stock, "bank_seconds": room.bank_seconds}
    missing = exists().where(
        members.c.code == rooms.c.code, or_(members.c.here_until <= now, ~_CONNECTED)
    )
    alike = select(rooms.c.code).filter_by(**terms).where(_RANKED)
    return _found(connection, alike.where(rooms.c.code != room.code, ~missing))


def sat_in(connection: Connection, player_id: str) -> list[Room]:
    return _found(connection, select(members.c.code).filter_by(player_id=player_id))


def waiting_for(connection: Connection, player_id: str) -> list[Room]:
    return _of_player(connection, _OF_PLAYER, player_id)


def add(connection: Connection, room: Room) -> None:
    row = {column.name: getattr(room, column.name) for column in _ROOM_COLUMNS}
    forget_at = room.created_at + CLOSED_ROOM_MS + (ROOM_BY_THE_DAY_MS if room.days else 0)
    connection.execute(rooms.insert(), {**row, "forget_at": forget_at})


def update(connection: Connection, code: str, **values: object) -> None:
    _UPDATE.run(connection, {"room": code, **values})
    notify(connection, topic(code))


def stop_waiting(connection: Connection, code: str, **values: object) -> None:
    _UPDATE_MEMBERS.run(connection, {"room": code, "waiting": False})
    update(connection, code, waiting=False, **values)


def add_member(connection: Connection, room: Room, player_id: str, now: Millis) -> None:
    last = [place for (place,) in _PLACES.rows(connection, {"room": room.code})]
    row = {"code": room.code, "player_id": player_id, "place": max(last, default=-1) + 1}
    connection.execute(members.insert(), {**row, "here_until": now, "waiting": True})
    notify(connection, topic(room.code))


def mark_here(connection: Connection, code: str, player_id: str, until: Millis) -> None:
    lock(connection, Lockable.ROOM, code)
    _UPDATE_MEMBER.run(connection, {"room": code, "player": player_id, "here_until": until})
    notify(connection, topic(code))


def remove_member(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(members.delete().filter_by(code=code, player_id=player_id))
    notify(connection, topic(code))


def gone_from_public_rooms(connection: Connection, unseen_since: Millis) -> list[tuple[str, str]]:
    """Room codes and players, for those who have no socket and have made no request."""
    return read_locked(
        connection,
        Lockable.PLAYER,
        lambda: [
            (row.code, row.player_id) for row in connection.execute(_GONE, {"since": unseen_since})
        ],
        lambda gone: (player_id for _, player_id in gone),
    )


def note_game_end(connection: Connection, game_id: str, now: Millis) -> None:
    own = rooms.update().where(rooms.c.game_id == game_id)
    connection.execute(own.values(forget_at=now + CLOSED_ROOM_MS))


def delete_closed_rooms(connection: Connection, now: Millis, limit: int) -> int:
    closed = rooms.c.waiting.is_not(True)  # spelled so that SQLite takes the index of `forget_at`
    old = select(rooms.c.code).where(rooms.c.forget_at < now, closed).limit(limit)
    return connection.execute(rooms.delete().where(rooms.c.code.in_(old))).rowcount


def forget_invited(connection: Connection, player_id: str) -> None:
    connection.execute(rooms.update().filter_by(invited_id=player_id).values(invited_id=None))


def with_waiting_rooms(connection: Connection, player_ids: Collection[str]) -> list[str]:
    """Those of the players who wait in a room, or for whom one waits."""
    seated = select(members.c.player_id).where(
        members.c.player_id.in_(player_ids), members.c.waiting
    )
    invited = select(rooms.c.invited_id).where(rooms.c.invited_id.in_(player_ids), rooms.c.waiting)
    return list(connection.scalars(union(seated, invited)))


def count_online(connection: Connection, seen_since: Millis) -> int:
    """Players who have just made a request, or have a socket that is no hidden page's inbox."""
    seen = select(players.c.id).where(players.c.seen_at > seen_since)
    in_view = sockets.c.topic != hidden_topic("") + sockets.c.player_id
    online = union(seen, select(sockets.c.player_id).where(in_view)).subquery()
    return connection.scalar(select(func.count()).select_from(online)) or 0


def listening_bots(connection: Connection, most: int) -> list[tuple[str, str]]:
    """The ids and names of the bots whose inbox is open."""
    query = select(*players.c["id", "name"]).join(sockets, sockets.c.player_id == players.c.id)
    inbox = sockets.c.topic == inbox_topic("") + sockets.c.player_id
    bots = query.where(inbox, players.c.bot, ~players.c.banned).distinct().order_by(players.c.name)
    return [(row.id, row.name) for row in connection.execute(bots.limit(most))]


def _found(connection: Connection, query: Executable, **values: object) -> list[Room]:
    codes = read_locked(
        connection, Lockable.ROOM, lambda: connection.scalars(query, values).all(), iter
    )
    return load_many(connection, codes)


def _of_player(connection: Connection, query: Direct, player_id: str) -> list[Room]:
    lock(connection, Lockable.PLAYER, player_id)
    return read_locked(
        connection,
        Lockable.ROOM,
        lambda: _rooms(query.rows(connection, {"player": player_id})),
        lambda found: (room.code for room in found),
    )


def _rooms(rows: Iterable[Sequence[Any]]) -> list[Room]:
    """From one row for each member, oldest room first."""
    split = len(_ROOM_COLUMNS) + 1
    return [
        Room(*room)._replace(members=tuple(Member(*row[split:]) for row in own if row[split]))
        for room, own in groupby(rows, lambda row: row[:split])
    ]
