"""The daily: one level for everybody each site day, with a streak of its own."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.dailies import days, store
from wallwise.features.dailies.store import DailyPlay
from wallwise.features.players import store as players_store
from wallwise.features.players.actions import identify
from wallwise.features.results.actions import checked_solution
from wallwise.lights import Level
from wallwise.lights.board import board_name
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.words import tr


class Statistics(NamedTuple):
    opened: int
    solved: int
    at_par: int
    streak: int
    best_streak: int


class Daily(NamedTuple):
    day: date
    level: Level
    solvers_by_length: dict[int, int]
    own_play: DailyPlay | None
    own_statistics: Statistics


def stored_level(connection: Connection, now: Now, day: date) -> Level | None:
    days.check_is_out(now, day)
    return store.level(connection, day)


def keep(connection: Connection, now: Now, day: date, level: Level) -> None:
    """A daily is stored when first asked for, so that no later release changes it."""
    if stored_level(connection, now, day) is None:
        store.add(connection, day, level)


def look(connection: Connection, now: Now, day: date, player_id: str | None) -> Daily:
    plays = own_plays(connection, now, player_id)
    return Daily(
        day,
        _level(connection, now, day),
        store.solvers_by_length(connection, day),
        next((play for play in plays if play.day == day), None),
        statistics(plays, now.site_day),
    )


def own_plays(connection: Connection, _now: Now, player_id: str | None) -> list[DailyPlay]:
    return store.plays(connection, player_id) if player_id else []


def report(
    connection: Connection,
    now: Now,
    player_id: str,
    day: date,
    moves: str | None = None,
    hint: bool = False,
    solution_shown: bool = False,
) -> None:
    """The player has opened a daily, taken help, or finished it. The first finish stands."""
    level = _level(connection, now, day)
    finish = None if moves is None else checked_solution(level, moves)
    play = store.play(connection, player_id, day)
    play = play or DailyPlay(day, level.par or 0, opened_on_its_day=day == now.site_day)
    if play.moves is None:
        helped = play._replace(
            hint=play.hint or hint, solution_shown=play.solution_shown or solution_shown
        )
        store.save_play(connection, player_id, helped._replace(moves=finish))


def count_help(
    connection: Connection, now: Now, token: str, day: date, hint: bool, solution_shown: bool
) -> None:
    if player := identify(connection, now, token):
        report(connection, now, player.id, day, None, hint, solution_shown)


def at_stake(connection: Connection, now: Now, token: str, board: str) -> date | None:
    """The unfinished daily on this board: today's, or one that the token's player began."""
    player = identify(connection, now, token)
    plays = own_plays(connection, now, player.id if player else None)
    finished = {play.day for play in plays if play.moves}
    files = store.levels(connection, {now.site_day, *(play.day for play in plays)} - finished)
    return next((day for day, file in files.items() if _board_of(file) == board), None)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.daily_plays, player_ids)


def statistics(plays: Sequence[DailyPlay], today: date) -> Statistics:
    solved = [play for play in plays if play.solved]
    streak = days.streak((play.day for play in plays if play.feeds_streak), today)
    at_par = sum(len(play.moves or "") == play.par for play in solved)
    return Statistics(len(plays), len(solved), at_par, streak.days, streak.longest)


def _level(connection: Connection, now: Now, day: date) -> Level:
    level = stored_level(connection, now, day)
    if level is None:
        raise Refusal("not_found", tr("Nobody has asked for that daily yet."))
    return level


@lru_cache(maxsize=1024)  # every hint compares its level with the same few dailies
def _board_of(file: str) -> str:
    return board_name(Level.parse(file))
