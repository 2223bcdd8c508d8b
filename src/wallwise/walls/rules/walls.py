"""Which walls may be placed.

Nearly every wall is settled for the whole board at once, by shifts. Only a wall that could close
a loop and also cuts a pawn's shortest route needs a flood fill of its own.
"""

from typing import NamedTuple

from wallwise.walls.notation import HORIZONTAL, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import SEATS, WIDTH, goal, slots
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import NO_ROUTE, Maze, distance, shortest_route, with_wall
from wallwise.walls.rules.state import OUT, State, pawn, stock


class Walls(NamedTuple):
    horizontal: Bitboard
    vertical: Bitboard


@compiled
def covered(state: State) -> Walls:
    """The walls that would overlap one on the board."""
    h, v, width = state.horizontal, state.vertical, WIDTH[state.mode]
    return Walls(h | h << 1 | h >> 1, v | v << width | v >> width)


@compiled
def fitting(state: State) -> Walls:
    """The walls that lie on the board, and neither overlap nor cross another."""
    board, overlapping = slots(state.mode), covered(state)
    return Walls(
        board & ~(overlapping.horizontal | state.vertical),
        board & ~(overlapping.vertical | state.horizontal),
    )


@compiled
def _at_least_two(a: Bitboard, b: Bitboard, c: Bitboard) -> Bitboard:
    return a & b | a & c | b & c


@compiled
def loose(state: State) -> Walls:
    """The walls that cannot close a loop: of their middle and ends, at most one meets anything.

    Here a slot stands for the point at its wall's middle. Points on the edge are never clear.
    """
    width, taken = WIDTH[state.mode], covered(state)
    clear = slots(state.mode) & ~(taken.horizontal | taken.vertical)
    return Walls(
        _at_least_two(clear << 1, clear, clear >> 1),
        _at_least_two(clear << width, clear, clear >> width),
    )


@compiled
def shut_in(state: State, maze: Maze) -> int:
    """The seats that have no route through this maze, one bit each."""
    seats = 0
    for seat in range(SEATS[state.mode]):
        square = pawn(state, seat)
        if square != OUT and distance(maze, square, goal(state.mode, seat)) == NO_ROUTE:
            seats |= 1 << seat
    return seats


@compiled
def _sealing(maze: Maze, kind: int, suspects: Bitboard, square: int, home: Bitboard) -> Bitboard:
    """Those of the suspect walls that leave no route from a square to its goal."""
    guilty = nothing()
    while suspects:
        slot = lowest(suspects)
        if distance(with_wall(maze, kind + slot), square, home) == NO_ROUTE:
            guilty |= only(slot)
        suspects = without_lowest(suspects)
    return guilty


@compiled
def legal_walls(state: State, maze: Maze) -> Walls:
    """The walls that the seat to move may place."""
    if stock(state, state.turn) == 0:
        return Walls(nothing(), nothing())
    horizontal, vertical = fitting(state)
    harmless = loose(state)
    for seat in range(SEATS[state.mode]):
        tight = Walls(horizontal & ~harmless.horizontal, vertical & ~harmless.vertical)
        square, home = pawn(state, seat), goal(state.mode, seat)
        if square != OUT and tight.horizontal | tight.vertical:
            route = shortest_route(maze, square, home)
            cutting = Walls(tight.horizontal & route.horizontal, tight.vertical & route.vertical)
            horizontal ^= _sealing(maze, HORIZONTAL, cutting.horizontal, square, home)
            vertical ^= _sealing(maze, VERTICAL, cutting.vertical, square, home)
    return Walls(horizontal, vertical)
