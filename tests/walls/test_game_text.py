from random import Random

import pytest
from hypothesis import given

from tests.support import hostile
from wallwise.walls import MODES, Position, Record
from wallwise.walls.game_text import MAX_LENGTH, InvalidGame, read, write

FORMAT_1 = """Format: Walls 1
Title: Ann vs Bo
Start: four f1,a6,f11,k6 7,7,7,7 - 1
1. b6 2. f10 3. out3 4. e4h 5. a10v 6. f9 7. f2 8. c6
9. out0
"""
# Seat 0 is walled in behind three pawns.
HEMMED_IN = "four a1,a2,a3,a4 0,0,0,1 a1v,a3v 3"


def test_format_1_reads_and_writes_as_it_always_has():
    record, title = read(FORMAT_1)
    assert (title, str(record.position)) == ("Ann vs Bo", "four -,c6,f9,- 6,6,7,7 a10v,e4h 2")
    assert write(record, title) == FORMAT_1


@pytest.mark.parametrize(
    "text",
    [
        "e2 e8 e3h d6v",
        "1. e2 e8 2. e3h d6v 1-0",
        "```\n１ e2 e8 e3h d6v\n```",
        "1.e2 1...e8\n2)e3h 2: d6v.",
        "\ufeffE2,E8,\r\n\r\nHE3;\tVd6\r",
        '"1","e2","e8"\n"2","e3h","d6v"\n',
        "Why e4?\ne2! e8?!\ne3h? d6v??",
        "[A1] Club final\n['e2', 'e8', 'e3h', 'd6v']",
        "• \u201ce2\u201d \u2013 e8\u200b\n• e3h \u2014 d6v",
        "position duel e1,e9 10,10 - 0 moves e2 e8 e3h d6v",
        "Club final, round 2\n\n1 e2\n2 e8\n3 e3h\n4 d6v",
        "2026-12-01 Ann vs Bo\nTuesday\ne2\u00a0e8 e3h d6v",
        "Race to the top\ne2 e8 # so far so good\ne3h d6v",
        "# E2 again\nDUEL\nMoves: e2 e8 e3h d6v",
        "Title: b2\nDuel  E1, E9  10, 10 - 0 1. e2 e8 e3h d6v",
        FORMAT_1.splitlines()[0].upper() + ",,\nmode: duel\ne2 e8 e3h d6v",
    ],
)
def test_a_game_reads_however_it_was_typed(text):
    record = read(text).record
    assert (record.start, record.entries) == (Position.start("duel"), ("e2", "e8", "e3h", "d6v"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Final\ne2 e8\ne3h e3v e9", "Line 3, move 4: 'e3v' is illegal. That wall would cross"),
        ("c2 g2", "move 1: 'c2' is illegal.*write race, four or a start position"),
        ("A1 league final\ne2", "move 1: 'A1' is illegal.*begin it with #"),
        ("e2 e8 oops e7", "move 3: 'oops' is not a move[^#]*$"),
        ("ee2 e8\ne3h", "Line 1, move 1: 'ee2' is not a move.*begin it with #"),
        ("1. ee2\n2. e8h", "move 1: 'ee2' is not a move"),
        ("e2 pass", "move 2: 'pass' is illegal. You may pass only"),
        ("e2 out2", "move 2: 'out2' is illegal. That seat is not in"),
        ("out0 e8", "move 2: 'e8' is illegal. The game is over"),
        ("duel e1,e1 10,10 - 0\ne2", "Line 1: Two pawns"),
        ("dual e1,e9 10,10 - 0\ne2", "Line 1: 'dual' is not a mode"),
        ("Start: somewhere\ne2", "Line 1: A position has five fields"),
        ("Format: Walls 2\ne2", "reads the format Walls 1, not 'Walls 2'"),
        ("Only a title\n", "No moves were found"),
        ("e\x002\x00", "UTF-8"),
        pytest.param("e2".ljust(MAX_LENGTH + 1), "at most 50,000", id="too long"),
    ],
)
def test_a_refusal_names_the_first_thing_wrong(text, message):
    with pytest.raises(InvalidGame, match=message):
        read(text)


def test_a_forced_pass_may_be_listed_or_left_out_but_not_doubled():
    assert read(f"{HEMMED_IN}\nj9h PASS").record.entries[:2] == ("j9h", "pass")
    assert read(f"{HEMMED_IN}\nj9h pass").record == read(f"{HEMMED_IN}\nj9h").record
    with pytest.raises(InvalidGame, match="'pass' is illegal"):
        read(f"{HEMMED_IN}\nj9h pass pass pass pass")


@pytest.mark.parametrize("mode", MODES)
def test_the_longest_games_come_back_whole_and_a_title_stays_a_title(mode):
    random, record = Random(1), Record.begin(Position.start(mode, first=1))
    while not record.over:
        record = record.play(random.choice(record.position.legal_moves()))
    assert read(write(record, "e2\ne8 \x1b#1")) == (record, "e2 e8 #1")


@given(hostile.damaged(FORMAT_1))
def test_any_text_is_a_game_or_is_refused(text):
    try:
        game = read(text)
    except InvalidGame:
        return
    assert read(write(*game)) == game
