"""The quickest win and the longest defence, by the moves that the winner needs to its goal.

They are exact where the budget covers every layout that the stocks allow. Otherwise the larger
stock is cut until it does, and the moves are counted in that shorter game.
"""

from functools import lru_cache
from math import comb, perm

import numpy as np

from wallwise.walls.notation import MOVE_CODES, is_wall, move_codes
from wallwise.walls.position import Position
from wallwise.walls.rules import calls
from wallwise.walls.solver import counting, with_stocks
from wallwise.walls.solver.counting import NEVER, blank_timetables, count_moves
from wallwise.walls.solver.memory import fresh_memory

MOST_LAYOUTS = 50_000
"""Enough for two walls in stock on the boards of `duel` and `race`."""


def is_countable(position: Position, nodes: int = MOST_LAYOUTS) -> bool:
    return _layouts(position) <= min(nodes, MOST_LAYOUTS)


def _layouts(position: Position) -> int:
    """The most that a count solves: one for each order of placing walls from the stocks."""
    slots, (one, other) = counting.free_slots(position.words), position.stocks
    return sum(
        perm(slots, first + second) * comb(first + second, first)
        for first in range(one + 1)
        for second in range(other + 1)
    )


@lru_cache(maxsize=16)
def moves_to_win(position: Position, winner: int) -> dict[str, int]:
    """After each legal move, the moves that `winner` needs, or NEVER. Ask `is_countable`."""
    memory, counts = fresh_memory(position.mode, 1)[0], np.zeros(MOVE_CODES, np.int64)
    count_moves(memory, blank_timetables(sum(position.stocks)), counts, position.words, winner, 0)
    codes = move_codes(position.mode.name)
    return {move: int(counts[codes[move]]) for move in position.legal_moves()}


def quickest_win(position: Position) -> str | None:
    """None if there is no win. Of equally quick ones a wall, which leaves less to play out."""
    counts = moves_to_win(position, position.turn)
    wins = (move for move in counts if counts[move] < NEVER)
    return min(wins, key=lambda move: (counts[move], not is_wall(move)), default=None)


def longest_defence(position: Position, nodes: int) -> str:
    """Of equally long ones, a wall that delays the winner now, or else the best run."""
    loser, winner = position.turn, 1 - position.turn
    counts = moves_to_win(_cut_down(position, nodes), winner)
    longest = max(counts.values())

    def lead(move: str) -> tuple[int, bool]:
        words = position.play(move).words
        return calls.steps_left(winner, words) - calls.steps_left(loser, words), is_wall(move)

    return max((move for move in counts if counts[move] == longest), key=lead)


def is_won_race(position: Position, seat: int) -> bool:
    """Whether a seat wins by pawn moves alone, and no wall of its rival's would delay that."""
    if position.winner is not None:
        return position.winner == seat
    is_mover, walls = position.turn == seat, position.stocks[1 - seat]

    def length(race: Position) -> int:
        return (min if is_mover else max)(moves_to_win(race, seat).values())

    plain = length(with_stocks(position, 0, 0))
    armed = with_stocks(position, 0, walls) if is_mover else with_stocks(position, walls, 0)
    return plain < NEVER and is_countable(armed) and length(armed) == plain


def _cut_down(position: Position, nodes: int) -> Position:
    """The seat to move keeps one wall, or its walls would go uncounted."""
    own, other = position.stocks[position.turn], position.stocks[1 - position.turn]
    while (other or own > 1) and not is_countable(with_stocks(position, own, other), nodes):
        own, other = (own - 1, other) if own > other else (own, other - 1)
    return with_stocks(position, own, other)
