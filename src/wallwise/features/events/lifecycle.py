"""Making an event, changing its settings, and ending it."""

from collections.abc import Mapping, Sequence

from wallwise.db import Connection
from wallwise.features.calls import actions as calls
from wallwise.features.events import store
from wallwise.features.events.event import BETWEEN_ROUNDS_MS, LAPSE_MS, Event
from wallwise.features.events.race import store as race_store
from wallwise.features.events.race.store import RaceLevel
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.codes import new_code, read_code
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.words import tr

IS_OVER = tr("This event is over.")


def find(connection: Connection, _now: Now, typed: str) -> Event:
    code = read_code(typed)
    if code is None:
        message = tr("An event's code has 6 letters and digits, without I, O, 0 or 1.")
        raise Refusal("not_found", message)
    if event := store.load(connection, code):
        return event
    raise Refusal("not_found", tr("There is no event with the code {code}.", code=code))


def find_unfinished(connection: Connection, now: Now, code: str) -> Event:
    event = find(connection, now, code)
    if event.over:
        raise Refusal("event_over", IS_OVER)
    return event


def create(
    connection: Connection, now: Now, planned: Event, levels: Sequence[RaceLevel] = ()
) -> Event:
    code = new_code()
    while store.load(connection, code) or rooms_store.load(connection, code):
        code = new_code()
    event = planned._replace(code=code, created_at=now.ms, ends_at=now.ms + LAPSE_MS)
    store.add(connection, event)
    if levels:
        race_store.add_levels(connection, code, levels)
    return event


def adjust(connection: Connection, now: Now, code: str, settings: Mapping[str, bool]) -> None:
    find_unfinished(connection, now, code)
    changed(connection, now, code, **settings)


def changed(connection: Connection, now: Now, code: str, **values: object) -> Event:
    """Tells the event's pages of a change, and draws from it what comes next in a Swiss."""
    event = store.change(connection, code, **values)
    if event.format != "swiss" or event.state != "running" or store.being_played(connection, code):
        return event
    enough = sum(entrant.active for entrant in store.entrants_of(connection, code)) > 1
    if event.round == event.rounds or not (enough or event.organiser_id):
        return _close(connection, code)
    next_round_at = event.next_round_at or now.ms + BETWEEN_ROUNDS_MS
    return store.change(
        connection, code, next_round_at=next_round_at if event.auto and enough else None
    )


def start_clock(connection: Connection, now: Now, code: str) -> None:
    """Of an arena or a race. A repeat is harmless."""
    event = find_unfinished(connection, now, code)
    if event.state != "waiting":
        return
    present = [one.player_id for one in store.entrants_of(connection, code) if one.active]
    if event.format == "arena" and len(present) < 2:
        raise too_few_players()
    if not present:
        raise Refusal("too_few_players", tr("Nobody has joined yet."))
    ends_at = now.ms + (event.minutes or 0) * 60_000
    store.change(
        connection, code, state="running", started_at=now.ms, ends_at=ends_at, up_at=now.ms
    )
    if event.format == "lights":
        calls.call_all(
            connection, now, "round", dict.fromkeys(filter(None, present), store.topic(code))
        )


def too_few_players() -> Refusal:
    message = tr("It takes two players who are neither paused nor in another game.")
    return Refusal("too_few_players", message)


def end(connection: Connection, now: Now, code: str) -> None:
    """Games that have begun are played out, and count."""
    if not find(connection, now, code).over:
        _close(connection, code)


def _close(connection: Connection, code: str) -> Event:
    calls.withdraw(connection, store.topic(code))
    return store.change(
        connection, code, state="over", ends_at=None, next_round_at=None, up_at=None
    )
