from random import Random

import pytest

from tests.walls.backward import plies_backwards
from tests.walls.puzzles.examples import EACH_A_WALL, ONE_WALL, THREE_WALLS
from wallwise.walls import IllegalMove, Position
from wallwise.walls.puzzles import Answer, answer, play, solution

SMALL = Position.parse("duel-4x5 b1,b5 1,1 a2v,b2h,b3v 0")


def test_a_wall_that_leaves_a_won_race_solves_it():
    assert answer(ONE_WALL, "c6h") == Answer("solved")
    assert solution(ONE_WALL) == ("c6h",)


def test_the_rival_has_its_last_try_before_it_is_solved():
    assert answer(EACH_A_WALL, "h7h") == Answer("solved", ("g2h",))


def test_it_goes_on_while_the_player_needs_walls():
    assert answer(THREE_WALLS, "g3h") == Answer("kept", ("g4",))
    assert solution(THREE_WALLS) == ("g3h", "g4", "h8h", "f4", "g8v")


def test_a_wrong_move_is_refuted_and_an_illegal_one_is_refused():
    assert answer(EACH_A_WALL, "f3").is_wrong
    assert answer(ONE_WALL, "g2") == Answer("lost", ("c7", "b7h"))
    assert solution(EACH_A_WALL.play("f3").play("h8").play("g8h").play("i8")) == ()
    with pytest.raises(IllegalMove):
        answer(ONE_WALL, "a1")


def test_reaching_the_goal_solves_it():
    assert answer(Position.parse("duel e8,a2 3,3 - 0"), "e9") == Answer("solved")


def test_every_move_is_answered_as_the_backward_solution_says():
    plies, outcomes = plies_backwards(SMALL), set()
    won = [each for each in plies if (plies[each] or 0) % 2 and each.stocks == (1, 1)]
    for position in won[:20] + Random(0).sample(won, 20):
        for move in position.legal_moves():
            after, (outcome, line) = position.play(move), answer(position, move)
            outcomes.add(outcome)
            if plies[after] is None:
                assert (outcome, plies[after.play(line[0])]) == ("drawn", None)
            elif plies[after] % 2:
                assert (outcome, plies[after.play(line[0])] % 2) == ("lost", 0)
            else:
                assert outcome in ("kept", "solved")
                assert all(plies[after.play(reply)] == plies[after] - 1 for reply in line)
    assert outcomes == {"kept", "solved", "lost", "drawn"}


def test_a_player_who_shuffles_stalls_and_is_not_wrong():
    position, history, outcomes = Position.parse("duel-4x5 d1,d5 1,1 a2v,b2h,b3v 1"), [], []
    for move in ["c5", "d5"] * 2:
        judged = answer(position, move, history)
        outcomes.append(judged.outcome)
        if judged.line:
            history += position, position.play(move)
            position = history[-1].play(judged.line[0])
    assert outcomes == ["kept", "kept", "kept", "stalled"]
    assert not judged.is_wrong
    assert answer(position, solution(position)[0], history).outcome in ("kept", "solved")


def test_play_does_not_go_on_for_ever():
    assert answer(THREE_WALLS, "g3h", [ONE_WALL] * play.MOST_PLIES) == Answer("stalled")


def test_a_move_that_the_budget_cannot_settle_is_not_wrong(monkeypatch):
    monkeypatch.setattr(play, "NODES", 50)
    unsettled = answer(Position.start("duel"), "e2")
    assert (unsettled.outcome, unsettled.is_wrong) == ("unknown", False)
    assert solution(Position.start("duel")) == ()
