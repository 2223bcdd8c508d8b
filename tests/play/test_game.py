import pytest

from tests.support.play import moved, started
from wallwise.play.errors import Refusal
from wallwise.play.events import Moved, Resigned, TookBack
from wallwise.play.game import Game
from wallwise.play.seat import Seat
from wallwise.walls import Position


def test_reaching_the_goal_wins():
    game = moved(started("duel", position="duel e8,a2 10,10 - 0"), at=1, move="e9")
    assert game.result == (0, "goal", 1000)
    assert game.deadline is None


def test_the_thousandth_move_ends_the_game_without_a_winner():
    game = started("duel")
    for move in ["d1", "d9", "e1", "e9"] * 250:
        assert not game.over
        game = moved(game, at=0, move=move)
    assert game.result == (None, "move_limit", 0)


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (Moved(seat=0, ply=1, move="e3"), "not_your_turn"),
        (Moved(seat=1, ply=0, move="e8"), "stale_ply"),
        (Moved(seat=1, ply=0, move="e2"), "stale_ply"),
        (Moved(seat=1, ply=2, move="e8"), "stale_ply"),
        (Moved(seat=1, ply=1, move="e5"), "illegal_move"),
        (Moved(seat=1, ply=1, move="out0"), "illegal_move"),
        (Moved(seat=1, ply=1, move="pass"), "illegal_move"),
        (TookBack(frozenset({1}), ply=1), "nothing_to_undo"),
        (TookBack(frozenset({0}), ply=0), "stale_ply"),
    ],
)
def test_refusals_name_their_cause(event, code):
    with pytest.raises(Refusal) as refused:
        moved(started("duel"), at=1, move="e2").after(event, 2000)
    assert refused.value.code == code


def test_a_move_sent_twice_is_played_once_even_if_it_won():
    game = moved(started("duel", position="duel e8,a2 10,10 - 0"), at=1, move="e9")
    assert game.after(Moved(0, 0, "E9"), 2000) == game


def test_the_last_seat_left_wins():
    game = started("four").after(Resigned(0), 1).after(Resigned(3), 2)
    assert (game.over, game.turn) == (False, 1)
    game = game.after(Resigned(1), 3)
    assert game.result == (2, "resigned", 3)
    assert game.record.entries == ("out0", "out3", "out1")


def test_undo_goes_back_over_a_forced_pass():
    start = Position.parse("four f1,f2,f3,f4 0,6,6,7 e1v,f1v 3")
    game = moved(Game.begin(start, [Seat()] * 4, at=0), at=1, move="a1h")
    assert game.record.entries == ("a1h", "pass")
    assert game.after(TookBack(frozenset(range(4)), ply=2), 2000).record.position == start


def test_a_game_without_clocks_waits_for_ever():
    game = Game.begin(Position.start("duel"), [Seat()] * 2, at=0)
    assert game.deadline is None
    assert moved(game, at=10**6, move="e2").record.ply == 1
