"""Each lesson is won by what it teaches, by nothing else, and for the reason that it gives."""

import json
from functools import reduce

import pytest

from wallwise.walls import Position
from wallwise.walls.lessons.course import LESSONS
from wallwise.walls.lessons.playout import lines_of
from wallwise.walls.lessons.turns import LEARNER, LINES, RIVAL, delay, is_jump, turns_of
from wallwise.walls.notation import is_wall
from wallwise.walls.position import steps
from wallwise.walls.solver import solve, winning_moves

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
FOR_TWO = [name for name in BY_NAME if name != "four"]


def start(name):
    return Position.parse(BY_NAME[name].start)


def after(position, *moves):
    return reduce(Position.play, moves, position)


def walls(position):
    return filter(is_wall, position.legal_moves())


def test_the_shipped_lines_are_those_that_the_solver_makes():
    assert json.loads(LINES.read_text()) == {one.name: lines_of(one) for one in LESSONS}


@pytest.mark.parametrize("name", FOR_TWO)
def test_the_taught_moves_win_and_the_rival_answers_every_other_with_a_proved_win(name):
    lesson = BY_NAME[name]
    for taught, (position, answers) in zip(lesson.taught, turns_of(lesson), strict=True):
        assert winning_moves(position) == taught.split()
        for move in answers.keys() - taught.split():
            played = position.play(move)
            for entry in answers[move].line:
                played = played.play(entry)
                assert solve(played).verdict == ("win" if played.turn == RIVAL else "loss")


@pytest.mark.parametrize("name", BY_NAME)
def test_every_move_is_played_out_and_orange_wins_after_each_wrong_one(name):
    turns = turns_of(BY_NAME[name])
    for turn in turns:
        assert list(turn.answers) == turn.position.legal_moves()
        for move, (line, fault) in turn.answers.items():
            unless_wrong = LEARNER if turn is turns[-1] else None
            assert after(turn.position, move, *line).winner == (RIVAL if fault else unless_wrong)


@pytest.mark.parametrize(
    ("name", "move", "fault"),
    [
        ("step", "b1", "outrun"),
        ("step", "c2", "jumped"),
        ("wall", "c2h", "no_delay"),
        ("behind", "b4", "walled"),
        ("long-way", "b1h", "short_delay"),
        ("race", "a12h", "own_way"),
    ],
)
def test_a_wrong_move_is_told_its_own_fault(name, move, fault):
    assert turns_of(BY_NAME[name])[0].answers[move].fault == fault


def test_the_jumps_go_over_and_beside():
    assert is_jump(start("jump"), "b4")
    assert is_jump(start("jump-aside"), "c3")
    assert "b4" not in start("jump-aside").legal_moves()
    assert not is_jump(start("step"), "a2")


def test_the_first_wall_makes_one_step_into_three():
    assert [steps(one, RIVAL) for one in (start("wall"), start("wall").play("a1h"))] == [1, 3]


def test_the_wall_in_hand_would_shut_the_rival_in():
    assert start("refused").refusals()[BY_NAME["refused"].in_hand].seats == (RIVAL,)


def test_the_counted_race_is_level_and_no_wall_gains_on_it():
    position = start("count")
    assert (steps(position, LEARNER), steps(position, RIVAL), position.stocks) == (3, 3, (1, 0))
    assert (
        max(delay(position, w, RIVAL) - delay(position, w, LEARNER) for w in walls(position)) == 0
    )


def test_the_wall_behind_delays_nobody_and_makes_every_dangerous_wall_illegal():
    position = start("behind")
    assert delay(position, "a3h", LEARNER) == delay(position, "a3h", RIVAL) == 0
    dangerous = winning_moves(position.play("b4"))
    guarded = position.play("a3h")
    assert dangerous
    assert all(LEARNER in guarded.refusals()[wall].seats for wall in dangerous)
    assert not any(delay(guarded, wall, LEARNER) for wall in walls(guarded))


def test_of_the_two_walls_that_block_one_costs_five_steps():
    position = start("long-way")
    delays = {wall: delay(position, wall, RIVAL) for wall in walls(position)}
    assert {wall: cost for wall, cost in delays.items() if cost} == {"a1h": 5, "b1h": 1}


def test_the_kept_wall_costs_more_a_turn_later():
    assert [delay(turn.position, "c1h", RIVAL) for turn in turns_of(BY_NAME["keep"])] == [1, 3]


def test_the_jump_goes_to_whoever_waits_and_makes_up_the_missing_step():
    first, second = (turn.position for turn in turns_of(BY_NAME["who-jumps"]))
    assert steps(first, LEARNER) == steps(first, RIVAL) + 1
    assert is_jump(second, "b4")
    assert delay(first, "c3", LEARNER) == delay(first, "b2", LEARNER) == -1


def test_in_the_race_both_walls_delay_the_rival_enough_and_one_the_learner_too():
    position = start("race")
    for wall in "a12h", "b12h":
        assert steps(position.play(wall), RIVAL) > steps(position, LEARNER)
    assert delay(position, "a12h", LEARNER) > delay(position, "b12h", LEARNER) == 0


def wins_against_all(position, turns):
    if position.winner is not None:
        return position.winner == LEARNER
    following = (position.play(move) for move in position.legal_moves())
    if position.turn != LEARNER:
        return all(wins_against_all(one, turns) for one in following)
    return turns > 0 and any(wins_against_all(one, turns - 1) for one in following)


def test_in_four_the_taught_walls_win_whatever_the_others_do_and_all_else_loses_at_once():
    position, (taught,) = start("four"), BY_NAME["four"].taught
    for move in position.legal_moves():
        if move in taught.split():
            assert wins_against_all(position.play(move), turns=2)
        else:
            assert after(position, move, "f6").winner == RIVAL
