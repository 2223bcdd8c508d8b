import pickle

import pytest

from wallwise.walls import MODES, IllegalMove, InvalidPosition, MalformedMove, Position
from wallwise.walls.notation import normal_form


def refusal(action, *arguments):
    with pytest.raises(IllegalMove) as caught:
        action(*arguments)
    return caught.value


def test_start_positions():
    assert str(Position.start("duel")) == "duel e1,e9 10,10 - 0"
    assert str(Position.start("Race")) == "race c1,g1 15,15 - 0"
    assert str(Position.start(MODES["race"], stock=10, first=1)) == "race c1,g1 10,10 - 1"
    assert str(Position.start("four", first=3)) == "four f1,a6,f11,k6 7,7,7,7 - 3"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("chess",), "not a mode"), (("race", 12), "15 or 10"), (("duel", None, 2), "seat to move")],
)
def test_a_start_outside_the_mode_is_refused(arguments, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.start(*arguments)


def test_a_position_shows_its_parts():
    position = Position.parse("four f3,-,f9,j6 7,5,6,7 c4v,e10h,e5h 2")
    assert position.mode is MODES["four"]
    assert position.pawns == ("f3", None, "f9", "j6")
    assert position.stocks == (7, 5, 6, 7)
    assert position.walls == ("c4v", "e10h", "e5h")
    assert (position.turn, position.winner) == (2, None)
    assert position.route(1) == ()


def test_a_position_is_a_value():
    position = Position.start("duel").play("e4h").play("h8v")
    same = Position.start("duel").play("h8v").play("e4h")
    assert {position, same, pickle.loads(pickle.dumps(position))} == {position}
    assert position != position.play("e2")
    with pytest.raises(AttributeError):
        position.turn = 1


@pytest.mark.parametrize(
    "text",
    [
        "DUEL E1,E9 9,9 C3V,E4H 0",
        "duel e1,e9 9,9 he4,vc3 0",
        "\ufeff  duel\te1, e9   9 , 9 c3v, e4h 0\r\n",
    ],
)
def test_untidy_text_reads_like_tidy_text(text):
    assert str(Position.parse(text)) == "duel e1,e9 9,9 c3v,e4h 0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "five fields"),
        ("duel e1,e9 10,10 -", "five fields"),
        ("duel e1,e9 10,10 " + "a1h," * 1000 + " 0", "at most 2000 characters"),
        ("chess e1,e9 10,10 - 0", "not a mode"),
        ("duel e1 10,10 - 0", "has 2 pawns"),
        ("four f1,a6,f11,k6 7,7 - 0", "has 4 stocks"),
        ("duel e1,e10 10,10 - 0", "not a square"),
        ("duel e1,e4h 10,10 - 0", "not a square"),
        ("duel e1,pass 10,10 - 0", "not a square"),
        ("duel e5,e5 10,10 - 0", "Two pawns stand on e5"),
        ("duel e9,e1 10,10 - 0", "on their goals"),
        ("duel e1,e9 11,10 - 0", "stock is a number from 0 to 10"),
        ("duel e1,e9 -1,10 - 0", "stock is a number"),
        ("duel e1,e9 ²,10 - 0", "stock is a number"),
        ("duel e1,e9 10,10 - 2", "seat to move is a number from 0 to 1"),
        ("four f1,-,f11,k6 7,7,7,7 - 1", "Seat 1 is out"),
        ("duel -,- 10,10 - 0", "is out"),
        ("duel e1,e9 10,10 e4 0", "not a wall"),
        ("duel e1,e9 10,10 e4x 0", "not a wall"),
        ("duel e1,e9 10,10 i4h 0", "i4h is off the board"),
        ("duel e1,e9 10,10 e4h,he4 0", "listed twice"),
        ("duel e1,e9 10,10 e4h,f4h 0", "f4h overlaps"),
        ("duel e1,e9 10,10 e4v,e5v 0", "e5v overlaps"),
        ("duel e1,e9 10,10 e4h,e4v 0", "e4v crosses"),
        ("duel e1,e9 10,10 d8v,e8h,f8v 0", "Seat 1 is shut in"),
    ],
    ids=lambda value: value[:32],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.parse(text)


@pytest.mark.parametrize(
    ("text", "move"),
    [(" E4 ", "e4"), ("HE4", "e4h"), ("vh12", "h12v"), ("hh4", "h4h"), ("Pass", "pass")],
)
def test_normal_form(text, move):
    assert normal_form(text) == move


@pytest.mark.parametrize("text", ["", "e", "4e", "e4x", "he4h", "e2 e3", "out1", "e٤", "e" * 9999])
def test_malformed_text_is_an_error_of_its_own(text):
    error = refusal(Position.start("duel").play, text)
    assert (type(error), error.cause) == (MalformedMove, "malformed")
    assert len(str(error)) < 120


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("e3", "unreachable"),
        ("e1", "unreachable"),
        ("z9", "off_the_board"),
        ("pass", "cannot_pass"),
    ],
)
def test_refused_pawn_moves(move, cause):
    assert refusal(Position.start("duel").play, move).cause == cause


def test_a_wall_names_everyone_it_would_shut_in_even_across_processes():
    position = Position.parse("race e1,f1 9,9 d1v,f1v 0")
    error = pickle.loads(pickle.dumps(refusal(position.play, "e2h")))
    assert (error.cause, error.seats) == ("shuts_in", (0, 1))
    assert str(error).startswith("That wall would shut in player 1 and player 2")


def test_a_seat_that_goes_out_loses_its_pawn_and_turns_but_not_its_walls():
    position = Position.start("four").play("c3h").without(0)
    assert str(position) == "four -,a6,f11,k6 6,7,7,7 c3h 1"
    assert position.without(1).turn == 2
    assert position.without(1).without(2).winner == 3
    assert {refusal(position.without, seat).cause for seat in (0, 4, -1)} == {"not_playing"}


def test_a_finished_position_allows_nothing():
    position = Position.parse("duel e8,a5 3,3 - 0").play("e9")
    assert position.legal_moves() == []
    assert {refusal(position.play, move).cause for move in ("a4", "a1h", "z9")} == {"game_over"}
    assert refusal(position.without, 0).cause == "game_over"
