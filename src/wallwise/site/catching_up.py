"""Reading the changes that this node did not make itself, for the sockets that watch them."""

from collections.abc import Collection

from wallwise.site import lobby
from wallwise.site.node import Node
from wallwise.site.now import Now
from wallwise.store import Connection, games, rooms
from wallwise.store.notices import Notice, key_of, kind_of


def read_topics(connection: Connection, now: Now, topics: Collection[str]) -> list[Notice]:
    notices = [Notice(lobby.TOPIC, lobby.look(connection, now))] if lobby.TOPIC in topics else []
    for saved in games.load_many(connection, _keys(topics, "game")):
        notices.append(Notice(games.topic(saved.id), saved))
    if codes := _keys(topics, "room"):
        notices += [Notice(rooms.topic(r.code), r) for r in rooms.load_many(connection, codes)]
    return notices


def game_versions(connection: Connection, _now: Now, topics: Collection[str]) -> dict[str, int]:
    versions = games.versions(connection, _keys(topics, "game"))
    return {games.topic(game_id): version for game_id, version in versions.items()}


def _keys(topics: Collection[str], kind: str) -> list[str]:
    return [key_of(topic) for topic in topics if kind_of(topic) == kind]


async def read_stale(node: Node) -> None:
    for notice in await node.read(read_topics, await node.watchers.stale_topics()):
        node.watchers.publish(notice)


async def reread_rooms(node: Node) -> None:
    """Who is there changes with time alone, so the lobby and the rooms are read by the clock."""
    for topic in node.watchers.topics():
        if kind_of(topic) != "game":
            node.watchers.publish(Notice(topic))


async def look_for_lost_notices(node: Node) -> None:
    """A node can die between its commit and its notice, and a command sends none."""
    versions = await node.read(game_versions, node.watchers.topics())
    for topic, version in versions.items():
        node.watchers.publish(Notice(topic, version))
