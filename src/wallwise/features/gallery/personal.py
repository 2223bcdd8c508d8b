"""A player's part of the gallery: in their export, when they go, and when a guest signs in."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.gallery import store
from wallwise.features.gallery.plays import merged
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play.player import Player

EXPORTED = ("id", "code", "title", "at", "state", "tried", "solved", "likes")


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    levels = store.entries(connection, player_id=player.id)
    return {
        "gallery_levels": [{name: getattr(one, name) for name in EXPORTED} for one in levels],
        "gallery_plays": [play._asdict() for play in store.plays(connection, player.id)],
        "gallery_reports": [r._asdict() for r in store.reports(connection, player_id=player.id)],
    }


def erase(connection: Connection, _now: Now, player: Player) -> None:
    """A mere try stays counted, or a level would look easier as guests who gave up expire."""
    solved = [play for play in store.plays(connection, player.id) if play.moves]
    store.replace_plays(connection, solved, [])


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.gallery_levels, player_ids)


def take_along(connection: Connection, _now: Now, guest: Player, account: Player) -> None:
    """The two are one person: they count once, and not at all on a level that either made."""
    store.hand_over(connection, guest.id, account.id)
    made = {entry.id for entry in store.entries(connection, player_id=account.id)}
    old = [*store.plays(connection, account.id), *store.plays(connection, guest.id)]
    new: dict[str, store.Play] = {}
    for play in old:
        if play.level_id not in made:
            so_far = new.get(play.level_id, store.Play(account.id, play.level_id))
            new[play.level_id] = merged(so_far, play)
    store.replace_plays(connection, set(old) - set(new.values()), set(new.values()) - set(old))
