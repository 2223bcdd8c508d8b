"""A player has one call for each subject, so a newer one replaces the older."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Table,
    Text,
    bindparam,
    select,
)

from wallwise.db.direct import Direct
from wallwise.db.rows import delete_some, put_rows
from wallwise.db.schema import metadata, owner, partial_index
from wallwise.features.players.store import players
from wallwise.play.seat import Millis

calls = Table(
    "calls",
    metadata,
    owner(primary_key=True),
    Column("about", Text, primary_key=True, index=True),
    Column("kind", Text, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("other_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("seen", Boolean, nullable=False),
    Column("remind_at", BigInteger),
    Column("push_due", BigInteger),
)
partial_index(calls.c.remind_at)
partial_index(calls.c.push_due)

CallKind = Literal["turn", "reminder", "ended", "challenge", "filled", "wanted", "round"]


class Call(NamedTuple):
    player_id: str
    about: str
    """The topic of a game, a room or an event."""
    kind: CallKind
    at: Millis
    other_id: str | None = None
    """The opponent, or whoever wants to become one."""
    seen: bool = False
    remind_at: Millis | None = None
    other_name: str | None = None


CALLS = select(*calls.c[Call._fields[:-1]], players.c.name).outerjoin(
    players, players.c.id == calls.c.other_id
)
_OF_PLAYER = CALLS.where(calls.c.player_id == bindparam("player")).order_by(calls.c.at.desc())
_UNSEEN = Direct(_OF_PLAYER.where(~calls.c.seen).limit(100))
_TO_REMIND = CALLS.where(calls.c.remind_at <= bindparam("now")).limit(bindparam("most"))
_DELETE_AND_TELL = calls.delete().filter_by(about=bindparam("subject")).returning(calls.c.player_id)


def topic(player_id: str) -> str:
    """That of the player's inbox. A socket on it is a page in view, or a running bot."""
    return f"player:{player_id}"


def hidden_topic(player_id: str) -> str:
    """What a hidden page's socket is on record under, so that pushes go on."""
    return f"hidden:{player_id}"


def put(connection: Connection, *new: Call) -> None:
    put_rows(connection, calls, *({**one._asdict(), "push_due": one.at} for one in new))


def delete_about(connection: Connection, about: str) -> Collection[str]:
    """Gives the players who had been called."""
    return connection.scalars(_DELETE_AND_TELL, {"subject": about}).all()


def mark_seen(connection: Connection, player_id: str, about: str, at: Millis) -> None:
    that_one = calls.update().filter_by(player_id=player_id, about=about, at=at)
    connection.execute(that_one.values(seen=True, push_due=None))


def unseen(connection: Connection, player_id: str) -> list[Call]:
    """Newest first."""
    return [Call._make(row) for row in _UNSEEN.rows(connection, {"player": player_id})]


def all_of(connection: Connection, player_id: str) -> list[Call]:
    return [Call._make(row) for row in connection.execute(_OF_PLAYER, {"player": player_id})]


def to_remind(connection: Connection, now: Millis, most: int) -> list[Call]:
    return [Call._make(row) for row in connection.execute(_TO_REMIND, {"now": now, "most": most})]


def delete_older_than(connection: Connection, instant: Millis, most: int) -> int:
    return delete_some(connection, calls, calls.c.at < instant, most)
