"""Games as other programs and other people write them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import hostile
from wallwise.walls.game_text import InvalidGame, Options, explain, read, split, write

CASES = json.loads((Path(__file__).parents[1] / "cases/game_texts.json").read_text("utf-8"))
QTP = "playmove white e2\nplaymove black e8\n"
RICH = "Final: 1. e2 {fine} e8 (1... d9 (1... f9)) 2. e3h d6v\nBlue wins"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases(case):
    if "refused" in case:
        with pytest.raises(InvalidGame, match=f"'{case['refused']}'"):
            read(case["text"], **case["options"])
    else:
        record = read(case["text"], **case["options"]).record
        assert (str(record.start), list(record.entries)) == (case["start"], case["moves"])


@pytest.mark.parametrize(
    "text",
    [
        RICH,
        "{ Ann tried\ne2 d9 before }\ne2 e8 {move #2:\nd1} e3h d6v",
        "Title: a { b\ne2 e8 # }\ne3h d6v",
        "Final :-{\ne2 e8 {fine} e3h d6v",
        "e2 e8 e3h (a3h a6h) (2. e3 (2. d2) e7) d6v",
        "1) e2 e8 2) e3h (2) a3h) d6v",
        "(e2, e8), (e3h, d6v)",
        "e2 (e8) (e3h) (d6v)",
        "1. e2 e8 2. (e3h d6v)",
        "(1) e2 e8 (2) e3h d6v",
        "1. e2 e8 2. e3h d6v 3. resigns",
        "e2 e8 e3h d6v White resigns.",
        "e2 e8 e3h d6v 1/2-1/2",
        "e2 e8 e3h d6v 1\u20130",
        "e2 e8 e3h d6v\nP1 wins on time after 4 moves\n\n",
        "Cup, 10:30: final: e2 e8\ne3h d6v",
        "Round 2: 1. e2 e8 2. e3h d6v",
        "Black: Bo2\n7\n1. e2 e8 2. e3h d6v",
        "Ann vs Bo: a classic\nTime: 5m\nTable: B2 of the club\ne2 e8 e3h d6v",
        "2nd\ne2 e8 e3h d6v",
        "0,e2\n1,e8\n2,e3h\n3,d6v",
        "1 e2\n1 e8\n2 e3h\n2 d6v",
        "1. e2 e8\n3. e3h d6v",
        "e2 e8\n2. e3h d6v",
        "1. e2 2. e8 3 e3h 4. d6v",
        " / / e1 e9 / 10 10 / 1 e2 e8 e3h d6v",
        '[FEN "- / - / e1 e9 / 10 10 / 1"]\ne2 e8 e3h d6v',
        "1 PLAYMOVE W E2\n=\n2 playmove b e8 # fine\nplaywall w e4 h\nplaywall b vd6",
    ],
)
def test_only_the_game_itself_is_played(text):
    assert read(text).record == read("e2 e8 e3h d6v").record


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("e2 e8 3 e7", "'3' is not a move"),
        ("2 e8 a3h", "'2' is not a move"),
        ("2\ne8\na3h", "'2' is not a move"),
        ("2 e8 2. a3h", "'2' is not a move"),
        ("1 e2 e8\n2 e3 3", "'3' is not a move"),
        ("1 e2 e8\n2 3 e7", "'2' is not a move"),
        ("1. e2 e8 2. 2 a3h", "'2' is not a move"),
        ("1. e2 e8 2. e3 3 a3h", "'3' is not a move"),
        ("1. e2 e8 2. e3 e7 4. a3h a6h", "'4' .* does not continue the count"),
        ("e2 e8 e3 7.", "'7' is not a move"),
        ("e2e8\na3h", "'e2e8' is not a move"),
        ("3h\ne8", "'3h' is not a move"),
        ("\u04352\ne8", "'\u04352' is not a move"),
        ("Final: ee2\ne8", "'ee2' is not a move"),
        ("e2 e8\nee3 wins", "'ee3' is not a move"),
        ("e2 e8 resigns e3", "'e3' follows the result"),
        ("e2 e8 1-0\na3h a6h", "'a3h' follows the result"),
        ("e2 e8 {never closed e3", "'{never' is not a move"),
        ("e2 e8 (d9 e3", "never closed"),
        ("e8 e2 e6", "move 3: 'e6' is illegal"),
        ("e2 e9h", "It would be legal with walls named by their upper-left square"),
        (QTP + "genmove white", "Line 3: 'genmove' is not a QTP command"),
        (QTP + "playwall black a3h", "'a3h' is played out of turn"),
        (QTP + "playwall white e3", "is not understood"),
        (QTP + "playwall white e1 h", "off the board"),
        (QTP + "clear_board\n" + QTP, "another game"),
        ("boardsize 8\n" + QTP, "must be odd, from 3 to 11"),
        ("walls 11\n" + QTP, "A stock is a number from 0 to 10"),
        ("c3e6 / f4 / e3 d7 / 8 9\ne2", "five fields"),
        ("c3e / f4 / e3 d7 / 8 9 / 2", "'c3e' is not a run of squares"),
        ("c3 / f4 / e3 d7 / 8 9 / 0", "1 or 2"),
        ("c3 / f4 / e3 d7 a5 i5 / 4 4 4 4 / 1", "two pawns"),
        ("/ / e1 e9 / 9 9 / 1\n/ / e2 e9 / 9 9 / 2", "second start position"),
        ("Format: Walls 1\ne2\nFormat: Walls 1\ne8", "holds 2 games"),
        ('{"format": 1, "games": []}', "holds no games"),
        ('{"format": 2, "games": []}', "exports of format 1"),
        ('{"format": 1, "games": [', "damaged"),
        ('{"format": 1, "tiles": []}', "neither"),
        pytest.param("\x89PNG\r\n\x1a\n\0" * 20_000, "not plain text", id="a picture"),
    ],
)
def test_nothing_is_dropped_in_silence(text, message):
    with pytest.raises(InvalidGame, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "seat"), [("a3h e2", 1), ("a3h e8", 0), ("a3h a6h", 0), ("four\nf10 j6", 2)]
)
def test_the_first_pawn_move_tells_who_began(text, seat):
    assert read(text).record.start.turn == seat


def test_a_first_seat_that_is_asked_for_is_held_to():
    assert read("a3h a6h", first=1).record.start.turn == 1
    with pytest.raises(InvalidGame, match="would be legal if the pawn on e1 moved first"):
        read("e2 e8", first=1)
    with pytest.raises(InvalidGame, match="a seat from 0 to 1, not 2"):
        read("e2", first=2)
    with pytest.raises(InvalidGame, match="lower or upper"):
        read("e2", walls="left")


def test_the_notes_say_what_was_assumed_and_left_out():
    reading = explain("Club\nTuesday\ne8 e2 (d1) e7h resigns")
    assert reading.notes == [
        "The pawn on e9 moves first.",
        "Walls are named by their lower-left square.",
        "Line 1, 'Club', is taken for the title.",
        "These lines above the moves are passed over: 2.",
        "The result 'resigns' is not played.",
        "Side lines in parentheses are not played: 1 left out.",
    ]
    assert reading.others == [Options(None, "upper")]


def test_only_legal_readings_that_differ_are_offered():
    assert explain("e2 e8").others == explain("e2 e1h").others == []
    assert explain("a3h").others == [Options(None, "upper"), Options(1, "lower")]


def test_what_the_site_wrote_has_one_reading():
    game = read("e8 e2 e7h", walls="upper")
    assert explain(write(*game)) == (*game, [], [])
    reading = explain(write(*game), first=0, walls="upper")
    assert (reading.record, len(reading.notes)) == (game.record, 2)


def test_qtp_sets_the_stocks():
    assert str(read("walls 3\nplaymove b e8").record.start) == "duel e1,e9 3,3 - 1"


@given(
    st.sampled_from([RICH, QTP, "c3 / / e3 d7 / 8 9 / 2", '{"moves": ["e2"]}']).flatmap(
        hostile.damaged
    )
)
def test_any_damaged_text_is_a_game_or_is_refused(text):
    try:
        games = [read(part.text) for part in split(text)]
    except InvalidGame:
        return
    assert [read(write(*game)) for game in games] == games
