"""Whom a game calls, and whose inbox it changes."""

from wallwise.db import Connection
from wallwise.features.calls import actions as calls
from wallwise.features.games import store
from wallwise.node.now import Now
from wallwise.play.saved_game import SavedGame


def call_mover(connection: Connection, now: Now, saved: SavedGame) -> None:
    """In a game by the day: now, and once more with a quarter of the time left."""
    game, about = saved.game, store.topic(saved.id)
    calls.withdraw(connection, about)
    if mover := saved.occupants[game.turn].player_id:
        remind_at = game.move_began + game.seats[game.turn].move_ms * 3 // 4
        calls.call(connection, now, mover, about, "turn", saved.opponent_of(game.turn), remind_at)


def after_move(connection: Connection, now: Now, saved: SavedGame, _seat: int) -> None:
    if not saved.game.over:
        call_mover(connection, now, saved)
        calls.refresh_inboxes(connection, saved.player_ids)


def after_end(connection: Connection, now: Now, saved: SavedGame) -> None:
    if saved.terms.online and not saved.terms.scores:  # a ranked game makes no calls
        calls.withdraw(connection, store.topic(saved.id))
    for seat, occupant in enumerate(saved.occupants if saved.days else ()):
        if player_id := occupant.player_id:
            about = store.topic(saved.id)
            calls.call(connection, now, player_id, about, "ended", saved.opponent_of(seat))
