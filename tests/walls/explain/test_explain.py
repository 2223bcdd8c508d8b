import json
from dataclasses import asdict

import pytest
from pydantic import TypeAdapter

from tests.support.command import succeeds
from tests.support.study import THROWN, thrown
from wallwise.walls import IllegalMove, Position, Record, solve
from wallwise.walls.engine.review import review
from wallwise.walls.explain import (
    Explained,
    Look,
    choice,
    explain,
    glance,
    in_words,
    judge_retry,
    look,
)
from wallwise.walls.game_text import read

NAMES = ["Blue", "Orange", "Red", "Green"]
SLIDING = (
    "e2 e8 e3 e7 e4 e6 e5 e4 e6 d6h f6 f6h g6 h6h f6 e5v f5 f4h g5 g4v g6 g2v h6 e3 h5 g3h h4 h4v "
    "h5 e2 h6 e1"
)


def explained(record, nodes=2_000):
    return explain(record, [look(position, nodes) for position in record.positions()], nodes)


@pytest.fixture(scope="module")
def sliding():
    record = read(SLIDING).record
    return record, explain(record, [look(position) for position in record.positions()])


def test_a_game_lost_over_moves_11_to_13_is_marked_there(sliding):
    _, found = sliding
    [slide] = [mark for mark in found.marks if 11 <= mark.ply <= 13]
    assert (slide.mark, slide.seat, slide.first, slide.last) == ("slide", 0, 11, 13)
    assert found.turning_point == slide.ply
    assert in_words(slide.reason, NAMES, reader=0).startswith(
        "After f6h and then h6h, your route is 3 steps longer."
    )
    assert found.accuracy[0] < found.accuracy[1]


def test_a_piece_of_the_plain_review_has_the_slide_as_a_mistake(sliding):
    record, _ = sliding
    [step] = review(record, plies=range(11, 12))
    assert step.mark == "mistake"


def test_what_is_found_goes_to_json_and_back(sliding):
    record, found = sliding
    for kind, value in [(Explained, found), (Look, look(record.positions()[11], 500))]:
        assert TypeAdapter(kind).validate_json(json.dumps(asdict(value))) == value


@pytest.mark.parametrize("mode", THROWN)
def test_a_win_thrown_away_is_the_turning_point(mode):
    found = explained(read(thrown(mode)).record)
    [mark] = found.marks
    assert (mark.ply, mark.mark, mark.reason.kind) == (1, "blunder", "missed_goal")
    assert mark.reason.let_go == (None if mode == "four" else "win")  # the solver is for two
    assert (found.accuracy[:2], found.turning_point) == ((0, 100), 1)


def test_a_game_without_moves_has_nothing_to_judge():
    assert explained(Record.begin(Position.start("duel"))) == Explained((), (None, None), None)


def test_passing_and_leaving_are_not_judged():
    record = Record.begin(Position.parse("four a1,a2,a3,a4 0,0,0,0 a1v,a3v 0"))
    assert record.entries[0] == "pass"
    found = explained(record.with_out(3).with_out(0))
    assert (found.marks, found.accuracy) == ((), (None,) * 4)


def test_the_looks_must_be_those_of_the_record():
    with pytest.raises(ValueError, match="needs 2 looks, not 0"):
        explain(read("e2").record, [])


@pytest.mark.parametrize("mode", ["duel", "race", "four", "duel-3x3", "duel-11x11"])
def test_a_look_has_three_legal_lines_and_the_first_gives_the_chances(mode):
    position = Position.start(mode, first=1)
    found = look(position, 2_000)
    assert len({line.move for line in found.lines}) == 3
    assert found.lines[0].chance == found.chances[1] >= found.lines[2].chance
    assert sum(found.chances) == pytest.approx(1, abs=0.003)
    for line in [*found.lines, *glance(position).lines]:
        at = position
        for move in line.line:
            at = at.play(move)


def test_a_proved_look_agrees_with_the_solver_and_its_best_move_keeps_the_result():
    record, proofs = read("duel-5x5 c1,c5 1,1 - 0\nc2 c4 b2 b3h a2 d4 a3 d3 a4").record, set()
    for position in record.positions():
        found = look(position)
        proofs.add(found.proved)
        wins = found.proved == position.turn
        assert solve(position).verdict == ("win" if wins else "loss")
        assert found.chances[found.proved] == 1
        assert not wins or solve(position.play(found.best)).verdict == "loss"
    assert proofs == {0, 1}


def test_a_retry_accepts_any_move_that_keeps_the_win():
    position = Position.parse("duel e7,a5 0,0 - 0")
    assert judge_retry(position, "E8", "e8", played="e6").good
    assert judge_retry(position, "d7", "e8").good


def test_a_bad_retry_is_answered_and_explained():
    position = Position.parse("duel e7,a3 0,0 - 0")
    retry = judge_retry(position, "d7", "e8", played="e6")
    assert (retry.good, retry.chance, retry.answer) == (False, 0, "a2")
    assert in_words(retry.reason, NAMES, 0, spoil=False) == (
        "This lets a proved win go. Out of walls, you need 2 steps. The rival, to move, needs 2."
    )
    with pytest.raises(IllegalMove):
        judge_retry(position, "a1", "e8")


def test_the_games_own_move_is_never_a_good_retry():
    assert not judge_retry(Position.parse("duel e7,a5 0,0 - 0"), "d7", "e8", played="d7").good


def test_the_command_gives_the_reasons_as_json(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(thrown("duel"))
    game = json.loads(succeeds("walls", "review", file, "--json"))
    [mark] = game["marks"]
    assert mark["text"] == "This lets a proved win go. The goal was one move away. e9 wins at once."
    assert (game["accuracy"], game["turning_point"]) == ([0, 100], 1)
    assert game["steps"][1] == {
        "ply": 1,
        "chances": [0, 1],
        "best": "a1",
        "mark": "blunder",
        "better": "e9",
    }


def test_a_move_is_not_blamed_because_only_the_other_could_be_proved(monkeypatch):
    position, kept = Position.parse("duel e7,a5 0,1 - 0"), Look((0.8, 0.2))
    monkeypatch.setattr(choice, "look", lambda *_: Look((1, 0), proved=0))
    monkeypatch.setattr(choice, "proof", lambda *_: (None, None))
    monkeypatch.setattr(choice, "glance", lambda *_: kept)
    assert choice.compared(position, "d7", "e8", kept, 1)[1] == 0
