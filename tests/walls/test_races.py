from functools import cache
from random import Random

import pytest

from wallwise.walls import Position, best_move
from wallwise.walls.engine.races import UNDECIDED, Race
from wallwise.walls.notation import is_wall

HORIZON = 21


def without_stock(mode, seed):
    """A maze of random walls, with the pawns some way along."""
    dice, position = Random(seed), Position.start(mode, stock=10)
    while any(position.stocks):
        moves = position.legal_moves()
        ahead = position.route(position.turn)[1:-3]
        forward = ahead and ahead[0] in moves and dice.random() < 0.45
        position = position.play(
            ahead[0] if forward else dice.choice(list(filter(is_wall, moves)) or moves)
        )
    return position


@cache
def successors(position):
    return [position.play(move) for move in position.legal_moves()]


@cache
def plies_by_minimax(position, horizon):
    if position.winner is not None:
        return 0
    if horizon == 0:
        return None
    replies = [plies_by_minimax(after, horizon - 1) for after in successors(position)]
    if wins := [plies for plies in replies if plies is not None and plies % 2 == 0]:
        return min(wins) + 1
    return None if None in replies else max(replies) + 1


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_races_are_solved_as_minimax_solves_them(mode):
    found = []
    for position in (without_stock(mode, seed) for seed in range(6)):
        plies = Race.solved(position).plies_left(position)
        found.append(None if plies == UNDECIDED or plies > HORIZON else plies)
        assert found[-1] == plies_by_minimax(position, HORIZON), position
    assert any(found)


def test_a_jump_turns_an_equal_race():
    # Both have five steps left, and so the mover would win if pawns did not meet.
    facing, apart = Position.parse("duel e4,e6 0,0 - 0"), Position.parse("duel e4,d6 0,0 - 0")
    assert Race.solved(facing).plies_left(facing) % 2 == 0
    assert Race.solved(apart).plies_left(apart) == 9


def test_the_top_level_wins_a_won_race_as_fast_as_can_be_on_any_budget():
    for position in (without_stock("duel", seed) for seed in range(6)):
        race = Race.solved(position)
        if (plies := race.plies_left(position)) > 0 and plies % 2:
            assert race.plies_left(position.play(best_move(position, nodes=1))) == plies - 1
