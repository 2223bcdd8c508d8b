"""Rooms, quick play and the lobby."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from wallwise.site import lobby, rooms
from wallwise.site.now import wall_clock
from wallwise.web.dependencies import CurrentNode, CurrentPlayer, ViewerId
from wallwise.web.routes.games import AiLevel, ModeName
from wallwise.web.views.room import LobbyView, RoomView, lobby_view, room_view

router = APIRouter(prefix="/api", tags=["Rooms"])

Code = Annotated[str, Path(max_length=40, description="In any case, with spaces or dashes.")]


class QuickPlay(BaseModel):
    mode: ModeName


class NewRoom(QuickPlay):
    public: bool = False
    bank_seconds: Literal[180, 300] | None = Field(None, description="`four` always has 300.")
    stock: int | None = None


class AiSeats(BaseModel):
    level: AiLevel = 2


@router.get("/lobby")
async def get_lobby(node: CurrentNode, _seen: ViewerId) -> LobbyView:
    """The public rooms with a free seat, oldest first, and how many players are online."""
    return lobby_view(await node.read(lobby.look))


@router.post("/quick-play")
async def quick_play(body: QuickPlay, node: CurrentNode, player: CurrentPlayer) -> RoomView:
    """Join the oldest public room of a mode, or open one."""
    room = await node.write(rooms.quick_play, player, body.mode)
    return room_view(room, player.id, wall_clock())


@router.post("/rooms")
async def create_room(body: NewRoom, node: CurrentNode, player: CurrentPlayer) -> RoomView:
    """Open a room and sit down in it. Public rooms are listed and ranked."""
    room = await node.write(rooms.create, player, **body.model_dump())
    return room_view(room, player.id, wall_clock())


@router.get("/rooms/{code}")
async def get_room(code: Code, node: CurrentNode, viewer: ViewerId) -> RoomView:
    """`game` is an id once it has started. Asking tells the room that the caller is there."""
    room = await node.read(rooms.find, code)
    if viewer and room.waiting and room.member(viewer):
        room = await node.write(rooms.check_in, room.code, viewer)
    return room_view(room, viewer, wall_clock())


@router.post("/rooms/{code}/join")
async def join_room(code: Code, node: CurrentNode, player: CurrentPlayer) -> RoomView:
    """Sit down. Joining a room twice is harmless."""
    return room_view(await node.write(rooms.join, player, code), player.id, wall_clock())


@router.post("/rooms/{code}/leave")
async def leave_room(code: Code, node: CurrentNode, player: CurrentPlayer) -> RoomView:
    """Give up a place in a room that is still waiting. An empty room closes."""
    return room_view(await node.write(rooms.leave, player.id, code), player.id, wall_clock())


@router.post("/rooms/{code}/ai")
async def seat_the_ai(
    code: Code, body: AiSeats, node: CurrentNode, player: CurrentPlayer
) -> RoomView:
    """The host of a friend room gives its empty seats to the AI."""
    room = await node.write(rooms.fill_with_ai, player.id, code, body.level)
    return room_view(room, player.id, wall_clock())
