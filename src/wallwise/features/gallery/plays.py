"""Tries, walks out and likes. Each player counts once on a level, and its maker never."""

from wallwise.db import Connection
from wallwise.features.gallery import actions, store
from wallwise.features.gallery.store import Play
from wallwise.features.results import actions as results
from wallwise.node.feature import Attempt
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.words import tr


def count(connection: Connection, _now: Now, attempt: Attempt) -> None:
    for entry in store.entries(connection, board=attempt.board):
        if entry.state != "withdrawn" and entry.player_id != attempt.player_id:
            old = store.plays(connection, attempt.player_id, entry.id)
            new = merged(Play(attempt.player_id, entry.id, attempt.moves), *old)
            if [new] != old:
                store.replace_plays(connection, old, [new])


def like(connection: Connection, now: Now, player_id: str, level_id: str, liked: bool) -> None:
    entry = actions.find_shown(connection, now, level_id)
    if entry.player_id == player_id:
        raise Refusal("own_level", tr("You can’t like a level of your own."))
    # They may have solved its board by a link, before it was published.
    result = results.best(connection, now, player_id, [entry.board]).get(entry.board)
    old = store.plays(connection, player_id, level_id)
    new = merged(Play(player_id, level_id, result.moves if result else None), *old)
    if not new.moves:
        raise Refusal("not_solved", tr("Solve a level before you like it."))
    store.replace_plays(connection, old, [new._replace(liked=liked)])


def merged(first: Play, *others: Play) -> Play:
    """One player's plays of one level, as one."""
    both = (first, *others)
    fewest = min((play.moves for play in both if play.moves), default=None)
    return first._replace(moves=fewest, liked=any(play.liked for play in both))
