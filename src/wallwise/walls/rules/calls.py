"""The compiled rules as Python calls them. Each takes a state's `Words` as its last arguments."""

from wallwise.walls.notation import PASS
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import Integers, goal
from wallwise.walls.rules.jit import entry_point
from wallwise.walls.rules.maze import distance, maze_of, spread, with_wall
from wallwise.walls.rules.moves import LEGAL, judge, list_moves
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import NOBODY, Words, after, pawn, stock, to_state, to_words, winner
from wallwise.walls.rules.walls import shut_in

quick = entry_point(nogil=False)


@quick
def play(move: int, *words: int) -> tuple[int, Words]:
    """The verdict on a move and, if that is LEGAL, the state after it."""
    state = to_state(words)
    verdict = judge(state, move)
    return verdict, to_words(after(state, move) if verdict == LEGAL else state)


@quick
def legal_moves(moves: Integers, *words: int) -> int:
    return list_moves(to_state(words), moves)


@quick
def only_pawn_moves(*words: int) -> int:
    """The legal moves of a seat without walls, one byte each and counted from 1. Otherwise 0.

    This spares the commonest positions of long games the cost of an array.
    """
    state = to_state(words)
    if stock(state, state.turn) or winner(state) != NOBODY:
        return 0
    packed, targets = 0, pawn_moves(state, maze_of(state))
    while targets:
        packed = packed << 8 | lowest(targets) + 1
        targets = without_lowest(targets)
    return packed


@quick
def find_winner(*words: int) -> int:
    return winner(to_state(words))


@quick
def seats_shut_in(wall: int, *words: int) -> int:
    """The seats without a route, one bit each, once this wall is placed. PASS places none."""
    state = to_state(words)
    maze = maze_of(state)
    return shut_in(state, maze if wall == PASS else with_wall(maze, wall))


@quick
def steps_left(seat: int, *words: int) -> int:
    """The length of a shortest route for a seat that is still in the game."""
    state = to_state(words)
    return distance(maze_of(state), pawn(state, seat), goal(state.mode, seat))


@quick
def route(squares: Integers, seat: int, *words: int) -> int:
    """Write a shortest route into `squares`, from the pawn to its goal, and return its length."""
    state = to_state(words)
    maze, home = maze_of(state), goal(state.mode, seat)
    squares[0] = here = pawn(state, seat)
    steps = distance(maze, here, home)
    for taken in range(1, steps + 1):
        neighbours = spread(maze, only(here))
        while distance(maze, lowest(neighbours), home) != steps - taken:
            neighbours = without_lowest(neighbours)
        squares[taken] = here = lowest(neighbours)
    return steps + 1
