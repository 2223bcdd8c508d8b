"""Answering challenges, and refusing them beforehand."""

from fastapi import APIRouter
from pydantic import BaseModel
from typing_extensions import TypedDict

from wallwise.features.players.callers import Caller
from wallwise.features.players.quotas import Quota
from wallwise.features.rooms.challenges import actions, store
from wallwise.features.rooms.lookup import FoundRoom
from wallwise.features.rooms.views import RefusalsView, RoomView, refusals_view, room_view
from wallwise.node.limits import REFUSED_SENDERS_PER_PLAYER
from wallwise.node.now import wall_clock
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.words import tr

router = APIRouter(prefix="/api", tags=["Rooms"])

REFUSAL_QUOTA = Quota(
    REFUSED_SENDERS_PER_PLAYER,
    lambda connection, player_id: store.load(connection, player_id).senders,
    lambda _held: tr("You refuse too many players. You can refuse all challenges instead."),
)


class Challenges(TypedDict):
    rooms: list[RoomView]


class RefuseAll(BaseModel):
    everyone: bool = False


@router.get("/me/challenges")
async def challenges(node: CurrentNode, caller: Caller) -> Challenges:
    """The rooms that wait for the caller, oldest first. Join one to accept."""
    waiting = await node.read(actions.unanswered, caller.id)
    return {"rooms": [room_view(room, caller.id, wall_clock()) for room in waiting]}


@router.post("/rooms/{code}/decline")
async def decline(room: FoundRoom, caller: Caller) -> RoomView:
    """Close a challenge that was sent to the caller."""
    room = await caller.write(actions.decline, caller.id, room.code)
    return room_view(room, caller.id, wall_clock())


@router.get("/me/refusals")
async def refusals(node: CurrentNode, caller: Caller) -> RefusalsView:
    """Whose challenges are declined as they are sent."""
    return refusals_view(await node.read(actions.refusals_of, caller.id))


@router.put("/me/refusals")
async def refuse_everyone(body: RefuseAll, caller: Caller) -> RefusalsView:
    """Refuse all challenges, or stop doing so."""
    change = actions.refuse if body.everyone else actions.allow
    return refusals_view(await caller.write(change, caller.id, None))


@router.put("/me/refusals/{player_id}")
async def refuse_sender(player_id: Id, node: CurrentNode, caller: Caller) -> RefusalsView:
    """Refuse one player's challenges."""
    refuse = REFUSAL_QUOTA.guarding(actions.refuse, caller.id, node.settings.limit_scale)
    return refusals_view(await caller.write(refuse, caller.id, player_id))


@router.delete("/me/refusals/{player_id}")
async def allow_sender(player_id: Id, caller: Caller) -> RefusalsView:
    """Take their challenges again."""
    return refusals_view(await caller.write(actions.allow, caller.id, player_id))
