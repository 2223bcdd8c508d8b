"""Reading the changes that this node did not make itself, for the sockets that watch them."""

from collections.abc import Collection

from wallwise.site.node import Node
from wallwise.site.now import Now
from wallwise.store import Connection, games
from wallwise.store.notices import Notice, key_of


def read_topics(connection: Connection, _now: Now, topics: Collection[str]) -> list[Notice]:
    found = games.load_many(connection, _keys(topics, "game"))
    return [Notice(games.topic(saved.id), saved) for saved in found]


def game_versions(connection: Connection, _now: Now, topics: Collection[str]) -> dict[str, int]:
    versions = games.versions(connection, _keys(topics, "game"))
    return {games.topic(game_id): version for game_id, version in versions.items()}


def _keys(topics: Collection[str], kind: str) -> list[str]:
    return [key_of(topic) for topic in topics if topic.startswith(f"{kind}:")]


async def read_stale(node: Node) -> None:
    for notice in await node.read(read_topics, await node.watchers.stale_topics()):
        node.watchers.publish(notice)


async def look_for_lost_notices(node: Node) -> None:
    """A node can die between its commit and its notice, and the next player's clock is running."""
    versions = await node.read(game_versions, node.watchers.topics())
    for topic, version in versions.items():
        node.watchers.publish(Notice(topic, version))
