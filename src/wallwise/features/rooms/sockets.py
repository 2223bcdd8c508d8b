"""The sockets of a waiting room and of the lobby."""

from fastapi import APIRouter, WebSocket

from wallwise.db.notices import Notice
from wallwise.features.players import guards
from wallwise.features.players.callers import MaybeSignIn, ViewerId
from wallwise.features.rooms import actions, lobby
from wallwise.features.rooms.lobby import Lobby
from wallwise.features.rooms.lookup import FoundRoom
from wallwise.features.rooms.room import Room
from wallwise.features.rooms.store import topic
from wallwise.features.rooms.views import lobby_view, room_view
from wallwise.node.now import wall_clock
from wallwise.web.dependencies import CurrentNode
from wallwise.web.sockets import PING, Feed, Message

router = APIRouter(dependencies=[guards.SOCKET])


@router.websocket("/api/rooms/{code}/ws")
async def room_socket(
    socket: WebSocket,
    room: FoundRoom,
    node: CurrentNode,
    viewer: ViewerId,
    sign_in: MaybeSignIn,
) -> None:
    def describe() -> Message:
        return {"type": "room", **room_view(room, viewer, wall_clock())}

    def waiting() -> bool:
        return room.waiting and room.member(viewer) is not None

    def about_to_start() -> bool:
        return waiting() and room.full

    def hear(notice: Notice) -> None:
        nonlocal room
        if isinstance(notice.value, Room):
            now = wall_clock()
            shown, was_about_to_start = room_view(room, viewer, now), about_to_start()
            room = notice.value
            if about_to_start() and not was_about_to_start:
                feed.send(PING)  # its answer proves that the player is still there
            if room_view(room, viewer, now) != shown:
                feed.refresh()

    async def handle(_text: str | bytes) -> None:
        # A public room may start at any time, together with another.
        if viewer and waiting() and (room.full or room.ranked):
            await node.write(actions.check_in, room.code, viewer)

    feed = Feed(socket, hears_pongs=True)
    async with node.connected(topic(room.code), hear, sign_in):
        room = await node.read(actions.find, room.code)
        await feed.run(describe, handle)


@router.websocket("/api/lobby/ws")
async def lobby_socket(socket: WebSocket, node: CurrentNode, sign_in: MaybeSignIn) -> None:
    shown = Lobby(0)

    def hear(notice: Notice) -> None:
        nonlocal shown
        if isinstance(notice.value, Lobby) and notice.value != shown:
            shown = notice.value
            feed.refresh()

    feed = Feed(socket)
    async with node.connected(lobby.TOPIC, hear, sign_in):
        shown = await node.read(lobby.look)
        await feed.run(lambda: {"type": "lobby", **lobby_view(shown)})
