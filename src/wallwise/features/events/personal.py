"""A player's own part in events: exporting it, and what their leaving the site does."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.events import entering, lifecycle, store
from wallwise.features.events.race import store as race_store
from wallwise.node.now import Now
from wallwise.play.player import Player


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    """The games themselves are among the player's others."""
    own = [event for event, _ in store.of_player(connection, player.id)]
    entries = store.entries_of(connection, player.id).items()
    return {
        "events_organised": [
            {"code": one.code, "title": one.title, "format": one.format, "at": one.created_at}
            for one in own
            if one.organiser_id == player.id
        ],
        "events_joined": [
            {
                "code": code,
                "name": entrant.name,
                "removed": entrant.removed,
                "games": list(store.games_of(connection, code, entrant.number)),
                "levels": race_store.plays(connection, code, entrant.number),
            }
            for code, entrant in entries
        ],
    }


def walk_out(connection: Connection, now: Now, player: Player) -> None:
    for code in store.entries_of(connection, player.id):
        entering.leave(connection, now, code, player.id)
    for event in store.unfinished_of(connection, player.id):
        if event.state == "waiting":
            lifecycle.end(connection, now, event.code)
        else:
            lifecycle.changed(connection, now, event.code, organiser_id=None, auto=True)


def erase(connection: Connection, _now: Now, player: Player) -> None:
    """The entry stays without a name, since their opponents' results rest on it."""
    for code, entrant in store.entries_of(connection, player.id).items():
        store.update_entrants(connection, code, [entrant.number], name=None, player_id=None)
        store.change(connection, code)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return store.organisers_and_entrants(connection, player_ids)
