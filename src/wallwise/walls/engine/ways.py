"""All of a pawn's shortest routes at once, and the walls that would cut them."""

from typing import NamedTuple

from wallwise.walls.rules.bitboard import (
    Bitboard,
    from_words,
    high_word,
    low_word,
    only,
    without_lowest,
)
from wallwise.walls.rules.board import Integers, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import NO_ROUTE, Maze, spread
from wallwise.walls.rules.state import State, pawn
from wallwise.walls.rules.walls import Walls


class Ways(NamedTuple):
    """Its bitboards are words, so that one search can hand it to the next."""

    length: int
    low: int
    high: int
    narrow_low: int
    narrow_high: int


@compiled
def ways_of(layers: Integers, state: State, maze: Maze, seat: int) -> Ways:
    """The length is NO_ROUTE for a pawn that is shut in. `layers` is scratch space."""
    front, reached, length = only(pawn(state, seat)), goal(state.mode, seat), 0
    while not reached & front:
        layers[length, 0], layers[length, 1] = low_word(reached), high_word(reached)
        wider = spread(maze, reached)
        if not wider ^ reached:
            return Ways(NO_ROUTE, 0, 0, 0, 0)
        reached = wider
        length += 1
    on = alone = front
    for layer in range(length - 1, -1, -1):
        front = spread(maze, front) & from_words(layers[layer, 0], layers[layer, 1])
        on |= front
        if not without_lowest(front):
            alone |= front
    return Ways(length, low_word(on), high_word(on), low_word(alone), high_word(alone))


@compiled
def squares(ways: Ways) -> Bitboard:
    """Those on any of the routes."""
    return from_words(ways.low, ways.high)


@compiled
def cutting_some(ways: Ways, maze: Maze) -> Walls:
    """No other wall changes the ways."""
    return _between(squares(ways), maze)


@compiled
def cutting_all(ways: Ways, maze: Maze) -> Walls:
    """The walls across a step that every route takes, so that they surely delay the pawn."""
    return _between(from_words(ways.narrow_low, ways.narrow_high), maze)


@compiled
def _between(on: Bitboard, maze: Maze) -> Walls:
    upright, sideways = on & on >> maze.width & maze.up, on & on >> 1 & maze.right
    return Walls(upright | upright >> 1, sideways | sideways >> maze.width)
