"""What the end of a game does to its event."""

from wallwise.db import Connection
from wallwise.features.events import entering, lifecycle, store
from wallwise.node.now import Now
from wallwise.play.saved_game import SavedGame
from wallwise.play.standings import EARLY_MOVES

REST_MS = 2_000
"""In an arena, time to see how a game ended before the next one comes up."""


def count(connection: Connection, now: Now, saved: SavedGame) -> None:
    game, result, code = saved.game, saved.game.result, saved.event
    if not (code and result):
        return
    # First, so that of two nodes that each end a round's last games, one sees the other's result.
    event = store.change(connection, code)
    numbers = store.meeting_in(connection, saved.id).entrants
    early = result.reason in ("resigned", "time") and game.record.move_count < EARLY_MOVES
    winner = None if result.winner is None else numbers[result.winner]
    store.set_result(connection, saved.id, winner, early)
    store.update_entrants(connection, code, numbers, free_at=now.ms + REST_MS)
    for number, seat in zip(numbers, game.seats, strict=True):
        if seat.out == "time" and not seat.moved:
            entering.pause(connection, code, number, "first_move")
        elif seat.out == "resigned" and early and event.format == "arena":
            entering.pause(connection, code, number, "early_resign")
    lifecycle.changed(connection, now, code)
