"""Publishing a level, finding it, withdrawing it and reporting it."""

import re

from wallwise.db import Connection
from wallwise.features.gallery import store
from wallwise.features.gallery.entry import GALLERY, Entry, size_of
from wallwise.lights import Level
from wallwise.node import limits
from wallwise.node.ids import new_id
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.seat import DAY_MS
from wallwise.words import tr

NOT_THERE = tr("That level is not in the gallery.")
HIDDEN = tr("A host has taken that board out of the gallery.")


def is_on(connection: Connection, _now: Now) -> bool:
    return store.is_on(connection)


def check_is_on(connection: Connection) -> None:
    if not store.is_on(connection):
        raise Refusal("gallery_off", tr("The host of this site has switched the gallery off."))


def find(connection: Connection, _now: Now, level_id: str) -> Entry:
    """Whatever its state."""
    for entry in store.entries(connection, id=level_id):
        return entry
    raise Refusal("not_found", NOT_THERE)


def find_shown(connection: Connection, now: Now, level_id: str) -> Entry:
    check_is_on(connection)
    entry = find(connection, now, level_id)
    if not entry.is_shown:
        raise Refusal("not_found", NOT_THERE)
    return entry


def find_playable(connection: Connection, now: Now, level_id: str) -> Entry:
    """A link outlasts a withdrawal and the gallery's switch, but not a host's hiding or ban."""
    entry = find(connection, now, level_id)
    if entry.state == "hidden" or entry.maker_banned:
        raise Refusal("not_found", NOT_THERE)
    return entry


def linked_level(connection: Connection, now: Now, text: str) -> str | None:
    link = re.search(rf"{GALLERY}/([A-Za-z0-9]+)", text)
    return find_playable(connection, now, link[1]).file if link else None


def check_may_publish(connection: Connection, now: Now, player_id: str, board: str) -> None:
    check_is_on(connection)
    for twin in store.entries(connection, board=board):
        if twin.is_shown:
            message = tr("That board is in the gallery already: {link}", link=twin.path)
            raise Refusal("already_published", message)
        if twin.state == "hidden":
            raise Refusal("level_hidden", HIDDEN)
    most = limits.PUBLISHED_LEVELS_A_DAY
    if store.count_published(connection, player_id, now.ms - DAY_MS) >= most:
        message = tr("You can publish at most {most} levels in 24 hours.", most=most)
        raise Refusal("limit_reached", message)


def publish(connection: Connection, now: Now, player_id: str, level: Level, board: str) -> Entry:
    """The level has been solved by its maker, and has its title and its true par and grade."""
    check_may_publish(connection, now, player_id, board)
    for twin in store.entries(connection, board=board, state="listed"):
        store.set_state(connection, twin.id, "withdrawn")  # a banned maker's: it must not return
    entry = Entry(
        id=new_id(),
        player_id=player_id,
        board=board,
        code=level.code,
        file=level.to_json(),
        title=level.title,
        size=size_of(level),
        par=level.par,
        grade=level.grade,
        at=now.ms,
    )
    store.add(connection, entry)
    return find(connection, now, entry.id)


def withdraw(connection: Connection, now: Now, player_id: str, level_id: str) -> None:
    entry = find(connection, now, level_id)
    if entry.player_id != player_id:
        raise Refusal("not_maker", tr("Only its maker can withdraw a level."))
    if entry.state == "hidden":  # or it could be published again
        raise Refusal("level_hidden", HIDDEN)
    store.set_state(connection, level_id, "withdrawn")
    store.forget_reports(connection, level_id=level_id)


def report(connection: Connection, now: Now, player_id: str, level_id: str, reason: str) -> None:
    """A player's second report takes the place of their first."""
    find_shown(connection, now, level_id)
    store.add_report(connection, store.Report(player_id, level_id, reason, now.ms))
