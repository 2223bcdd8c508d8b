"""Games for tests that read like stories. Times are in seconds."""

from wallwise.play.events import Moved
from wallwise.play.game import Game
from wallwise.play.seat import Seat
from wallwise.walls import Position


def seconds(count):
    return round(count * 1000)


def started(mode, bank=None, position=None):
    start = Position.parse(position) if position else Position.start(mode)
    seat = Seat(clocked=True, bank_ms=seconds(bank) if bank else None)
    return Game.begin(start, [seat] * start.mode.seats, at=0)


def moved(game, at, move=None):
    """The seat to move plays; a wall if no move is named, so that nobody wins by accident."""
    move = move or game.record.position.legal_moves()[-1]
    return game.after(Moved(game.turn, game.record.ply, move), seconds(at))
