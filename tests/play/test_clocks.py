import pytest

from tests.support.play import moved, seconds, started
from wallwise.play.errors import Refusal
from wallwise.play.events import Dropped, Outage, Resigned, Returned, Waited


def test_story_1_at_the_instant_of_the_flag_either_the_move_or_the_flag_stands():
    game = started("duel")
    assert not moved(game, at=30.499).after(Waited(), seconds(30.5)).over
    with pytest.raises(Refusal, match="too late"):
        moved(game, at=30.5)
    flagged = game.after(Waited(), seconds(30.5))
    assert (flagged.result, flagged.record.entries) == ((1, "time", 30_500), ("out0",))


@pytest.mark.parametrize("dropper", [0, 1])
def test_story_4_the_one_who_stayed_loses_no_time_for_a_drop(dropper):
    stayed = started("duel", bank=180)
    dropped = stayed.after(Dropped(dropper), seconds(5))
    for game in (stayed, dropped):
        game = moved(moved(game, at=10), at=25)
        assert [game.bank_left(seat, seconds(25)) for seat in (0, 1)] == [170_000, 165_000]
        assert game.move_time_left(seconds(25)) == seconds(30)


def test_story_5_reconnecting_does_not_reset_the_move_clock():
    game = started("duel").after(Dropped(0), seconds(15)).after(Returned(0), seconds(20))
    assert game.move_time_left(seconds(20)) == seconds(10)


def test_story_7_the_next_clock_starts_when_the_seat_to_move_goes_out():
    resigned = started("four", bank=300).after(Resigned(0), seconds(12))
    assert (resigned.turn, resigned.move_time_left(seconds(13))) == (1, seconds(29))
    noticed_late = started("four", bank=300).after(Waited(), seconds(35.5))
    assert (noticed_late.turn, noticed_late.move_time_left(seconds(35.5))) == (1, seconds(25))


def test_a_seat_going_out_leaves_the_running_clock_alone():
    game = started("four", bank=300).after(Resigned(2), seconds(12))
    assert (game.turn, game.move_time_left(seconds(12))) == (0, seconds(18))


def test_the_bank_flags_before_the_move_limit():
    game = moved(moved(started("duel", bank=40), at=25), at=26)
    assert game.deadline == seconds(26 + 15.5)


def test_with_two_seats_being_away_costs_only_the_clock():
    game = moved(started("duel").after(Dropped(1), 0), at=29)
    assert game.away_time_left(1, seconds(29)) is None
    assert not game.after(Waited(), seconds(59)).over


def test_in_four_thirty_seconds_away_is_a_walk_out_whoever_is_to_move():
    game = moved(started("four", bank=300).after(Dropped(3), seconds(1)), at=20)
    game = game.after(Dropped(3), seconds(25)).after(Waited(), seconds(31))
    assert (game.seats[3].out, game.seats[3].walked_out, game.turn) == ("away", True, 1)


def test_running_out_of_time_is_a_walk_out_only_while_away():
    present = started("four", bank=300)
    away = present.after(Dropped(0), seconds(20))
    assert not present.after(Waited(), seconds(31)).seats[0].walked_out
    assert away.after(Waited(), seconds(31)).seats[0].walked_out


def test_a_move_shows_that_its_seat_is_back():
    assert not moved(started("duel").after(Dropped(0), 0), at=1).seats[0].away


def test_when_all_go_out_at_the_same_instant_nobody_wins():
    game = started("four", bank=300)
    for seat in range(4):
        game = game.after(Dropped(seat), 0)
    assert game.after(Waited(), seconds(99)).result == (None, "away", seconds(30))


def test_an_outage_restarts_only_the_seats_that_it_hit():
    game = started("four", bank=300).after(Dropped(1), seconds(2)).after(Dropped(2), seconds(2))
    game = game.after(Outage(frozenset({1})), seconds(20))
    assert [game.away_time_left(seat, seconds(20)) for seat in (1, 2)] == [30_000, 12_000]
    assert game.move_time_left(seconds(20)) == seconds(10)


def test_the_first_clock_waits_ten_seconds_at_most_for_its_board():
    game = started("duel", bank=180).awaiting_board()
    assert [game.move_time_left(seconds(at)) for at in (9, 10, 11)] == [30_000, 30_000, 29_000]
    assert game.after(Returned(0), seconds(25)).deadline == game.deadline == seconds(40.5)


def test_a_first_move_made_before_its_clock_started_is_free_and_starts_the_next_clock():
    game = moved(started("duel", bank=180).awaiting_board(), at=3).after(Returned(1), seconds(5))
    assert [game.bank_left(seat, seconds(5)) for seat in (0, 1)] == [180_000, 178_000]


def test_an_outage_does_not_cut_short_the_wait_for_the_first_board():
    game = started("duel").awaiting_board().after(Outage(frozenset({0})), seconds(6))
    assert game.clock_starts_in(seconds(6)) == seconds(4)
