"""Joining an event, and what the player or the organiser changes about an entry later."""

from collections.abc import Sequence
from functools import lru_cache

from wallwise.db import Connection
from wallwise.features.events import lifecycle, store
from wallwise.features.events.event import Entrant, Event, PauseReason
from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.players.naming import allowed_name
from wallwise.node.limits import PLAYERS_PER_EVENT
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.names import looks_of, name_key
from wallwise.play.player import Player
from wallwise.words import tr

MOST_ENTRIES = 4 * PLAYERS_PER_EVENT
"""With those who were removed, whose places are given to others."""
WAS_REMOVED = tr("The organiser has removed you from this event.")


def join(connection: Connection, now: Now, code: str, player: Player, typed: str | None) -> None:
    """Joining again ends a pause, and changes the name unless the organiser has replaced it."""
    event = lifecycle.find_unfinished(connection, now, code)
    entrants = store.entrants_of(connection, code)
    own = next((one for one in entrants if one.player_id == player.id), None)
    chosen = None if player.name_locked else typed
    if own is None:
        _check_takes(event, entrants, player)
        new = Entrant(len(entrants) + 1, player.id, None, now.ms)
        if player.name_locked:
            name = _imposed_name(player, entrants, new)
        else:
            name = _free_name(allowed_name(chosen) if chosen else player.name, entrants, new)
        store.add_entrant(connection, code, new._replace(name=name))
    elif own.removed:
        raise Refusal("removed", WAS_REMOVED)
    else:
        if chosen and not own.name_locked:
            name = _free_name(allowed_name(chosen), entrants, own)
            _rename(connection, now, code, own, name, locked=False)
        _resume(connection, now, code, own)
    lifecycle.changed(connection, now, code)


def leave(connection: Connection, now: Now, code: str, player_id: str) -> None:
    own = store.entrant(connection, code, player_id)
    if own and own.active and not lifecycle.find(connection, now, code).over:
        pause(connection, code, own.number, "left")
        lifecycle.changed(connection, now, code)


def amend(
    connection: Connection,
    now: Now,
    code: str,
    player_id: str,
    typed: str | None = None,
    paused: bool | None = None,
) -> None:
    """By the organiser. A name can be replaced after the end too, since the results stay."""
    entrant = _find(connection, code, player_id)
    if paused is not None:
        lifecycle.find_unfinished(connection, now, code)
    if typed is not None:
        name = _free_name(allowed_name(typed), store.entrants_of(connection, code), entrant)
        _rename(connection, now, code, entrant, name, locked=True)
    if paused:
        pause(connection, code, entrant.number, "organiser")
    elif paused is not None:
        _resume(connection, now, code, entrant)
    lifecycle.changed(connection, now, code)


def impose_name(connection: Connection, now: Now, player: Player) -> None:
    """A host has locked the player's name, perhaps because of one that they chose for an event."""
    for code, entrant in store.entries_of(connection, player.id).items():
        if entrant.name_locked or lifecycle.find(connection, now, code).over:
            continue
        name = _imposed_name(player, store.entrants_of(connection, code), entrant)
        _rename(connection, now, code, entrant, name, locked=False)
        lifecycle.changed(connection, now, code)


def remove(connection: Connection, now: Now, code: str, player_id: str) -> None:
    """They lose the game that they are in, and their name, which may be why they have to go."""
    entrant = _find(connection, code, player_id)
    store.update_entrants(connection, code, [entrant.number], removed=True)
    _rename(connection, now, code, entrant, f"#{entrant.number}", locked=True)
    for game_id, finished in store.games_of(connection, code, entrant.number).items():
        if not finished:
            games.resign(connection, now, game_id, player_id)
    lifecycle.changed(connection, now, code)


def pause(connection: Connection, code: str, number: int, reason: PauseReason) -> None:
    store.update_entrants(connection, code, [number], pause_reason=reason)


def _resume(connection: Connection, now: Now, code: str, entrant: Entrant) -> None:
    if entrant.pause_reason:
        store.update_entrants(connection, code, [entrant.number], pause_reason=None, free_at=now.ms)


def _find(connection: Connection, code: str, player_id: str) -> Entrant:
    if entrant := store.entrant(connection, code, player_id):
        return entrant
    raise Refusal("not_found", tr("That player is not in this event."))


def _check_takes(event: Event, entrants: Sequence[Entrant], player: Player) -> None:
    if player.bot:
        raise Refusal("no_bots", tr("Bots do not play in events."))
    if not event.open:
        raise Refusal("joining_closed", tr("The organiser has closed this event to new players."))
    if sum(not one.removed for one in entrants) >= PLAYERS_PER_EVENT or (
        len(entrants) >= MOST_ENTRIES
    ):
        message = tr("This event is full: it takes {most} players.", most=PLAYERS_PER_EVENT)
        raise Refusal("event_full", message)


def _imposed_name(player: Player, entrants: Sequence[Entrant], own: Entrant) -> str:
    """They cannot choose another if theirs is taken."""
    try:
        return _free_name(player.name, entrants, own)
    except Refusal:
        return f"#{own.number}"


def _free_name(name: str, entrants: Sequence[Entrant], own: Entrant) -> str:
    marks = _marks_of(name)
    for other in entrants:
        if other != own and other.name and not other.removed and marks & _marks_of(other.name):
            message = tr("Someone in this event has that name, or one like it. Add a letter.")
            raise Refusal("name_taken", message)
    return name


@lru_cache(maxsize=2048)  # each who joins is compared with all who did before
def _marks_of(name: str) -> set[str]:
    return {name_key(name), *looks_of(name)}


def _rename(
    connection: Connection, now: Now, code: str, entrant: Entrant, name: str, locked: bool
) -> None:
    store.update_entrants(connection, code, [entrant.number], name=name, name_locked=locked)
    if name == entrant.name or entrant.player_id is None:
        return
    played = store.games_of(connection, code, entrant.number)
    games_store.set_alias(connection, entrant.player_id, played, name)
    for game_id, finished in played.items():
        if not finished:
            games.save_and_tell(connection, games.find(connection, now, game_id))
