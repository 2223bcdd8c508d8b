"""Perft's shared routes against plain move lists, where walls crowd the pawns."""

from random import Random

import pytest

from tests.walls.test_properties import random_game
from wallwise.walls import MODES, Position
from wallwise.walls.perft import perft


@pytest.mark.parametrize("mode", MODES)
def test_two_moves_deep_equals_the_move_lists(mode):
    random = Random(f"{mode} perft")
    for _ in range(6):
        for position in random_game(mode, random).positions()[:70]:
            replies = [position.play(move).legal_moves() for move in position.legal_moves()]
            assert perft(position, 1) == len(replies), position
            assert perft(position, 2) == sum(map(len, replies)), position


def test_a_seat_without_walls_keeps_all_of_its_most_moves_and_a_list_of_its_own():
    before = Position.parse("four c3,c4,c2,e3 0,0,0,0 c1h,c4h 3")
    moves = before.play("d3").legal_moves()
    assert moves == ["b2", "d2", "b3", "e3", "b4", "d4"]
    moves.clear()
    assert perft(before.play("d3"), 1) == len(before.play("d3").legal_moves()) == 6
