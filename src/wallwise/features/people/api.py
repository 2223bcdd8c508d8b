"""A player's public side, and the caller's recent opponents."""

from fastapi import APIRouter

from wallwise.features.people import actions
from wallwise.features.people.views import OpponentsView, PlayerView, person_view, player_view
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.web.dependencies import CurrentNode, Id

router = APIRouter(prefix="/api", tags=["Players"])


@router.get("/players/{player_id}")
async def get_player(player_id: Id, node: CurrentNode, viewer: ViewerId) -> PlayerView:
    """Their ranked games are public. Their other online games are listed for those who played."""
    return player_view(await node.read_slowly(actions.look_at, player_id, viewer), viewer)


@router.get("/me/opponents")
async def get_opponents(node: CurrentNode, caller: Caller) -> OpponentsView:
    """The people and bots with whom the caller last finished a game, the latest first."""
    met = await node.read(actions.recent_opponents, caller.id)
    return {"opponents": [person_view(opponent) for opponent in met]}
