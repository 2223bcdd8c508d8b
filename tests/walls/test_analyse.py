"""The best few moves of a position, with their chances and lines."""

from functools import reduce
from random import Random

import pytest

from wallwise.walls import MODES, IllegalMove, Position, analyse


def end_of(position, variation):
    return reduce(Position.play, variation.line, position)


@pytest.mark.parametrize("mode", [*MODES, "duel-3x3", "duel-5x5", "duel-4x11"])
def test_all_through_a_game_the_moves_differ_are_in_order_and_their_lines_can_be_played(mode):
    position, random = Position.start(mode), Random(mode)
    for _ in range(70):
        if not (legal := position.legal_moves()):
            break
        lines = random.choice([1, 3, 300])
        found = analyse(position, lines=lines, nodes=random.choice([1, 2_000]))
        assert len({each.move for each in found}) == len(found) == min(lines, len(legal))
        chances = [each.chance for each in found]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        for each in found:
            assert each.line[0] == each.move
            end_of(position, each)
        position = position.play(random.choice([found[0].move, random.choice(legal)]))


@pytest.mark.parametrize("mode", MODES)
def test_the_lines_look_some_turns_ahead_and_repeat(mode):
    found = analyse(Position.start(mode), nodes=10_000)
    assert [len(each.line) >= 3 for each in found] == [True] * 3
    assert found == analyse(Position.start(mode), nodes=10_000)


@pytest.mark.parametrize(
    ("text", "win"), [("duel e8,a2 5,5 - 0", "e9"), ("four f5,e6,f8,k6 7,7,7,7 - 0", "f6")]
)
def test_a_win_comes_first_and_the_next_best_stops_the_rivals(text, win):
    position = Position.parse(text)
    best, second = analyse(position, lines=2, nodes=5_000)
    assert (best.line, best.chance) == ((win,), 1)
    assert len(position.play(second.move).route(1)) > 2


def test_only_the_walls_that_stop_a_win_keep_a_chance():
    first, second, third = analyse(Position.parse("duel e7,e2 5,1 - 0"))
    assert {first.move, second.move} == {"d1h", "e1h"}
    assert third.chance < 0.001 < second.chance
    assert third.line[1:] == ("e1",)


def test_a_race_is_played_out_to_the_goal():
    position = Position.parse("duel e4,e6 0,0 d3h 0")
    found = analyse(position)
    assert [round(each.chance, 6) for each in found] == [1, 1, 0]
    assert [end_of(position, each).winner for each in found] == [0, 0, 1]


@pytest.mark.parametrize("mode", ["duel", "four"])
def test_seconds_alone_end_the_search(mode):
    assert len(analyse(Position.start(mode), seconds=0.02)) == 3


@pytest.mark.parametrize("limit", [{"lines": 0}, {"lines": 1.5}, {"nodes": 0}, {"seconds": -1}])
def test_a_bad_limit_is_named(limit):
    with pytest.raises(ValueError, match=f"The {next(iter(limit))} must"):
        analyse(Position.start("duel"), **limit)


def test_a_finished_game_is_refused():
    with pytest.raises(IllegalMove, match="over"):
        analyse(Position.parse("duel e8,a2 5,5 - 0").play("e9"))
