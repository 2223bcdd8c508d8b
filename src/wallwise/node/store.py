"""Which nodes are running, which sockets each holds, and what the site knows of itself."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    ForeignKey,
    Integer,
    Table,
    Text,
    bindparam,
    func,
    select,
)

from wallwise.db.direct import Direct
from wallwise.db.schema import metadata
from wallwise.play.seat import Millis

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("since", BigInteger, nullable=False),
    Column("beat_at", BigInteger, nullable=False),
)

sockets = Table(
    "sockets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("node_id", Text, ForeignKey("nodes.id", ondelete="CASCADE"), nullable=False),
    # No foreign key: a socket may outlive its player's account.
    Column("player_id", Text, nullable=False, index=True),
    Column("topic", Text, nullable=False, index=True),
    Column("seat", Integer),
    Column("token_hash", Text, nullable=False, server_default=""),
)

site_values = Table(
    "site_values",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


class NodeRun(NamedTuple):
    """A node's unbroken run of heartbeats."""

    id: str
    since: Millis
    beat_at: Millis


class Socket(NamedTuple):
    id: str
    node_id: str
    player_id: str
    topic: str
    seat: int | None = None
    token_hash: str = ""


_SOCKETS = select(*sockets.c[Socket._fields])
_ON_TOPIC = Direct(_SOCKETS.where(sockets.c.topic == bindparam("topic")))
_ADD = Direct(sockets.insert())
_REMOVE = Direct(sockets.delete().where(sockets.c.id == bindparam("id")))
_OLDEST_BEAT = Direct(select(func.min(nodes.c.beat_at)).where(nodes.c.id != bindparam("besides")))


def node_runs(connection: Connection) -> list[NodeRun]:
    return [NodeRun(*row) for row in connection.execute(select(*nodes.c[NodeRun._fields]))]


def start_run(connection: Connection, node_id: str, now: Millis) -> None:
    connection.execute(nodes.insert(), NodeRun(node_id, now, now)._asdict())


def extend_run(connection: Connection, node_id: str, now: Millis) -> None:
    connection.execute(nodes.update().where(nodes.c.id == node_id), {"beat_at": now})


def end_runs(connection: Connection, node_ids: Collection[str]) -> list[Socket]:
    """Forget these nodes. Gives the sockets that they held."""
    held = [
        Socket(*row) for row in connection.execute(_SOCKETS.where(sockets.c.node_id.in_(node_ids)))
    ]
    connection.execute(nodes.delete().where(nodes.c.id.in_(node_ids)))
    return held


def oldest_beat(connection: Connection, besides: str) -> Millis | None:
    oldest: Millis | None = _OLDEST_BEAT.rows(connection, {"besides": besides})[0][0]
    return oldest


def add_socket(connection: Connection, socket: Socket) -> None:
    remove_socket(connection, socket)
    _ADD.run(connection, socket._asdict())


def remove_socket(connection: Connection, socket: Socket) -> None:
    _REMOVE.run(connection, {"id": socket.id})


def sockets_on(connection: Connection, topic: str) -> list[Socket]:
    return [Socket(*row) for row in _ON_TOPIC.rows(connection, {"topic": topic})]


def load_site_values(connection: Connection) -> dict[str, str]:
    return {row.key: row.value for row in connection.execute(site_values.select())}
