"""The socket of a leaderboard."""

from fastapi import APIRouter, WebSocket

from wallwise.db.notices import Notice
from wallwise.features.ladder import actions, store
from wallwise.features.ladder.actions import Leaderboard
from wallwise.features.ladder.api import leaderboard_view
from wallwise.features.ladder.boards import WatchedBoard
from wallwise.features.ladder.store import Period
from wallwise.features.players import guards
from wallwise.features.players.callers import MaybeSignIn, ViewerId, Visitor
from wallwise.web.dependencies import CurrentNode
from wallwise.web.sockets import Feed, Message

router = APIRouter(dependencies=[guards.SOCKET])


@router.websocket("/api/leaderboards/{period}/ws")
async def leaderboard_socket(
    socket: WebSocket,
    period: Period,
    node: CurrentNode,
    player: Visitor,
    viewer: ViewerId,
    sign_in: MaybeSignIn,
) -> None:
    shown = Leaderboard([], None)

    def describe() -> Message:
        return {"type": "leaderboard", **leaderboard_view(shown, period, viewer)}

    def hear(notice: Notice) -> None:
        nonlocal shown
        board = notice.value.seen_by(viewer) if isinstance(notice.value, WatchedBoard) else None
        if board and board != shown:
            shown = board
            feed.refresh()

    feed = Feed(socket)
    async with node.connected(store.topic(period), hear, sign_in):
        shown = await node.read(actions.leaderboard, period, player)
        await feed.run(describe)
