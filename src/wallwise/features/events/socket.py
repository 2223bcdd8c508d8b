"""An event's socket. Each node polls the versions of those that it shows, and needs no notice."""

import asyncio
from collections.abc import Collection

from fastapi import APIRouter, WebSocket

from wallwise.db import Connection
from wallwise.db.notices import Notice
from wallwise.features.events import store
from wallwise.features.events.board import Board, look
from wallwise.features.events.lookup import FoundEvent
from wallwise.features.events.views import event_view, own_news
from wallwise.features.players import guards
from wallwise.features.players.callers import MaybeSignIn, Visitor
from wallwise.node.node import Node
from wallwise.node.now import Now, wall_clock
from wallwise.web.dependencies import CurrentNode
from wallwise.web.sockets import Feed, Message

router = APIRouter(dependencies=[guards.SOCKET])

SECONDS_PER_ENTRANT = 0.02
"""How long others' results may wait. Everyone hears of everyone, so the cost is the square."""


@router.websocket("/api/events/{code}/ws")
async def event_socket(
    socket: WebSocket, event: FoundEvent, node: CurrentNode, viewer: Visitor, sign_in: MaybeSignIn
) -> None:
    shown: Board | None = None
    later: asyncio.TimerHandle | None = None

    def describe() -> Message:
        nonlocal later
        assert shown
        if later:
            later.cancel()
        later = None
        return {"type": "event", **event_view(shown, viewer, wall_clock())}

    def headline(board: Board) -> object:
        return board.event.state, board.event.round, board.being_played, own_news(board, viewer)

    def hear(notice: Notice) -> None:
        nonlocal shown, later
        before, board = shown, notice.value
        if not isinstance(board, Board) or (before and board.event.version <= before.event.version):
            return
        shown = board
        if before is None or event.run_by(viewer) or headline(shown) != headline(before):
            feed.refresh()
        elif later is None:
            wait = SECONDS_PER_ENTRANT * len(shown.standings)
            later = asyncio.get_running_loop().call_later(wait, feed.refresh)

    feed, topic = Feed(socket), store.topic(event.code)
    async with node.connected(topic, hear, sign_in):
        hear(Notice(topic, await node.read_slowly(look, event.code)))
        await feed.run(describe)


class Announcer:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._told: dict[str, int] = {}

    async def tell_changes(self) -> None:
        codes = self._node.watchers.keys("event")
        versions = await self._node.read(_versions, codes) if codes else {}
        for code, version in versions.items():
            if version != self._told.get(code):
                board = await self._node.read_slowly(look, code)
                self._node.watchers.publish(Notice(store.topic(code), board))
        self._told = versions


def _versions(connection: Connection, _now: Now, codes: Collection[str]) -> dict[str, int]:
    return store.versions(connection, codes)
