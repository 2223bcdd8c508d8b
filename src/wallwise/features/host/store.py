"""The log of what hosts have done, password links, and looking through all players."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Integer,
    Table,
    Text,
    func,
    or_,
    select,
)

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner
from wallwise.features.events.store import entrants, events
from wallwise.features.players.store import players
from wallwise.play.player import Player
from wallwise.play.seat import Millis

MOST_EVENT_NAMES = 5000
"""A search goes through these in Python."""

host_log = Table(
    "host_log",
    metadata,
    # Not a sequence, which a restored backup would leave behind.
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("by_command", Boolean, nullable=False),
    Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("old_name", Text),
    Column("new_name", Text),
    Column("title", Text),
)

password_links = Table(
    "password_links",
    metadata,
    owner(primary_key=True),
    Column(
        "host_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("hash", Text, nullable=False, unique=True),
    Column("replaces", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

Action = Literal[
    "grant",
    "revoke",
    "rename",
    "lock",
    "unlock",
    "ban",
    "unban",
    "reset_password",
    "give_link",
    "use_link",
    "hide_level",
    "show_level",
    "keep_level",
    "gallery_off",
    "gallery_on",
]


class Entry(NamedTuple):
    number: int
    at: Millis
    action: Action
    by_command: bool
    host_id: str | None
    player_id: str | None
    old_name: str | None
    new_name: str | None
    title: str | None
    """Of the player's level in the gallery."""
    host_name: str | None
    player_name: str | None


class Link(NamedTuple):
    player_id: str
    host_id: str
    hash: str
    replaces: str
    """Stands for the password that the player had when the link was made."""
    expires_at: Millis


_HOSTS = players.alias()
_ENTRIES = (
    select(host_log, _HOSTS.c.name, players.c.name)
    .outerjoin_from(host_log, _HOSTS, _HOSTS.c.id == host_log.c.host_id)
    .outerjoin(players, players.c.id == host_log.c.player_id)
    .order_by(host_log.c.number.desc())
)


def log(
    connection: Connection,
    at: Millis,
    action: Action,
    host_id: str | None,
    player_id: str | None,
    **names: str,
) -> None:
    """Without a host, it was a command."""
    number = (connection.scalar(select(func.max(host_log.c.number))) or 0) + 1
    who = {"by_command": host_id is None, "host_id": host_id, "player_id": player_id}
    row = {"number": number, "at": at, "action": action, **who, **names}
    connection.execute(host_log.insert(), row)


def entries(connection: Connection, before: int | None, most: int) -> list[Entry]:
    query = _ENTRIES if before is None else _ENTRIES.where(host_log.c.number < before)
    return [Entry(*row) for row in connection.execute(query.limit(most))]


def entries_naming(connection: Connection, player_id: str) -> list[Entry]:
    named = or_(host_log.c.player_id == player_id, host_log.c.host_id == player_id)
    return [Entry(*row) for row in connection.execute(_ENTRIES.where(named))]


def forget_names(connection: Connection, player_id: str) -> None:
    about = host_log.update().where(host_log.c.player_id == player_id)
    connection.execute(about.values(old_name=None, new_name=None, title=None))


def put_link(connection: Connection, link: Link) -> None:
    put_rows(connection, password_links, link._asdict())


def find_link(connection: Connection, **wanted: str) -> Link | None:
    row = connection.execute(password_links.select().filter_by(**wanted)).first()
    return Link(*row) if row else None


def delete_link(connection: Connection, player_id: str) -> None:
    connection.execute(password_links.delete().filter_by(player_id=player_id))


def delete_links_naming(connection: Connection, player_id: str) -> None:
    """Those for the player, and those that they gave."""
    named = or_(password_links.c.player_id == player_id, password_links.c.host_id == player_id)
    connection.execute(password_links.delete().where(named))


def players_with(connection: Connection, plain: str, most: int) -> list[Player]:
    """Whole names come first, then beginnings; among equals, hosts and the last seen."""
    name = players.c.name_plain
    query = (
        select(*players.c[Player._fields])
        .where(name.contains(plain, autoescape=True))
        .order_by(
            (name == plain).desc(),
            name.startswith(plain, autoescape=True).desc(),
            players.c.host.desc(),
            players.c.seen_at.desc(),
        )
    )
    return [Player(*row) for row in connection.execute(query.limit(most))]


def event_names(
    connection: Connection, among: Collection[str] | None = None
) -> list[tuple[str, str]]:
    """Players' ids, and the other names that they go by in unfinished events. Newest first."""
    query = (
        select(entrants.c.player_id, entrants.c.name)
        .join(events, events.c.code == entrants.c.code)
        .join(players, players.c.id == entrants.c.player_id)
        .where(events.c.ends_at.is_not(None), entrants.c.name != players.c.name)
        .order_by(events.c.created_at.desc())
        .limit(MOST_EVENT_NAMES)
    )
    wanted = query if among is None else query.where(entrants.c.player_id.in_(among))
    return [(row.player_id, row.name) for row in connection.execute(wanted)]


def count_players(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(players)) or 0
