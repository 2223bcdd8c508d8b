"""A proof's zone: the walls that could spoil it. It holds with any others added to the board.

Such walls only take moves from the rival. They cut no step of the seat's own, give the rival no
diagonal in place of a jump, and leave the seat's own walls legal. A zone is kept as two rows.
"""

from wallwise.walls.notation import SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, shortest_route
from wallwise.walls.rules.state import State
from wallwise.walls.rules.walls import covered
from wallwise.walls.solver.pairs import add, row

DRAWN = SQUARE_MASK
"""This is no board's square. In a zone's first row, it says that the proof counts on a draw."""


@compiled
def join(zone: Integers, other: Integers) -> None:
    add(zone, 0, row(other, 0))
    add(zone, 1, row(other, 1))


@compiled
def guard_step(zone: Integers, maze: Maze, one: int, other: int) -> None:
    """Add the walls between two neighbouring squares."""
    lower = only(min(one, other))
    if abs(one - other) == 1:
        add(zone, 1, lower | lower >> maze.width)
    else:
        add(zone, 0, lower | lower >> 1)


@compiled
def guard_routes(zone: Integers, maze: Maze, squares: Bitboard, home: Bitboard) -> None:
    """Add the walls across one route from each of the squares."""
    while squares:
        route = shortest_route(maze, lowest(squares), home)
        add(zone, 0, route.horizontal)
        add(zone, 1, route.vertical)
        squares = without_lowest(squares)


@compiled
def guard_place(zone: Integers, mode: int, wall: int) -> None:
    """Add the walls that would overlap or cross this one."""
    slot = only(wall & SQUARE_MASK)
    horizontal, vertical = (slot, nothing()) if wall < VERTICAL else (nothing(), slot)
    overlapping = covered(State(mode, 0, 0, 0, horizontal, vertical))
    add(zone, 0, overlapping.horizontal | slot)
    add(zone, 1, overlapping.vertical | slot)
