"""What the site knows of a player: standing, history, leaderboards, and all of it for export."""

from typing import NamedTuple

from wallwise.arena.streak import Streak
from wallwise.site import accounts, seating, streaks
from wallwise.site.now import Now
from wallwise.store import Connection, dailies, games, history, points, rooms
from wallwise.store.dailies import DailyPlay
from wallwise.store.history import Place
from wallwise.store.players import Player
from wallwise.store.points import Entry, Leader, Period
from wallwise.store.rooms import Room
from wallwise.store.saved_game import SavedGame

HISTORY_PAGE = 20
LEADERS_SHOWN = 50


class Profile(NamedTuple):
    player: Player
    streak: Streak
    live_game: str | None
    rooms: list[Room]


class HistoryPage(NamedTuple):
    games: list[tuple[Place, SavedGame]]
    next: Place | None


class Leaderboard(NamedTuple):
    leaders: list[Leader]
    own_points: int | None


class Export(NamedTuple):
    profile: Profile
    ledger: list[Entry]
    games: list[SavedGame]
    dailies: list[DailyPlay]


def profile(connection: Connection, now: Now, player_id: str) -> Profile:
    player = accounts.find(connection, now, player_id)
    return Profile(
        player,
        streaks.streak_of(connection, now, player),
        seating.live_online_game(connection, player_id),
        rooms.waiting_for(connection, player_id),
    )


def history_page(
    connection: Connection, _now: Now, player_id: str, before: Place | None
) -> HistoryPage:
    places = history.page(connection, player_id, before, HISTORY_PAGE + 1)
    shown = {place.game_id: place for place in places[:HISTORY_PAGE]}
    found = [(shown[saved.id], saved) for saved in games.load_many(connection, shown)]
    return HistoryPage(found, places[HISTORY_PAGE - 1] if len(places) > HISTORY_PAGE else None)


def leaderboard(
    connection: Connection, now: Now, period: Period, viewer: Player | None
) -> Leaderboard:
    leaders = points.leaders(connection, period, now.site_day, LEADERS_SHOWN)
    if viewer is None or period == "all":
        return Leaderboard(leaders, viewer.points if viewer else None)
    return Leaderboard(leaders, points.tally(connection, viewer.id, period, now.site_day).net)


def export(connection: Connection, now: Now, player_id: str) -> Export:
    played = games.load_many(connection, history.all_ids(connection, player_id))
    played.sort(key=lambda saved: saved.started_at)
    return Export(
        profile(connection, now, player_id),
        points.entries(connection, player_id),
        played,
        dailies.plays(connection, player_id),
    )
