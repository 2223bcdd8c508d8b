"""Past games, leaderboards, and the export of one's own data."""

from typing import Literal

from typing_extensions import TypedDict

from wallwise.arena.game import EndReason
from wallwise.arena.ranks import rank_of
from wallwise.arena.seat import Millis
from wallwise.site.profiles import Export, HistoryPage, Leaderboard
from wallwise.store.history import Place
from wallwise.store.points import Period
from wallwise.store.saved_game import Kind, SavedGame
from wallwise.web.views.daily import play_view
from wallwise.web.views.game import seat_name
from wallwise.web.views.player import me_view

Outcome = Literal["win", "loss", "draw"]


class PastGame(TypedDict):
    id: str
    kind: Kind
    mode: str
    ended_at: Millis
    moves: int
    outcome: Outcome | None
    end_reason: EndReason | None
    opponents: list[str]
    points_change: int | None


class HistoryView(TypedDict):
    games: list[PastGame]
    next: str | None


class LeaderView(TypedDict):
    place: int
    name: str
    rank: str
    points: int
    you: bool


class LeaderboardView(TypedDict):
    period: Period
    entries: list[LeaderView]
    your_points: int | None


def history_view(page: HistoryPage, player_id: str) -> HistoryView:
    return {
        "games": [_past_game(place, saved, player_id) for place, saved in page.games],
        "next": f"{page.next.left_at}-{page.next.game_id}" if page.next else None,
    }


def leaderboard_view(board: Leaderboard, period: Period, viewer_id: str | None) -> LeaderboardView:
    totals = [leader.points for leader in board.leaders]
    return {
        "period": period,
        "entries": [
            {
                "place": totals.index(leader.points) + 1,  # equals share a place
                "name": leader.name,
                "rank": rank_of(leader.rating).name,
                "points": leader.points,
                "you": leader.id == viewer_id,
            }
            for leader in board.leaders
        ],
        "your_points": board.own_points,
    }


def export_view(export: Export) -> dict[str, object]:
    player, streak = export.profile.player, export.profile.streak
    return {
        "format": 1,
        "player": {**me_view(export.profile), "created_at": player.created_at},
        "played_days": sorted(streak.played),
        "bridged_days": sorted(streak.bridged),
        "ledger": [
            {"game": entry.game_id, "change": entry.change, "at": entry.at}
            for entry in export.ledger
        ],
        "dailies": [play_view(play) for play in export.dailies],
        "games": [
            {
                "id": saved.id,
                "kind": saved.kind,
                "started_at": saved.started_at,
                "seats": [seat_name(saved, seat) for seat in range(len(saved.sitters))],
                "you": saved.seats_of(player.id),
                "start": str(saved.game.record.start),
                "moves": saved.game.record.entries,
                "result": saved.game.result._asdict() if saved.game.result else None,
            }
            for saved in export.games
        ],
    }


def _past_game(place: Place, saved: SavedGame, player_id: str) -> PastGame:
    own, result = saved.seats_of(player_id), saved.game.result
    outcome: Outcome | None = None
    if result and saved.kind != "device":
        outcome = "draw" if result.winner is None else "win" if result.winner in own else "loss"
    return {
        "id": saved.id,
        "kind": saved.kind,
        "mode": saved.game.record.start.mode.name,
        "ended_at": place.left_at,
        "moves": saved.game.record.move_count,
        "outcome": outcome,
        "end_reason": result.reason if result else None,
        "opponents": [
            seat_name(saved, seat) for seat in range(len(saved.sitters)) if seat not in own
        ],
        "points_change": saved.sitters[own[0]].points_change,
    }
