"""What a host can do to a player, whether or not the site is running. All of it is logged.

`by` is the id of the host who asks on their page. A command has none, and may do more.
"""

import re
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from wallwise.db import Connection, opening
from wallwise.features.events import entering
from wallwise.features.host import store
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.node import heartbeat
from wallwise.node.feature import Feature
from wallwise.node.heartbeat import DeadlineUncertain
from wallwise.node.ids import ID_PATTERN, new_id
from wallwise.node.now import Now, wall_clock
from wallwise.node.settings import Settings
from wallwise.play.errors import Refusal
from wallwise.play.names import plain_name
from wallwise.play.player import Player
from wallwise.words import tr

RETRY_SECONDS = 0.5

T = TypeVar("T")


def run(
    settings: Settings, features: tuple[Feature, ...], use_case: Callable[..., T], *args: object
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


def read(settings: Settings, use_case: Callable[..., T], *args: object) -> T:
    """No move waits for it."""
    with opening.open_existing(settings.database_url) as database, database.reading() as connection:
        return use_case(connection, Now(wall_clock(), settings.time_zone, new_id(), ()), *args)


def search(connection: Connection, _now: Now, text: str, most: int) -> list[Player]:
    """By id, or by any part of the name, whatever its case and accents."""
    is_id = re.fullmatch(ID_PATTERN, text.strip())
    if is_id and (player := players_store.by_id(connection, is_id[0])):
        return [player]
    plain = plain_name(text)
    named = store.players_with(connection, plain, most)
    found: dict[str, Player | None] = {player.id: player for player in named}
    # A pupil is a guest with a number, and is known only by the name that they gave in class.
    for player_id, name in store.event_names(connection):
        if len(found) < most and plain in plain_name(name):
            found[player_id] = players_store.by_id(connection, player_id)
    return [player for player in found.values() if player]  # one may just have been deleted


def event_names(connection: Connection, _now: Now, players: Sequence[Player]) -> list[list[str]]:
    """For each player, the other names that they go by in unfinished events."""
    names = store.event_names(connection, [player.id for player in players])
    return [sorted({name for own, name in names if own == player.id}) for player in players]


def grant(connection: Connection, now: Now, who: str) -> Player:
    player = subject(connection, now, who)
    if player.password_hash is None:
        raise Refusal("invalid", f"{player.name} is a guest: only an account can be a host")
    if player.banned:
        raise Refusal("invalid", f"{player.name} is banned: unban them first")
    return _switch(connection, now, player, "grant", None, host=True)


def revoke(connection: Connection, now: Now, who: str) -> Player:
    player = subject(connection, now, who)
    if not player.host:
        raise Refusal("invalid", f"{player.name} is not a host")
    return _switch(connection, now, player, "revoke", None, host=False)


def reset_password(connection: Connection, now: Now, who: str, password_hash: str) -> Player:
    player = subject(connection, now, who)
    accounts.set_password(connection, now, player.id, password_hash)
    store.log(connection, now.ms, "reset_password", None, player.id)
    return player


def rename(
    connection: Connection,
    now: Now,
    who: str,
    name: str | None,
    locked: bool | None = None,
    by: str | None = None,
) -> Player:
    """What is None stays as it is."""
    before = subject(connection, now, who, by)
    if name is not None:
        accounts.set_name(connection, before, name)
    player = accounts.find(connection, now, before.id)
    if player.name != before.name:
        names = {"old_name": before.name, "new_name": player.name}
        store.log(connection, now.ms, "rename", by, player.id, **names)
    if locked is not None:
        action: store.Action = "lock" if locked else "unlock"
        player = _switch(connection, now, player, action, by, name_locked=locked)
    if player.name_locked:
        entering.impose_name(connection, now, player)
    return player


def ban(connection: Connection, now: Now, who: str, by: str | None = None) -> Player:
    """Tokens are kept, since they are a guest's only way back after an unban."""
    player = subject(connection, now, who, by)
    if not heartbeat.site_is_up(connection, now.ms):
        heartbeat.retire_all(connection, now)  # or the opponent could be flagged for the gap
    accounts.walk_out(connection, now, player)
    return _switch(connection, now, player, "ban", by, banned=True)


def unban(connection: Connection, now: Now, who: str, by: str | None = None) -> Player:
    return _switch(connection, now, subject(connection, now, who, by), "unban", by, banned=False)


def read_log(connection: Connection, _now: Now, before: int | None, most: int) -> list[store.Entry]:
    return store.entries(connection, before, most)


def check_is_host(player: Player | None) -> None:
    if not (player and player.host):
        raise Refusal("hosts_only", tr("This is for the hosts of this site."))


def subject(connection: Connection, now: Now, who: str, by: str | None = None) -> Player:
    """The id comes first, since a player could take someone else's id for a name."""
    player = players_store.by_id(connection, who)
    if by is None:
        player = player or accounts.named(connection, now, who)
        if player is None:
            raise Refusal("not_found", f"no player has the name or id {who}")
        return player
    check_is_host(players_store.by_id(connection, by))  # they were when the call set out
    if player is None:
        raise Refusal("not_found", tr("That player has been deleted."))
    if player.host:  # or one host could lock the others out, or act in their name
        raise Refusal("is_host", tr("Only the admin commands can do that to a host."))
    return player


def _switch(
    connection: Connection,
    now: Now,
    player: Player,
    action: store.Action,
    by: str | None,
    **flag: bool,
) -> Player:
    """A repeat changes nothing, and is not logged."""
    [(name, value)] = flag.items()
    if getattr(player, name) != value:
        players_store.update(connection, player.id, **flag)
        store.log(connection, now.ms, action, by, player.id)
        if name != "name_locked":  # the trust on which a link was given has changed
            store.delete_links_naming(connection, player.id)
    return accounts.find(connection, now, player.id)


def erase(connection: Connection, _now: Now, player: Player) -> None:
    store.forget_names(connection, player.id)
