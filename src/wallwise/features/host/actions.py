"""What a host can do to a player, whether or not the site is running."""

import time
from collections.abc import Callable
from typing import TypeVar

from wallwise.db import Connection, opening
from wallwise.features.games import store as games_store
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.node import heartbeat
from wallwise.node.feature import Feature
from wallwise.node.heartbeat import DeadlineUncertain
from wallwise.node.ids import new_id
from wallwise.node.now import Now, wall_clock
from wallwise.node.settings import Settings
from wallwise.play.errors import Refusal
from wallwise.play.player import Player

RETRY_SECONDS = 0.5

T = TypeVar("T")


def run(
    settings: Settings, features: tuple[Feature, ...], use_case: Callable[..., T], *args: str
) -> T:
    """Running nodes see the change when they next compare versions."""
    with opening.open_existing(settings.database_url) as database:
        while True:
            try:
                with database.writing() as connection:
                    now = Now(wall_clock(), settings.time_zone, new_id(), features)
                    return use_case(connection, now, *args)
            except DeadlineUncertain:
                time.sleep(RETRY_SECONDS)


def reset_password(connection: Connection, now: Now, who: str, password_hash: str) -> Player:
    player = _find(connection, now, who)
    accounts.set_password(connection, now, player.id, password_hash)
    return player


def rename(connection: Connection, now: Now, who: str, name: str) -> Player:
    player = _find(connection, now, who)
    accounts.rename(connection, now, player.id, name)
    return accounts.find(connection, now, player.id)


def ban(connection: Connection, now: Now, who: str) -> Player:
    """Tokens are kept, since they are a guest's only way back after an unban."""
    player = _find(connection, now, who)
    if not heartbeat.site_is_up(connection, now.ms):
        heartbeat.retire_all(connection, now)  # or the opponent could be flagged for the gap
    accounts.walk_out(connection, now, player)
    players_store.update(connection, player.id, banned=True)
    return player


def unban(connection: Connection, now: Now, who: str) -> Player:
    player = _find(connection, now, who)
    players_store.update(connection, player.id, banned=False)
    return player


def count_live_games(connection: Connection, _now: Now) -> int:
    return games_store.count_live_games(connection)


def _find(connection: Connection, now: Now, who: str) -> Player:
    """The id comes first, since a player could take someone else's id for a name."""
    player = players_store.by_id(connection, who) or accounts.named(connection, now, who)
    if player is None:
        raise Refusal("not_found", f"no player has the name or id {who}")
    return player
