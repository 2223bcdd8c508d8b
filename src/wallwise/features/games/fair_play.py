"""The engine helps nobody in a guarded game: not by analysis, and not as an opponent elsewhere."""

from collections.abc import Iterable

from wallwise.db import Connection
from wallwise.features.games import store
from wallwise.features.games.starts import given_kind
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.saved_game import SavedGame
from wallwise.walls import Position
from wallwise.words import tr

OPENING_PLIES = 6
"""So early, some ranked game is often in the same position by chance."""


def check_fair(
    connection: Connection, _now: Now, player_id: str | None, positions: Iterable[Position]
) -> None:
    """Refuse help that could serve a guarded live game, or the player's own game by the day."""
    if player_id and any(terms.guarded for terms in store.in_play(connection, player_id).values()):
        message = tr("Hints and analysis wait until your live game has ended.")
        raise Refusal("no_analysis", message)
    _check_positions(connection, player_id, positions)


def check_start(connection: Connection, now: Now, player_id: str, start: Position) -> None:
    """An engine's first move from a given position is as good as a hint."""
    if given_kind(start) == "position":
        check_fair(connection, now, player_id, [start])


def check_ai_may_answer(connection: Connection, player_id: str, changed: SavedGame) -> None:
    """Or a game could start just short of a guarded position, and be led into it."""
    record = changed.game.record
    if changed.ai_to_move and given_kind(record.start) == "position":
        _check_positions(connection, player_id, [record.position])


def _check_positions(
    connection: Connection, player_id: str | None, positions: Iterable[Position]
) -> None:
    texts = [str(position) for position in positions]
    if _past_the_opening(store.guarded_entries(connection, texts)):
        raise Refusal("no_analysis", tr("A live game is in this position. Try again later."))
    if player_id and _past_the_opening(store.own_entries(connection, player_id, texts)):
        raise Refusal("no_analysis", tr("One of your games by the day is in this position."))


def _past_the_opening(games: Iterable[list[str]]) -> bool:
    return any(len(entries) > OPENING_PLIES for entries in games)
