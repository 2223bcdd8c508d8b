"""The socket of one game, for players and watchers alike."""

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
        if isinstance(notice.value, SavedGame):
            self.show(notice.value)

    def show(self, saved: SavedGame) -> None:
        if saved.version > self.saved.version:
            self.saved = saved
            self.feed.refresh()

    async def handle(self, text: str | bytes) -> None:
        if Envelope.model_validate_json(text).type == "move":
            asked = MoveRequest.model_validate_json(text)
            game_id = self.saved.id
            self.show(
                await self.node.write(games.move, game_id, self.viewer, asked.ply, asked.move)
            )


@router.websocket("/api/games/{game_id}/ws")
async def game_socket(socket: WebSocket, game_id: Id, node: CurrentNode, player: Visitor) -> None:
    saved = await node.read(games.find, game_id)
    live = GameSocket(socket, node, saved, player.id if player else None)
    await socket.accept()
    with node.watchers.watching(topic(game_id), live.hear):
        live.show(await node.read(games.find, game_id))  # listen first, then read
        await live.feed.run(live.handle)
