import re

import pytest

from tests.support.command import fails, succeeds
from tests.support.study import THROWN, thrown
from wallwise.walls import Position, Record
from wallwise.walls.engine.review import outlook, review
from wallwise.walls.game_text import read


def steps_of(text, **options):
    return list(review(read(text).record, nodes=3_000, **options))


@pytest.mark.parametrize("mode", THROWN)
def test_throwing_a_win_away_is_a_blunder_and_taking_one_is_not(mode):
    start, slip, end = steps_of(thrown(mode))
    winning_move = THROWN[mode][2]
    assert (start.chances[0], start.best, start.mark) == (1, winning_move, None)
    assert (slip.chances[1], slip.mark, slip.better) == (1, "blunder", winning_move)
    assert (end.chances[1], end.best, end.mark, end.better) == (1, None, None, None)


def test_nothing_is_a_mistake_in_a_game_that_was_lost_anyway():
    steps = steps_of("duel e2,a3 0,0 - 0\ne1 a2 d1 a1")
    assert [(step.chances, step.mark) for step in steps] == [((0, 1), None)] * 5


def test_going_out_is_no_mistake_and_leaves_no_chances():
    steps = steps_of("four f5,a6,f11,k6 0,0,0,0 - 0\nout0 out1 out2")
    assert [step.chances[0] for step in steps] == [1, 0, 0, 0]
    assert steps[-1].chances == (0, 0, 0, 1)
    assert not any(step.mark for step in steps)


def test_among_four_the_seat_that_gets_there_first_is_the_favourite():
    chances = outlook(Position.parse("four f1,e6,f11,g6 0,0,0,0 - 2"), nodes=3_000).chances
    assert chances[3] > 0.8


def test_a_seat_that_must_pass_has_an_outlook():
    assert outlook(Position.parse("four a1,a2,a3,a4 0,0,0,0 a1v,a3v 0"), nodes=100).best == "pass"


def test_a_game_at_the_move_limit_ends_level():
    record = read("e2 e8 e1 e9 " * 250).record
    [last] = review(record, plies=range(1000, 1001))
    assert (last.chances, last.best) == ((0.5, 0.5), None)


@pytest.mark.parametrize("mode", THROWN)
def test_a_review_repeats_and_is_the_same_in_pieces(mode):
    record = Record.begin(Position.start(mode))
    for choice in [0, -1, 0, 40, 0]:
        record = record.play(record.position.legal_moves()[choice])
    whole = list(review(record, 2_000))
    assert whole == [*review(record, 2_000, range(3)), *review(record, 2_000, range(3, 6))]
    assert all(sum(step.chances) == pytest.approx(1, abs=0.003) for step in whole)


def test_the_command_prints_the_review(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(f"Café final\n{thrown('duel')}", encoding="utf-8-sig")
    assert succeeds("walls", "review", file).splitlines() == [
        "Café final",
        "duel e8,a2 0,0 - 0",
        "",
        "      by  move       P1    P2",
        "          start    100%    0%  11111111111111111111",
        "   1  P1  d8??       0%  100%  22222222222222222222  blunder: e9 was better",
        "   2  P2  a1         0%  100%  22222222222222222222",
        "",
        "Accuracy, of 100: P1 0, P2 100",
        "Turning point: move 1",
        "Move 1, d8 by P1: This lets a proved win go. The goal was one move away. e9 wins at once.",
        "",
        "Player 1: 0 mistakes, 1 blunder",
        "Player 2: 0 mistakes, 0 blunders",
        "Player 2 won.",
    ]


def test_the_printed_chances_add_up(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("four\nf2 b6 f10 j6 f3 c6 e3h")
    rows = succeeds("walls", "review", file, "--nodes", 500).splitlines()
    totals = [sum(map(int, re.findall(r"(\d+)%", row))) for row in rows if "%" in row]
    assert totals == [100] * 8


def test_the_command_says_what_is_wrong_with_a_file(tmp_path):
    file = tmp_path / "game.txt"
    assert "No such file" in fails("walls", "review", file)
    file.write_text("e2 e8 e5")
    assert "move 3: 'e5' is illegal" in fails("walls", "review", file)
    file.write_text("e2" + " " * 1_000_000)
    assert "at most 50,000" in fails("walls", "review", file)
