"""Where the walls let a pawn go: single steps, distances and shortest routes.

A flood fill moves a whole set of squares one step in every direction with four shifts, so its
cost is the length of the route and not the size of the board. Pawns do not block routes.
"""

from typing import NamedTuple

from wallwise.walls.notation import SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, nothing, only
from wallwise.walls.rules.board import WIDTH, before_right_edge, below_top_edge
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.state import State

UP, RIGHT, DOWN, LEFT = range(4)
NO_ROUTE = -1


class Maze(NamedTuple):
    width: int
    up: Bitboard
    """The squares that are open to the square above."""
    right: Bitboard
    """The squares that are open to the square on their right."""


class Route(NamedTuple):
    length: int
    horizontal: Bitboard
    """The horizontal walls that would cut it."""
    vertical: Bitboard


@compiled
def maze_of(state: State) -> Maze:
    width = WIDTH[state.mode]
    up = below_top_edge(state.mode) & ~(state.horizontal | state.horizontal << 1)
    right = before_right_edge(state.mode) & ~(state.vertical | state.vertical << width)
    return Maze(width, up, right)


@compiled
def with_wall(maze: Maze, wall: int) -> Maze:
    width, up, right = maze
    slot = only(wall & SQUARE_MASK)
    if wall < VERTICAL:
        return Maze(width, up & ~(slot | slot << 1), right)
    return Maze(width, up, right & ~(slot | slot << width))


@compiled
def step(maze: Maze, squares: Bitboard, direction: int) -> Bitboard:
    """The squares moved one step, without those that a wall or the edge stops."""
    if direction == UP:
        return (squares & maze.up) << maze.width
    if direction == RIGHT:
        return (squares & maze.right) << 1
    if direction == DOWN:
        return squares >> maze.width & maze.up
    return squares >> 1 & maze.right


@compiled
def spread(maze: Maze, squares: Bitboard) -> Bitboard:
    """The squares, and all that lie one step from them."""
    upright = step(maze, squares, UP) | step(maze, squares, DOWN)
    return squares | upright | step(maze, squares, RIGHT) | step(maze, squares, LEFT)


@compiled
def distance(maze: Maze, square: int, goal: Bitboard) -> int:
    """The steps from a square to the goal, or NO_ROUTE."""
    reached, steps = only(square), 0
    while not reached & goal:
        wider = spread(maze, reached)
        if not wider ^ reached:
            return NO_ROUTE
        reached = wider
        steps += 1
    return steps


@compiled
def shortest_route(maze: Maze, square: int, goal: Bitboard) -> Route:
    """One shortest route from a square that has one."""
    # Flood back from the goal, noting for each square which way leads nearer.
    here, reached, length = only(square), goal, 0
    leads_up = leads_down = leads_right = nothing()
    while not reached & here:
        leads_up |= step(maze, reached, DOWN) & ~reached
        leads_down |= step(maze, reached, UP) & ~reached
        leads_right |= step(maze, reached, LEFT) & ~reached
        reached = spread(maze, reached)
        length += 1

    # Follow those signs, noting the lower or left square of each step.
    upright = sideways = nothing()
    for _ in range(length):
        if here & leads_up:
            upright |= here
            here = here << maze.width
        elif here & leads_down:
            here = here >> maze.width
            upright |= here
        elif here & leads_right:
            sideways |= here
            here = here << 1
        else:
            here = here >> 1
            sideways |= here
    return Route(length, upright | upright >> 1, sideways | sideways >> maze.width)
