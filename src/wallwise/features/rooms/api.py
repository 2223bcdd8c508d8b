"""Rooms, quick play, the lobby and rematches."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wallwise.features.games.api import LOCAL_GAME_QUOTA, AiChoice, BoardChoice, ModeName
from wallwise.features.games.views import GameView, game_view
from wallwise.features.players import guards
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.features.players.quotas import Quota
from wallwise.features.rooms import actions, lobby, rematches, store
from wallwise.features.rooms.challenges import actions as challenges
from wallwise.features.rooms.lookup import FoundRoom
from wallwise.features.rooms.views import LobbyView, RoomView, lobby_view, room_view
from wallwise.node.ids import ID_PATTERN
from wallwise.node.limits import ROOMS_PER_PLAYER
from wallwise.node.now import wall_clock
from wallwise.play.errors import Refusal
from wallwise.play.terms import BankSeconds, Days
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.words import tr, trn

router = APIRouter(prefix="/api", tags=["Rooms"])


ROOM_QUOTA = Quota(
    ROOMS_PER_PLAYER,
    lambda connection, player_id: [
        room
        for room in store.waiting_for(connection, player_id)
        if not (room.is_offer or room.invited_id)  # these have limits of their own
    ],
    lambda held: trn(
        "You are waiting in {count} room. Leave one first.",
        "You are waiting in {count} rooms. Leave one first.",
        held,
    ),
)


class QuickPlay(BaseModel):
    mode: ModeName


class NewRoom(BoardChoice):
    public: bool = False
    bank_seconds: BankSeconds | None = Field(None, description="`four` always has 300.")
    days: Days | None = Field(None, description="The time for each move, in place of a bank.")
    to: str | None = Field(None, pattern=ID_PATTERN, description="A player's id: a challenge.")


class AiSeats(AiChoice):
    pass


@router.get("/lobby")
async def get_lobby(node: CurrentNode, _seen: ViewerId) -> LobbyView:
    """Public rooms and offers, oldest first; games to watch; bots; and how many are online."""
    return lobby_view(await node.read(lobby.look))


@router.post("/quick-play", dependencies=[guards.START])
async def quick_play(body: QuickPlay, caller: Caller) -> RoomView:
    """Join the oldest public room of a mode, or open one."""
    room = await caller.write(actions.quick_play, caller.player, body.mode)
    return room_view(room, caller.id, wall_clock())


@router.post("/rooms", dependencies=[guards.START])
async def create_room(body: NewRoom, node: CurrentNode, caller: Caller) -> RoomView:
    """Open a room and sit down in it. Public rooms are listed, and the live ones are ranked."""
    start = body.position()
    terms = body.model_dump(exclude={"to", "public"})
    terms |= {"mode": start.mode.name, "start": start if body.start else None}
    if body.to and body.public:
        raise Refusal("invalid", tr("A challenge cannot be public."))
    if body.to:
        room = await caller.write(challenges.send, caller.player, body.to, **terms)
    elif body.public and body.days:
        room = await caller.write(actions.create, caller.player, public=True, **terms)
    else:
        create = ROOM_QUOTA.guarding(actions.create, caller.id, node.settings.limit_scale)
        room = await caller.write(create, caller.player, public=body.public, **terms)
    return room_view(room, caller.id, wall_clock())


@router.get("/rooms/{code}")
async def get_room(room: FoundRoom, node: CurrentNode, viewer: ViewerId) -> RoomView:
    """`game` is an id once it has started. Asking tells the room that the caller is there."""
    if viewer and room.waiting and room.member(viewer):
        room = await node.write(actions.check_in, room.code, viewer)
    return room_view(room, viewer, wall_clock())


@router.post("/rooms/{code}/join")
async def join_room(room: FoundRoom, node: CurrentNode, caller: Caller) -> RoomView:
    """Sit down, which also takes an offer or accepts a challenge. A repeat is harmless."""
    scale = node.settings.limit_scale
    join = (
        actions.join
        if room.days or caller.id in room.concerned
        else ROOM_QUOTA.guarding(actions.join, caller.id, scale)
    )
    return room_view(await caller.write(join, caller.player, room.code), caller.id, wall_clock())


@router.post("/rooms/{code}/leave")
async def leave_room(room: FoundRoom, caller: Caller) -> RoomView:
    """Give up a place in a waiting room. An empty room closes, as does a challenge."""
    return room_view(
        await caller.write(actions.leave, caller.id, room.code), caller.id, wall_clock()
    )


@router.post("/rooms/{code}/ai")
async def seat_the_ai(
    room: FoundRoom, body: AiSeats, node: CurrentNode, caller: Caller
) -> RoomView:
    """The host of a friend room gives its empty seats to the AI."""
    fill = LOCAL_GAME_QUOTA.guarding(actions.fill_with_ai, caller.id, node.settings.limit_scale)
    room = await caller.write(fill, caller.id, room.code, body.ai_skill)
    return room_view(room, caller.id, wall_clock())


@router.post("/games/{game_id}/rematch", dependencies=[guards.START])
async def ask_for_rematch(game_id: Id, caller: Caller) -> GameView:
    """`next_game` is an id once everyone has asked."""
    return game_view(await caller.write(rematches.ask, game_id, caller.id), caller.id, wall_clock())


@router.delete("/games/{game_id}/rematch")
async def withdraw_rematch(game_id: Id, caller: Caller) -> GameView:
    """Take back a request for a rematch. So does closing the game's last socket."""
    saved = await caller.write(rematches.withdraw, game_id, caller.id)
    return game_view(saved, caller.id, wall_clock())


@router.post("/games/{game_id}/room", dependencies=[guards.START])
async def next_room(game_id: Id, node: CurrentNode, caller: Caller) -> RoomView:
    """In place of a rematch, sit down in a new room. The game's players all get the same one."""
    regroup = ROOM_QUOTA.guarding(rematches.regroup, caller.id, node.settings.limit_scale)
    return room_view(await caller.write(regroup, game_id, caller.player), caller.id, wall_clock())
