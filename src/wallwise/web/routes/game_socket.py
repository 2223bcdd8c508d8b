"""The socket of one game, for players and watchers alike."""

from contextlib import AsyncExitStack
from typing import Literal

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel

from wallwise.site import games
from wallwise.site.node import Node
from wallwise.site.now import wall_clock
from wallwise.store.games import topic
from wallwise.store.notices import Notice
from wallwise.store.saved_game import SavedGame
from wallwise.web.dependencies import CurrentNode, Id, Visitor
from wallwise.web.routes.games import MoveRequest
from wallwise.web.sockets import Feed, Message
from wallwise.web.views.game import game_view

router = APIRouter()


class Envelope(BaseModel):
    type: Literal["move", "pong"]


class GameSocket:
    def __init__(self, socket: WebSocket, node: Node, saved: SavedGame, viewer: str | None) -> None:
        self.node = node
        self.saved = saved
        self.viewer = viewer
        self.feed = Feed(socket, self.describe)

    def describe(self) -> Message:
        return {"type": "game", **game_view(self.saved, self.viewer, wall_clock())}

    def hear(self, notice: Notice) -> None:
        match notice.value:
            case SavedGame() as saved:
                self.show(saved)
            case int(version) if version > self.saved.version:
                self.node.watchers.publish(Notice(notice.topic))

    def show(self, saved: SavedGame) -> None:
        if saved.version > self.saved.version:
            self.saved = saved
            self.feed.refresh()

    async def handle(self, text: str | bytes) -> None:
        if Envelope.model_validate_json(text).type == "move":
            asked = MoveRequest.model_validate_json(text)
            game_id = self.saved.id
            self.show(
                await self.node.write_beside_others(
                    games.move, game_id, self.viewer, asked.ply, asked.move
                )
            )


@router.websocket("/api/games/{game_id}/ws")
async def game_socket(socket: WebSocket, game_id: Id, node: CurrentNode, player: Visitor) -> None:
    saved = await node.read(games.find, game_id)
    live = GameSocket(socket, node, saved, player.id if player else None)
    async with AsyncExitStack() as stack:
        stack.enter_context(node.watchers.watching(topic(game_id), live.hear))
        if player:
            seat = saved.seat_of(player.id) if saved.online else None
            await stack.enter_async_context(node.holding(player.id, topic(game_id), seat))
        live.show(await node.read(games.find, game_id))  # listen first, then read
        await socket.accept()
        await live.feed.run(live.handle)
