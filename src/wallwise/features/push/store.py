"""Browsers that take pushes, the pushes that wait, and who asked to hear of live games."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    case,
    exists,
    func,
    or_,
    select,
    true,
)

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner
from wallwise.features.calls.store import CALLS, Call, calls
from wallwise.features.games.store import games, seats
from wallwise.features.players.store import players
from wallwise.features.rooms.store import members, rooms
from wallwise.play.seat import Millis
from wallwise.walls import MODES

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("token_hash", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    owner(),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site_host", Text, nullable=False),
    Column("page_left_at", BigInteger, nullable=False),
)

pushes = Table(
    "pushes",
    metadata,
    Column(
        "token_hash",
        Text,
        ForeignKey("subscriptions.token_hash", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("about", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("called_at", BigInteger, nullable=False),
    Column("service", Text, nullable=False),
    Column("due", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("in_view_since", BigInteger),
    Index(None, "due"),
)

# A row for each mode, chosen or not, so that choosing again does not start the hour again.
wishes = Table(
    "wishes",
    metadata,
    owner(primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("chosen", Boolean, nullable=False),
    Column("called_at", BigInteger, nullable=False),
    Column("called_to", Text, nullable=False),
    Index(None, "mode", "chosen", "called_at"),
)


class Subscription(NamedTuple):
    token_hash: str
    player_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site_host: str
    """The site's name, as that browser knows it."""
    page_left_at: Millis = 0
    """When the player last had a page in view, on any device."""


class Push(NamedTuple):
    """One call, on its way to one browser."""

    token_hash: str
    about: str
    kind: str
    called_at: Millis
    service: str
    due: Millis
    tries: int = 0
    in_view_since: Millis | None = None
    """When it was first held back for a page in view."""


class Wanted(NamedTuple):
    player_id: str
    code: str
    host_id: str


class Due(NamedTuple):
    wanted: bool
    calls: bool
    pushes: bool


_IN_ROOM = members.c.code == rooms.c.code
_SEATS = case({name: mode.seats for name, mode in MODES.items()}, value=rooms.c.mode)
_HOST = select(members.c.player_id).where(_IN_ROOM).order_by(members.c.place).limit(1)
_PLAYING = exists().where(
    seats.c.player_id == wishes.c.player_id,
    seats.c.left_at.is_(None),
    games.c.id == seats.c.game_id,
    games.c.takes_live_seat,
)
_WANTED = (
    select(wishes.c.player_id, rooms.c.code, _HOST.scalar_subquery())
    .select_from(rooms.join(wishes, wishes.c.mode == rooms.c.mode))
    .where(
        rooms.c.waiting == true(),
        rooms.c.public == true(),
        rooms.c.days.is_(None),
        rooms.c.created_at <= bindparam("opened_by"),
        select(func.count()).where(_IN_ROOM).scalar_subquery() < _SEATS,
        wishes.c.chosen == true(),
        wishes.c.called_at <= bindparam("called_by"),
        wishes.c.called_to != rooms.c.code,
        ~exists().where(_IN_ROOM, members.c.player_id == wishes.c.player_id),
        ~exists().where(players.c.id == wishes.c.player_id, or_(players.c.banned, players.c.bot)),
        ~_PLAYING,
    )
)
_UPDATE_OF_PLAYER = subscriptions.update().filter_by(player_id=bindparam("player"))
_CALL_IS_DUE = calls.c.push_due <= bindparam("now")
_PUSH_IS_DUE = pushes.c.due <= bindparam("now")
_DUE = select(_WANTED.exists(), exists().where(_CALL_IS_DUE), exists().where(_PUSH_IS_DUE))


def due(connection: Connection, now: Millis, opened_by: Millis, called_by: Millis) -> Due:
    """The one query that an idle node makes."""
    instants = {"now": now, "opened_by": opened_by, "called_by": called_by}
    return Due(*map(bool, connection.execute(_DUE, instants).one()))


def subscriptions_with(connection: Connection, **values: str) -> list[Subscription]:
    return [
        Subscription(*row) for row in connection.execute(select(subscriptions).filter_by(**values))
    ]


def add_subscription(connection: Connection, subscription: Subscription) -> None:
    connection.execute(subscriptions.insert(), subscription._asdict())


def update_subscription(connection: Connection, subscription: Subscription) -> None:
    own = subscriptions.c.token_hash == subscription.token_hash
    connection.execute(subscriptions.update().where(own), subscription._asdict())


def delete_subscriptions(connection: Connection, **values: str) -> None:
    connection.execute(subscriptions.delete().filter_by(**values))


def note_page_left(connection: Connection, player_id: str, now: Millis) -> None:
    connection.execute(_UPDATE_OF_PLAYER, {"player": player_id, "page_left_at": now})


def take_due_calls(connection: Connection, now: Millis, limit: int) -> list[tuple[str, str]]:
    """Their players and subjects. Nobody will take them again."""
    query = select(calls.c.player_id, calls.c.about).where(_CALL_IS_DUE).order_by(calls.c.push_due)
    free = query.limit(limit).with_for_update(skip_locked=True)
    taken = [(row.player_id, row.about) for row in connection.execute(free, {"now": now})]
    for player_id, about in taken:
        own = calls.update().filter_by(player_id=player_id, about=about)
        connection.execute(own, {"push_due": None})
    return taken


def unseen_call(connection: Connection, player_id: str, about: str) -> Call | None:
    that_one = (calls.c.player_id == player_id, calls.c.about == about, ~calls.c.seen)
    row: Sequence[Any] | None = connection.execute(CALLS.where(*that_one)).first()
    return Call(*row) if row else None


def put_push(connection: Connection, push: Push) -> None:
    """In place of any that waits for the same browser, about the same thing."""
    put_rows(connection, pushes, push._asdict())


def delete_push(connection: Connection, push: Push) -> None:
    connection.execute(pushes.delete().filter_by(token_hash=push.token_hash, about=push.about))


def services_with_due_pushes(connection: Connection, now: Millis) -> list[str]:
    query = select(pushes.c.service).where(_PUSH_IS_DUE).distinct()
    return list(connection.scalars(query, {"now": now}))


def due_pushes(connection: Connection, now: Millis, service: str, limit: int) -> list[Push]:
    query = select(pushes).filter_by(service=service).where(_PUSH_IS_DUE).order_by(pushes.c.due)
    return [Push(*row) for row in connection.execute(query.limit(limit), {"now": now})]


def wanted(
    connection: Connection, opened_by: Millis, called_by: Millis, limit: int
) -> list[Wanted]:
    """Who should hear of which room, oldest room first."""
    query = _WANTED.order_by(rooms.c.created_at).limit(limit)
    rows = connection.execute(query, {"opened_by": opened_by, "called_by": called_by})
    return [Wanted(*row) for row in rows]


def note_wanted(connection: Connection, one: Wanted, now: Millis) -> None:
    own = wishes.update().filter_by(player_id=one.player_id)
    connection.execute(own, {"called_at": now, "called_to": one.code})


def chosen_modes(connection: Connection, player_id: str) -> list[str]:
    query = select(wishes.c.mode).filter_by(player_id=player_id, chosen=True)
    chosen = connection.scalars(query).all()
    return [mode for mode in MODES if mode in chosen]


def choose_modes(connection: Connection, player_id: str, modes: Collection[str]) -> None:
    earlier = select(wishes.c.called_at, wishes.c.called_to).filter_by(player_id=player_id)
    called_at, called_to = connection.execute(earlier).first() or (0, "")
    connection.execute(wishes.delete().filter_by(player_id=player_id))
    row = {"player_id": player_id, "called_at": called_at, "called_to": called_to}
    connection.execute(wishes.insert(), [row | {"mode": m, "chosen": m in modes} for m in MODES])
