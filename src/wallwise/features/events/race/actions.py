"""Handing out a race's levels, and taking solutions."""

from typing import Literal, NamedTuple

from wallwise.db import Connection
from wallwise.features.events import entering, lifecycle
from wallwise.features.events import store as events_store
from wallwise.features.events.race import store
from wallwise.features.events.race.store import RaceLevel
from wallwise.features.results.actions import checked_solution
from wallwise.lights import Level
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.words import tr

LevelState = Literal["locked", "open", "skipped", "solved"]


class Stage(NamedTuple):
    """A level, and how one player stands with it."""

    level: RaceLevel
    state: LevelState
    moves: str | None = None


def stages(connection: Connection, now: Now, code: str, player_id: str | None) -> list[Stage]:
    event = lifecycle.find(connection, now, code)
    if event.format != "lights":
        raise Refusal("not_found", tr("This event is not a Lights race."))
    entrant = events_store.entrant(connection, code, player_id) if player_id else None
    plays = store.plays(connection, code, entrant.number) if entrant else {}
    racing = event.state == "running" and entrant is not None and not entrant.removed

    def stage(level: RaceLevel) -> Stage:
        if level.number in plays:
            return Stage(level, "solved" if plays[level.number] else "skipped", plays[level.number])
        handed_out = event.over or (racing and level.number == len(plays) + 1)
        return Stage(level, "open" if handed_out else "locked")

    return [stage(level) for level in store.levels(connection, code)]


def handed_out(
    connection: Connection, now: Now, code: str, player_id: str | None, number: int
) -> Stage:
    every = stages(connection, now, code, player_id)
    if not 1 <= number <= len(every):
        raise Refusal("not_found", tr("This race has no such level."))
    if every[number - 1].state == "locked":
        raise Refusal("not_handed_out", tr("That level has not been handed to you yet."))
    return every[number - 1]


def report(
    connection: Connection, now: Now, code: str, player_id: str, number: int, moves: str | None
) -> list[Stage]:
    """A solution or, without moves, a skip. The first solution stands, and a repeat is harmless."""
    entrant = events_store.entrant(connection, code, player_id)
    if entrant is None:
        raise Refusal("not_joined", tr("Join the event first."))
    if entrant.removed:
        raise Refusal("removed", entering.WAS_REMOVED)
    stage = handed_out(connection, now, code, player_id, number)
    if stage.state != "solved":
        event = lifecycle.find(connection, now, code)
        if now.ms >= (event.ends_at or 0):
            raise Refusal("event_over", lifecycle.IS_OVER)
        if entrant.pause_reason:
            raise Refusal("not_joined", tr("You are paused. Join again to go on."))
        solution = (
            None if moves is None else checked_solution(Level.parse(stage.level.level), moves)
        )
        after_ms = now.ms - (event.started_at or 0)
        store.put_play(connection, code, entrant.number, number, solution, after_ms)
        events_store.change(connection, code)
    return stages(connection, now, code, player_id)


def withholds(connection: Connection, _now: Now, board: str) -> bool:
    return store.in_running_race(connection, board)
