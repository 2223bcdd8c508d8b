"""A puzzle as a player may see it. Only `PuzzlePlay` holds anything of its answer."""

from collections.abc import Sequence
from datetime import date

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.dailies import days
from wallwise.features.games.boards import routes_of
from wallwise.features.tactics import store, trainer
from wallwise.features.tactics.actions import Task
from wallwise.features.tactics.store import Attempt, State
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.play.seat import Millis
from wallwise.walls import Record
from wallwise.walls.puzzles import Answer
from wallwise.walls.puzzles.play import Outcome


class AttemptView(TypedDict):
    state: State
    misses: int
    feeds_streak: bool


class PuzzleStatistics(TypedDict):
    solved: int
    at_first_try: int
    streak: int
    best_streak: int


class PuzzleDay(TypedDict):
    today: date
    next_in_ms: Millis
    statistics: PuzzleStatistics


class PuzzleView(TypedDict):
    id: str
    start: str
    difficulty: int
    level: int
    you: AttemptView | None
    daily: PuzzleDay | None


class Judgement(TypedDict):
    outcome: Outcome
    line: Sequence[str]
    routes: list[Sequence[str]]


class PuzzlePlay(PuzzleView):
    moves: Sequence[str]
    position: str
    legal: list[str]
    wins: Sequence[str]
    routes: list[Sequence[str]]
    answer: Judgement | None


def puzzle_view(task: Task, attempts: Sequence[Attempt], now: Now) -> PuzzleView:
    own = next((one for one in attempts if one.entry.id == task.entry.id), None)
    return {
        "id": task.entry.id,
        "start": str(task.puzzle.position),
        "difficulty": task.entry.difficulty,
        "level": trainer.level_after(attempts),
        "you": _attempt_view(own) if own else None,
        "daily": day_view(attempts, now) if task.entry.day else None,
    }


def play_view(
    task: Task, own: Attempt, attempts: Sequence[Attempt], now: Now, answer: Judgement | None
) -> PuzzlePlay:
    position, over = task.after(own.moves).position, own.state != "open"
    return {
        **puzzle_view(task, attempts, now),
        "you": _attempt_view(own),  # as these moves left it, whatever another tab has done since
        "moves": own.moves,
        "position": str(position),
        "legal": [] if over else position.legal_moves(),
        "wins": task.puzzle.wins if over else (),
        "routes": routes_of(position) if over else [],
        "answer": answer,
    }


def judgement(task: Task, tried: Record, answer: Answer) -> Judgement:
    """The routes show why a refutation works. After a right move they would be a hint."""
    end = task.after(tried.entries + answer.line).position
    routes = routes_of(end) if answer.is_wrong else []
    return {"outcome": answer.outcome, "line": answer.line, "routes": routes}


def day_view(attempts: Sequence[Attempt], now: Now) -> PuzzleDay:
    dailies = {one.entry.day: one for one in attempts if one.entry.day}
    streak = days.streak((day for day, one in dailies.items() if one.feeds_streak), now.site_day)
    return {
        "today": now.site_day,
        "next_in_ms": days.time_until_next(now),
        "statistics": {
            "solved": sum(one.state == "solved" for one in dailies.values()),
            "at_first_try": sum(one.at_first_try for one in dailies.values()),
            "streak": streak.days,
            "best_streak": streak.longest,
        },
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    return {
        "walls_puzzles": [
            {"id": one.entry.id, "moves": one.moves, "counted_at": one.counted_at}
            | dict(_attempt_view(one))
            for one in store.own_attempts(connection, player.id)
        ]
    }


def _attempt_view(attempt: Attempt) -> AttemptView:
    return {"state": attempt.state, "misses": attempt.misses, "feeds_streak": attempt.feeds_streak}
