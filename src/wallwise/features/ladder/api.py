"""The leaderboards, and a player's points."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.ladder import actions, store
from wallwise.features.ladder.actions import Leaderboard
from wallwise.features.ladder.store import Period
from wallwise.features.players.callers import Visitor
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.play.ranks import next_rank, rank_of
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say

router = APIRouter(prefix="/api", tags=["Players"])


class RankView(TypedDict):
    name: str
    points: int


class PointsOfPlayer(TypedDict):
    points: int
    rank: str
    next_rank: RankView | None


class LeaderView(TypedDict):
    place: int
    id: str
    name: str
    rank: str
    points: int
    you: bool


class LeaderboardView(TypedDict):
    period: Period
    entries: list[LeaderView]
    your_points: int | None


@router.get("/leaderboards/{period}")
async def get_leaderboard(period: Period, node: CurrentNode, player: Visitor) -> LeaderboardView:
    """The top players by points gained in the site day, in its week, or in all."""
    board = await node.read_slowly(actions.leaderboard, period, player)
    return leaderboard_view(board, period, player.id if player else None)


def leaderboard_view(board: Leaderboard, period: Period, viewer_id: str | None) -> LeaderboardView:
    totals = [leader.points for leader in board.leaders]
    return {
        "period": period,
        "entries": [
            {
                "place": totals.index(leader.points) + 1,  # equals share a place
                "id": leader.id,
                "name": leader.name,
                "rank": say(rank_of(leader.rating).name),
                "points": leader.points,
                "you": leader.id == viewer_id,
            }
            for leader in board.leaders
        ],
        "your_points": board.own_points,
    }


def describe(_connection: Connection, _now: Now, player: Player) -> PointsOfPlayer:
    ahead = next_rank(player.points)
    return {
        "points": player.points,
        "rank": say(rank_of(player.points).name),
        "next_rank": {"name": say(ahead.name), "points": ahead.points} if ahead else None,
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    entries, tallies = store.entries(connection, player.id), store.tallies_of(connection, player.id)
    return {
        "ledger": [{"game": one.game_id, "change": one.change, "at": one.at} for one in entries],
        "tallies": {period: tally._asdict() for period, tally in tallies.items()},
    }
