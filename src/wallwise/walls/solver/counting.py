"""In how many moves a seat wins, when it hurries and its rival delays.

The proof of a win skips most walls, so it cannot tell. Here every layout that the stocks allow is
solved backwards, a move of the winner's a round, the fullest layouts first. All pairs are as the
winner sees them, and the memory's `steps` log, for each seat to move, the round in which a pair
joins. Importing this module compiles it.
"""

import numpy as np
from numba import types

from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, count, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import Integers, goal
from wallwise.walls.rules.jit import compiled, quick, searching
from wallwise.walls.rules.maze import Maze, maze_of, spread
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import WORDS, State, Words, after, pawn, stock, to_state, to_words
from wallwise.walls.rules.walls import fitting
from wallwise.walls.solver.memory import FROM, MEMORY, ROUND, Memory
from wallwise.walls.solver.pairs import add, clear, put, row
from wallwise.walls.solver.plans import escaping, note, step_back, unfinished

NEVER = 250
"""The count where the seat does not win, or would need about so many moves."""

_EXITS, _HELD = range(2)
"""A layout's timetable has, for each round, the pairs where a wall of the winner's wins so soon,
and those where one of the rival's holds it off until then."""
_DUE = SQUARE_MASK
"""This is no board's square. Its row names the rows of that round that are in use."""


def blank_timetables(walls: int) -> Integers:
    """One for each level. The system lends their pages only as they are used."""
    return np.zeros((walls + 1, 2, NEVER + 1, _DUE + 1, 2), np.int64)


@quick(WORDS)
def free_slots(words: Words) -> int:
    """The walls that fit. One that shuts a pawn in counts too, since pawns move on."""
    horizontal, vertical = fitting(to_state(words))
    return count(horizontal) + count(vertical)


@compiled
def _with_a_route(maze: Maze, mode: int, seat: int) -> Bitboard:
    reached = goal(mode, seat)
    while spread(maze, reached) ^ reached:
        reached = spread(maze, reached)
    return reached & unfinished(mode, seat)


@compiled
def _enter(pairs: Integers, square: int, rivals: Bitboard) -> None:
    add(pairs, square, rivals)
    add(pairs, _DUE, only(square))


@compiled
def _take_over(memory: Memory, timetable: Integers, child: State, winner: int) -> None:
    """Enter the log of the layout after a wall, at the pairs where that wall is legal."""
    maze, turn = maze_of(child), child.turn
    squares = _with_a_route(maze, child.mode, winner)
    rivals = _with_a_route(maze, child.mode, 1 - winner)
    for at in range(memory.step_count[turn]):
        square, number = memory.steps[turn, at, FROM], memory.steps[turn, at, ROUND]
        if squares & only(square):
            pairs = timetable[_HELD, number] if turn == winner else timetable[_EXITS, number + 1]
            _enter(pairs, square, row(memory.step_rivals[turn], at) & rivals)
    while turn == winner and squares:
        square, squares = lowest(squares), without_lowest(squares)
        add(timetable[_HELD, NEVER], square, rivals & ~row(memory.moving[turn], square))


@compiled
def _gather(timetable: Integers) -> int:
    """Have each round say which pairs stay held after it, and return the last that is in use.

    The round NEVER is left with those that are held at first.
    """
    held, last = timetable[_HELD, NEVER], 0
    for number in range(NEVER - 1, 0, -1):
        due = row(timetable[_HELD, number], _DUE)
        if not last and due | row(timetable[_EXITS, number], _DUE):
            last = number
        while due:
            square, due = lowest(due), without_lowest(due)
            freed = row(timetable[_HELD, number], square)
            put(timetable[_HELD, number], square, row(held, square))
            add(held, square, freed)
    return last


@compiled
def _take_due(memory: Memory, timetable: Integers, winner: int, number: int) -> Bitboard:
    """Apply and erase one round of a timetable, and return the rows that it touched."""
    exits, held = timetable[_EXITS, number], timetable[_HELD, number]
    touched = due = row(exits, _DUE) | row(held, _DUE)
    while due:
        square, due = lowest(due), without_lowest(due)
        new = row(exits, square) & ~row(memory.moving[winner], square)
        if new:
            note(memory, winner, (square, square, square, number), new)
        if row(held, _DUE) & only(square):
            put(timetable[_HELD, NEVER], square, row(held, square))
        put(exits, square, nothing())
        put(held, square, nothing())
    put(exits, _DUE, nothing())
    put(held, _DUE, nothing())
    return touched


@compiled
def _solve_layout(memory: Memory, timetable: Integers, state: State, winner: int) -> None:
    maze, rival, held = maze_of(state), 1 - winner, timetable[_HELD, NEVER]
    rivals, last = unfinished(state.mode, rival), _gather(timetable) if state.stocks else 0
    for seat in range(2):
        clear(memory.moving[seat], memory.squares)
        memory.step_count[seat] = 0
    targets = home = goal(state.mode, winner)
    while home:
        square, home = lowest(home), without_lowest(home)
        put(memory.scratch, square, rivals & ~only(square))
        note(memory, rival, (square, square, square, 0), rivals & ~only(square))

    number = 1
    while (targets or number <= last) and number < NEVER - 1:
        grown, targets = step_back(memory, state, maze, winner, targets, number), nothing()
        if number <= last:
            grown |= _take_due(memory, timetable, winner, number)
        while grown:
            square, grown = lowest(grown), without_lowest(grown)
            here = only(square)
            safe = escaping(maze, here, row(memory.moving[winner], square)) | row(held, square)
            new = rivals & ~(safe | here | row(memory.moving[rival], square))
            if new:
                note(memory, rival, (square, square, square, number), new)
                put(memory.scratch, square, new)
                targets |= here
        number += 1
    if state.stocks:
        clear(held, memory.squares)


@compiled
def _logged(memory: Memory, state: State, winner: int) -> int:
    turn, square, rival = state.turn, pawn(state, winner), only(pawn(state, 1 - winner))
    for at in range(memory.step_count[turn]):
        if memory.steps[turn, at, FROM] == square and row(memory.step_rivals[turn], at) & rival:
            number: int = memory.steps[turn, at, ROUND]
            return number
    return NEVER


@searching(
    types.void(
        MEMORY, types.int64[:, :, :, :, ::1], types.int64[::1], WORDS, types.int64, types.int64
    )
)
def count_moves(
    memory: Memory, timetables: Integers, counts: Integers, words: Words, winner: int, level: int
) -> None:
    """For the code of each legal move at level 0, count the moves that the winner then needs."""
    state = to_state(words)
    mode, turn, pawns, stocks, horizontal, vertical = state
    for placer in range(2):
        placing = State(mode, placer, pawns, stocks, horizontal, vertical)
        for upright in range(2 if stock(state, placer) else 0):
            slots = fitting(state)[upright]
            while slots:
                wall = (VERTICAL if upright else HORIZONTAL) + lowest(slots)
                child, slots = after(placing, wall), without_lowest(slots)
                count_moves(memory, timetables, counts, to_words(child), winner, level + 1)
                _take_over(memory, timetables[level], child, winner)
                if level == 0 and placer == turn:
                    counts[wall] = _logged(memory, child, winner)
    _solve_layout(memory, timetables[level], state, winner)
    targets = nothing() if level else pawn_moves(state, maze_of(state))
    while targets:
        move, targets = lowest(targets), without_lowest(targets)
        counts[move] = _logged(memory, after(state, move), winner)
