"""The daily, and how the viewer and everyone else did."""

from datetime import date
from typing import Any

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.dailies import store
from wallwise.features.dailies.actions import Daily, Statistics
from wallwise.features.dailies.days import time_until_next
from wallwise.features.dailies.store import DailyPlay
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.play.seat import Millis


class PlayView(TypedDict):
    day: date
    par: int
    moves: str | None
    hint: bool
    solution: bool
    feeds_streak: bool


class StatisticsView(TypedDict):
    opened: int
    solved: int
    at_par: int
    streak: int
    best_streak: int


class Solvers(TypedDict):
    moves: int
    players: int


class DailyView(TypedDict):
    day: date
    today: date
    next_in_ms: Millis
    code: str
    level: dict[str, Any]
    everyone: list[Solvers]
    you: PlayView | None
    statistics: StatisticsView


class OwnDailies(TypedDict):
    plays: list[PlayView]
    statistics: StatisticsView


def daily_view(daily: Daily, now: Now) -> DailyView:
    return {
        "day": daily.day,
        "today": now.site_day,
        "next_in_ms": time_until_next(now),
        "code": daily.level.code,
        "level": daily.level.to_dict(),
        "everyone": [
            {"moves": moves, "players": players}
            for moves, players in daily.solvers_by_length.items()
        ],
        "you": play_view(daily.own_play) if daily.own_play else None,
        "statistics": statistics_view(daily.own_statistics),
    }


def play_view(play: DailyPlay) -> PlayView:
    return {
        "day": play.day,
        "par": play.par,
        "moves": play.moves,
        "hint": play.hint,
        "solution": play.solution_shown,
        "feeds_streak": play.feeds_streak,
    }


def statistics_view(statistics: Statistics) -> StatisticsView:
    return {
        "opened": statistics.opened,
        "solved": statistics.solved,
        "at_par": statistics.at_par,
        "streak": statistics.streak,
        "best_streak": statistics.best_streak,
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    return {"dailies": [play_view(play) for play in store.plays(connection, player.id)]}
