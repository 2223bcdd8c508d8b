"""Finding a puzzle and playing it out. A try is stored before its answer is told."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import reduce
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.dailies import days
from wallwise.features.games.fair_play import check_fair
from wallwise.features.players import store as players_store
from wallwise.features.tactics import store, trainer
from wallwise.features.tactics.store import Attempt, Entry
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.streak import DAY
from wallwise.walls import IllegalMove, Record
from wallwise.walls.puzzles import Answer, Puzzle, daily
from wallwise.words import tr

DAYS_KEPT_FRESH = 30
"""The trainer keeps off the dailies of so many days ahead, while it has other puzzles."""
MOVED_ON = tr("This puzzle has moved on meanwhile.")


class Task(NamedTuple):
    entry: Entry
    puzzle: Puzzle

    def after(self, moves: Sequence[str]) -> Record:
        try:
            return reduce(Record.play, moves, Record.begin(self.puzzle.position))
        except IllegalMove as illegal:
            raise Refusal("illegal_move", str(illegal)) from illegal


def stored_daily(connection: Connection, now: Now, day: date) -> Task | None:
    days.check_is_out(now, day)
    found = store.find(connection, str(day))
    return Task(*found) if found else None


def keep_daily(connection: Connection, now: Now, day: date) -> Task:
    """A daily is stored when first asked for, so that no later release changes it."""
    task = _daily(connection, now, day)
    store.add(connection, *task)
    return task


def linked(connection: Connection, now: Now, puzzle_id: str, player_id: str | None) -> Task | date:
    """The puzzle of that id, or its day if it is a daily that the player has yet to finish."""
    stored = store.find(connection, puzzle_id) if puzzle_id.isalnum() else None
    found = stored or trainer.shipped_by_id().get(puzzle_id)
    if not found:
        raise Refusal("not_found", tr("This site has no such puzzle. The link may be cut off."))
    task, today = Task(*found), _daily(connection, now, now.site_day).entry
    dailies = {today.id: Attempt(today)}
    dailies |= {one.entry.id: one for one in store.own_attempts(connection, player_id)}
    for attempt in dailies.values():
        if attempt.entry.day and attempt.state == "open" and attempt.entry.key == task.entry.key:
            return attempt.entry.day
    return task


def next_id(connection: Connection, now: Now, player_id: str | None) -> str:
    pool = [entry for entry, _ in trainer.shipped_by_id().values()] + store.mined(connection)
    coming = {daily(now.site_day + ahead * DAY).key for ahead in range(DAYS_KEPT_FRESH)}
    attempts = store.own_attempts(connection, player_id)
    if entry := trainer.choose(pool, attempts, coming, player_id or ""):
        return entry.id
    raise Refusal("not_found", tr("You have tried every puzzle that this site has so far."))


def own_attempts(connection: Connection, _now: Now, player_id: str | None) -> list[Attempt]:
    return store.own_attempts(connection, player_id)


def so_far(connection: Connection, now: Now, player_id: str, task: Task) -> Attempt:
    """The moves that were found or shown are as good as hints, and so are guarded."""
    attempt = _attempt(connection, now, player_id, task)
    if attempt.moves:
        _check_fair(connection, now, player_id, task, attempt.moves)
    return attempt


def open_daily(connection: Connection, now: Now, player_id: str, task: Task) -> None:
    if not store.attempt(connection, player_id, task.entry.id):
        _save(connection, now, player_id, task, _attempt(connection, now, player_id, task))


def to_move(connection: Connection, now: Now, player_id: str, task: Task, ply: int) -> Record:
    attempt = _attempt(connection, now, player_id, task)
    if attempt.state != "open" or len(attempt.moves) != ply:
        raise Refusal("stale_ply", MOVED_ON)
    _check_fair(connection, now, player_id, task, attempt.moves)
    return task.after(attempt.moves)


def note_move(
    connection: Connection, now: Now, player_id: str, task: Task, tried: Record, answer: Answer
) -> Attempt:
    """`tried` ends with the player's move."""
    attempt = _attempt(connection, now, player_id, task)
    if attempt.state != "open" or attempt.moves != tried.entries[:-1]:
        raise Refusal("stale_ply", MOVED_ON)
    line = tried.entries + answer.line
    _check_fair(connection, now, player_id, task, line)
    match answer.outcome:
        case "kept":
            attempt = attempt._replace(moves=line)
        case "solved":
            attempt = attempt._replace(moves=line, state="solved")
        case "lost" | "drawn":
            attempt = attempt._replace(misses=attempt.misses + 1)
        case "stalled":
            attempt = attempt._replace(moves=())
    return _save(connection, now, player_id, task, attempt)


def give_up(
    connection: Connection, now: Now, player_id: str, task: Task, line: tuple[str, ...]
) -> Attempt:
    """A result that another tab has reached meanwhile stands."""
    attempt = _attempt(connection, now, player_id, task)
    if attempt.state == "open":
        attempt = attempt._replace(moves=line, state="shown")
    _check_fair(connection, now, player_id, task, attempt.moves)
    return _save(connection, now, player_id, task, attempt)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.attempts, player_ids)


def _daily(connection: Connection, now: Now, day: date) -> Task:
    if stored := stored_daily(connection, now, day):
        return stored
    puzzle = daily(day)
    return Task(Entry(str(day), puzzle.key, puzzle.difficulty, day), puzzle)


def _attempt(connection: Connection, now: Now, player_id: str, task: Task) -> Attempt:
    stored = store.attempt(connection, player_id, task.entry.id)
    return stored or Attempt(task.entry, opened_on_its_day=task.entry.day == now.site_day)


def _save(
    connection: Connection, now: Now, player_id: str, task: Task, attempt: Attempt
) -> Attempt:
    if attempt.counted_at is None and (attempt.misses or attempt.state != "open"):
        attempt = attempt._replace(counted_at=now.ms)
    store.add(connection, *task)
    store.save_attempt(connection, player_id, attempt)
    return attempt


def _check_fair(
    connection: Connection, now: Now, player_id: str, task: Task, moves: Sequence[str]
) -> None:
    check_fair(connection, now, player_id, task.after(moves).positions())
