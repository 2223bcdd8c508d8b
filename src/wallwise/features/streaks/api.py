"""A player's streak, and getting it back."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.players.callers import Caller
from wallwise.features.players.views import Me, me_view
from wallwise.features.streaks import actions
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.web.dependencies import CurrentNode

router = APIRouter(prefix="/api", tags=["Players"])


class StreakView(TypedDict):
    days: int
    lit: bool
    restorable: bool
    restores_to: int
    look: int


class StreakOfPlayer(TypedDict):
    streak: StreakView


@router.post("/me/streak/restore")
async def restore_streak(node: CurrentNode, caller: Caller) -> Me:
    """Get the streak back. With nothing to bridge, nothing changes."""
    await caller.write(actions.restore, caller.player)
    return await node.read(me_view, caller.id)


def describe(connection: Connection, now: Now, player: Player) -> StreakOfPlayer:
    streak = actions.streak_of(connection, now, player)
    return {
        "streak": {
            "days": streak.days,
            "lit": streak.lit,
            "restorable": bool(streak.to_bridge),
            "restores_to": streak.restored().days,
            "look": streak.look,
        }
    }


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    streak = actions.streak_of(connection, now, player)
    return {"played_days": sorted(streak.played), "bridged_days": sorted(streak.bridged)}
