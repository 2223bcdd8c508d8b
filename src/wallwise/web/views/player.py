"""A player's own standing."""

from typing_extensions import TypedDict

from wallwise.arena.ranks import next_rank, rank_of
from wallwise.arena.streak import Streak
from wallwise.site.profiles import Profile


class RankView(TypedDict):
    name: str
    points: int


class StreakView(TypedDict):
    days: int
    lit: bool
    restorable: bool
    restores_to: int
    look: int


class ResultsView(TypedDict):
    wins: int
    losses: int
    draws: int


class WaitingIn(TypedDict):
    code: str
    mode: str
    public: bool


class Me(TypedDict):
    id: str
    name: str
    guest: bool
    bot: bool
    points: int
    rank: str
    next_rank: RankView | None
    streak: StreakView
    record: ResultsView
    time_zone: str | None
    live_game: str | None
    rooms: list[WaitingIn]


def me_view(profile: Profile) -> Me:
    player = profile.player
    ahead = next_rank(player.points)
    return {
        "id": player.id,
        "name": player.name,
        "guest": player.password_hash is None,
        "bot": player.bot,
        "points": player.points,
        "rank": rank_of(player.points).name,
        "next_rank": {"name": ahead.name, "points": ahead.points} if ahead else None,
        "streak": _streak_view(profile.streak),
        "record": {"wins": player.wins, "losses": player.losses, "draws": player.draws},
        "time_zone": player.time_zone,
        "live_game": profile.live_game,
        "rooms": [
            {"code": room.code, "mode": room.mode, "public": room.public} for room in profile.rooms
        ],
    }


def _streak_view(streak: Streak) -> StreakView:
    return {
        "days": streak.days,
        "lit": streak.lit,
        "restorable": bool(streak.to_bridge),
        "restores_to": streak.restored().days,
        "look": streak.look,
    }
