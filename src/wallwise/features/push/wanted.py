"""Calling those who asked for it when somebody looks for a live game."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.calls.actions import call
from wallwise.features.push import store
from wallwise.features.rooms.store import topic
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.walls import MODES
from wallwise.words import tr

WAITED_MS = 10_000
BETWEEN_CALLS_MS = 3_600_000
BATCH = 50


def modes_of(connection: Connection, _now: Now, player_id: str) -> list[str]:
    return store.chosen_modes(connection, player_id)


def choose(connection: Connection, now: Now, player_id: str, modes: Collection[str]) -> list[str]:
    if not set(modes) <= set(MODES):
        raise Refusal("invalid", tr("There is no such mode."))
    store.choose_modes(connection, player_id, modes)
    return modes_of(connection, now, player_id)


def call_players(connection: Connection, now: Now) -> None:
    """Each hears of the oldest room that would suit them, and of no room twice in a row."""
    called = set()
    for one in store.wanted(connection, now.ms - WAITED_MS, now.ms - BETWEEN_CALLS_MS, BATCH):
        if one.player_id not in called:
            called.add(one.player_id)
            store.note_wanted(connection, one, now.ms)
            call(connection, now, one.player_id, topic(one.code), "wanted", one.host_id)
