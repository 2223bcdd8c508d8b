"""The socket of one game, for players and watchers alike."""

from time import perf_counter
from typing import Annotated, Literal

from fastapi import APIRouter, Query, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from wallwise.db.notices import Notice
from wallwise.features.games import actions, changes
from wallwise.features.games.api import MoveRequest
from wallwise.features.games.store import topic
from wallwise.features.games.views import Reaction
from wallwise.features.players import guards
from wallwise.features.players.callers import MaybeSignIn, ViewerId
from wallwise.node import metrics
from wallwise.node.node import Node
from wallwise.node.now import wall_clock
from wallwise.play.errors import Refusal
from wallwise.play.saved_game import SavedGame
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.web.sockets import Feed
from wallwise.words import tr

REACTION_PAUSE_MS = 1000

router = APIRouter()


class Move(MoveRequest):
    type: Literal["move"]


class React(BaseModel):
    type: Literal["react"]
    emoji: Reaction


class Pong(BaseModel):
    type: Literal["pong"]


INCOMING: TypeAdapter[Move | React | Pong] = TypeAdapter(
    Annotated[Move | React | Pong, Field(discriminator="type")]
)


class GameSocket:
    def __init__(
        self, socket: WebSocket, node: Node, saved: SavedGame, viewer: str | None, in_changes: bool
    ) -> None:
        self.node = node
        self.saved = saved
        self.viewer = viewer
        self.in_changes = in_changes
        self.sent: SavedGame | None = None
        """What the reader holds, if it takes changes."""
        self.reacted_at = 0
        self.feed = Feed(socket)

    def describe(self) -> bytes:
        text = changes.encoded(self.sent, self.saved, self.viewer, wall_clock())
        if self.in_changes:
            self.sent = self.saved
        return text

    def hear(self, notice: Notice) -> None:
        if isinstance(notice.value, SavedGame):
            self.show(notice.value)
        elif isinstance(notice.value, int) and notice.value > self.saved.version:
            self.node.watchers.publish(Notice(notice.topic))
        elif notice.message:
            self.feed.send(notice.message)

    def show(self, saved: SavedGame) -> None:
        if saved.version > self.saved.version:
            self.saved = saved
            self.feed.refresh()

    async def handle(self, text: str | bytes) -> None:
        match INCOMING.validate_json(text):
            case Move(ply=ply, move=move):
                await self.move(ply, move)
            case React(emoji=emoji):
                self.react(emoji)

    async def move(self, ply: int, move: str) -> None:
        actions.own_seat(self.saved, self.viewer)
        began = perf_counter()
        saved = await self.node.write_concurrently(
            actions.move_as_seen, self.saved, self.viewer, ply, move
        )
        metrics.note_move(began)
        if saved.version == self.saved.version and saved is not self.saved:
            self.feed.refresh()  # a repeat changes nothing, but is still answered
        self.show(saved)

    def react(self, emoji: Reaction) -> None:
        seat = actions.own_seat(self.saved, self.viewer)
        if wall_clock() - self.reacted_at < REACTION_PAUSE_MS:
            raise Refusal("too_many", tr("One reaction a second is plenty."))
        self.reacted_at = wall_clock()
        message = {"type": "reaction", "seat": seat, "emoji": emoji}
        self.node.publish(Notice(topic(self.saved.id), message=message))


@router.websocket("/api/games/{game_id}/ws", dependencies=[guards.SOCKET])
async def game_socket(
    socket: WebSocket,
    game_id: Id,
    node: CurrentNode,
    viewer: ViewerId,
    sign_in: MaybeSignIn,
    in_changes: Annotated[bool, Query(alias="changes")] = False,
) -> None:
    meanwhile: list[Notice] = []
    with node.watchers.watching(topic(game_id), meanwhile.append):  # listen first, then read
        saved = await node.read(actions.find, game_id)
    live = GameSocket(socket, node, saved, viewer, in_changes)
    for notice in meanwhile:
        live.hear(notice)
    seat = saved.seat_of(viewer) if saved.terms.pace == "live" else None
    async with node.connected(topic(game_id), live.hear, sign_in, seat):
        await live.feed.run(live.describe, live.handle)
