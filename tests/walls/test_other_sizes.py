"""The duel on boards of other sizes."""

from itertools import islice, product
from random import Random

import pytest

from tests.walls.games import play_out
from tests.walls.naive import NaivePosition
from wallwise.walls import MODES, InvalidPosition, Position, game_text
from wallwise.walls.engine.match import openings
from wallwise.walls.engine.review import review
from wallwise.walls.perft import perft


def test_a_size_gives_the_starts_and_the_stock():
    assert list(MODES) == ["duel", "race", "four"]
    assert str(Position.start("duel-5x5")) == "duel-5x5 c1,c5 3,3 - 0"
    assert str(Position.start("DUEL-4x11", stock=0, first=1)) == "duel-4x11 b1,b11 0,0 - 1"
    assert str(Position.start("duel-3x3", stock=15)) == "duel-3x3 b1,b3 15,15 - 0"
    assert Position.parse("duel-9x9 e1,e9 10,10 - 0") == Position.start("duel")


@pytest.mark.parametrize(
    ("mode", "stock", "cause"),
    [
        *((name, None, "not a mode") for name in ("duel-2x5", "duel-5x12", "duel-5", "race-5x5")),
        ("duel-5x5", 16, "0 to 15 walls, not 16"),
        ("duel-5x5", -1, "0 to 15 walls, not -1"),
        ("duel-9x9", 11, "10 walls, not 11"),
    ],
)
def test_other_sizes_and_stocks_are_refused(mode, stock, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.start(mode, stock)


def test_every_size_follows_the_naive_rules():
    random = Random(0)
    for width, height in product(range(3, 12), repeat=2):
        position = Position.start(f"duel-{width}x{height}", stock=10)
        for _ in range(8):
            moves = [m for m in position.legal_moves() if position.play(m).winner is None]
            position = position.play(random.choice(moves))
        naive, moves = NaivePosition(str(position)), position.legal_moves()
        walls = {wall for wall in naive.wall_slots() if not naive.refusal(wall)}
        assert sorted(moves) == sorted(naive.pawn_moves() | walls), position
        assert perft(position, 2) == sum(len(position.play(m).legal_moves()) for m in moves)


@pytest.mark.parametrize("mode", ["duel-3x3", "duel-3x11", "duel-11x3", "duel-11x11"])
def test_the_ai_finishes_a_game_that_can_be_written_read_and_reviewed(mode):
    record = play_out(Position.start(mode, stock=15), [{"nodes": 500}, {"level": 1}])
    assert record.winner is not None
    assert game_text.read(game_text.write(record)).record == record
    *_, last = review(record, plies=range(record.ply, record.ply + 1))
    assert last.chances[record.winner] == 1


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("duel-5x5\n1. c4 2. c2 3. a1h", "duel-5x5 c2,c4 3,2 a1h 0"),
        ("Mode: Duel-5x5\nc2", "duel-5x5 c2,c5 3,3 - 1"),
        ("duel-9x9 e2", "duel e2,e9 10,10 - 1"),
        ("duel-4x3 a1,d3 0,7 - 1 d2", "duel-4x3 a1,d2 0,7 - 0"),
        ("position duel-5x5 c1,c5 1,1 - 0 moves c2", "duel-5x5 c2,c5 1,1 - 1"),
        ("boardsize 5\nplaymove black c4", "duel-5x5 c1,c4 3,3 - 0"),
        ("walls 2\nboardsize 7\nplaywall w a2 h", "duel-7x7 d1,d7 1,2 a1h 1"),
    ],
)
def test_a_text_names_its_board(text, position):
    assert str(game_text.read(text).record.position) == position


def test_a_long_opening_is_shortened_to_fit_a_small_board():
    for opening in islice(openings(Position.start("duel-3x3", stock=0), 10, seed=0), 3):
        assert opening.ply > 0
        assert not opening.over
