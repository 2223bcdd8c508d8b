"""Rooms, quick play and the lobby."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wallwise.site import lobby, quotas, rooms
from wallwise.site.now import wall_clock
from wallwise.web import guards
from wallwise.web.dependencies import Caller, CurrentNode, ViewerId
from wallwise.web.routes.games import AiLevel, ModeName
from wallwise.web.views.room import LobbyView, RoomView, lobby_view, room_view

router = APIRouter(prefix="/api", tags=["Rooms"])


class QuickPlay(BaseModel):
    mode: ModeName


class NewRoom(QuickPlay):
    public: bool = False
    bank_seconds: rooms.BankSeconds | None = Field(None, description="`four` always has 300.")
    stock: int | None = None


class AiSeats(BaseModel):
    level: AiLevel = 2


@router.get("/lobby")
async def get_lobby(node: CurrentNode, _seen: ViewerId) -> LobbyView:
    """The public rooms with a free seat, oldest first, and how many players are online."""
    return lobby_view(await node.read(lobby.look))


@router.post("/quick-play", dependencies=[guards.START])
async def quick_play(body: QuickPlay, caller: Caller) -> RoomView:
    """Join the oldest public room of a mode, or open one."""
    room = await caller.write(rooms.quick_play, caller.player, body.mode)
    return room_view(room, caller.id, wall_clock())


@router.post("/rooms", dependencies=[guards.START])
async def create_room(body: NewRoom, node: CurrentNode, caller: Caller) -> RoomView:
    """Open a room and sit down in it. Public rooms are listed and ranked."""
    create = quotas.ROOMS.guarding(rooms.create, caller.id, node.settings.limit_scale)
    room = await caller.write(create, caller.player, **body.model_dump())
    return room_view(room, caller.id, wall_clock())


@router.get("/rooms/{code}")
async def get_room(room: guards.FoundRoom, node: CurrentNode, viewer: ViewerId) -> RoomView:
    """`game` is an id once it has started. Asking tells the room that the caller is there."""
    if viewer and room.waiting and room.member(viewer):
        room = await node.write(rooms.check_in, room.code, viewer)
    return room_view(room, viewer, wall_clock())


@router.post("/rooms/{code}/join")
async def join_room(room: guards.FoundRoom, node: CurrentNode, caller: Caller) -> RoomView:
    """Sit down. Joining a room twice is harmless."""
    scale = node.settings.limit_scale
    join = (
        rooms.join
        if room.member(caller.id)
        else quotas.ROOMS.guarding(rooms.join, caller.id, scale)
    )
    return room_view(await caller.write(join, caller.player, room.code), caller.id, wall_clock())


@router.post("/rooms/{code}/leave")
async def leave_room(room: guards.FoundRoom, caller: Caller) -> RoomView:
    """Give up a place in a room that is still waiting. An empty room closes."""
    return room_view(await caller.write(rooms.leave, caller.id, room.code), caller.id, wall_clock())


@router.post("/rooms/{code}/ai")
async def seat_the_ai(
    room: guards.FoundRoom, body: AiSeats, node: CurrentNode, caller: Caller
) -> RoomView:
    """The host of a friend room gives its empty seats to the AI."""
    fill = quotas.LOCAL_GAMES.guarding(rooms.fill_with_ai, caller.id, node.settings.limit_scale)
    room = await caller.write(fill, caller.id, room.code, body.level)
    return room_view(room, caller.id, wall_clock())
