"""The migration works out from a game's text what the rules would have kept as it was played."""

import random
from importlib import import_module

import pytest

from wallwise.play import reasons
from wallwise.play.events import Moved, Resigned
from wallwise.play.game import Game
from wallwise.play.history import LastMove, moves_of
from wallwise.play.seat import Seat
from wallwise.walls import MODES, Position

migration = import_module("wallwise.db.migrations.versions.0003_terms")


@pytest.mark.parametrize("mode", MODES)
def test_the_turn_is_followed_without_the_rules(mode):
    dice, seats = random.Random(mode), MODES[mode].seats
    for _ in range(30):
        game = Game.begin(Position.start(mode, None, dice.randrange(seats)), [Seat()] * seats, 0)
        while not game.over:
            move = Moved(
                game.turn, game.record.ply, dice.choice(game.record.position.legal_moves())
            )
            game = game.after(Resigned(dice.randrange(seats)) if dice.random() < 0.04 else move, 0)
        replayed = [LastMove.made_in(where, move) for _, where, move in moves_of(game.record)]
        assert migration._moves(str(game.record.start), list(game.record.entries)) == replayed
        assert list(game.recent) == replayed[-seats:]


@pytest.mark.parametrize(
    "released",
    [
        "a win",
        "nobody won",
        "games under 16 moves do not score",
        "a loss to a lower rank, but points stop at 0",
        "a walk-out, but points stop at 0",
        "a walk-out",
        "a loss",
        "game 12 in a row against these opponents",
        "seventh game in a row against this opponent",
        "a win against a higher rank; fifth game in a row against these opponents; "
        "wins count 1/4 after 3,020 points won today",
    ],
)
def test_a_stored_reason_becomes_codes_that_give_the_same_english(released):
    codes = ";".join(map(migration._code, released.split("; ")))
    assert reasons.in_words(reasons.from_text(codes)) == released
    assert reasons.to_text(reasons.from_text(codes)) == codes
