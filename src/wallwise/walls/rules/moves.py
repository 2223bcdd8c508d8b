"""A whole turn: every legal move, and the cause of each refusal."""

from wallwise.walls.notation import HORIZONTAL, PASS, PAWN, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, count, lowest, only, without_lowest
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import maze_of, with_wall
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import NOBODY, State, stock, winner
from wallwise.walls.rules.walls import covered, fitting, legal_walls, shut_in

MAX_MOVES = 208
"""Room for the most walls and pawn moves that any position offers."""

CAUSES = (
    "",
    "game_over",
    "unreachable",
    "cannot_pass",
    "no_walls_left",
    "overlap",
    "crossing",
    "shuts_in",
)
LEGAL, GAME_OVER, UNREACHABLE, CANNOT_PASS, NO_WALLS_LEFT, OVERLAP, CROSSING, SHUTS_IN = range(8)


@compiled
def _append(moves: Integers, size: int, kind: int, squares: Bitboard) -> int:
    while squares:
        moves[size] = kind + lowest(squares)
        size += 1
        squares = without_lowest(squares)
    return size


@compiled
def list_moves(state: State, moves: Integers) -> int:
    """Write the legal moves into `moves`, pawn moves first, and return their number."""
    if winner(state) != NOBODY:
        return 0
    maze = maze_of(state)
    walls = legal_walls(state, maze)
    size = _append(moves, 0, PAWN, pawn_moves(state, maze))
    size = _append(moves, size, HORIZONTAL, walls.horizontal)
    size = _append(moves, size, VERTICAL, walls.vertical)
    if size == 0:
        moves[0] = PASS
        return 1
    return size


@compiled
def count_actions(state: State) -> int:
    """How many pawn moves and walls an unfinished state offers. With none, the seat passes."""
    maze = maze_of(state)
    walls = legal_walls(state, maze)
    return count(pawn_moves(state, maze)) + count(walls.horizontal) + count(walls.vertical)


@compiled
def judge(state: State, move: int) -> int:
    """LEGAL, or why a move that lies on the board is not."""
    if winner(state) != NOBODY:
        return GAME_OVER
    if move == PASS:
        return CANNOT_PASS if count_actions(state) else LEGAL
    maze, square = maze_of(state), only(move & SQUARE_MASK)
    if move < HORIZONTAL:
        return LEGAL if square & pawn_moves(state, maze) else UNREACHABLE
    if stock(state, state.turn) == 0:
        return NO_WALLS_LEFT
    orientation = 0 if move < VERTICAL else 1
    if square & covered(state)[orientation]:
        return OVERLAP
    if not square & fitting(state)[orientation]:
        return CROSSING
    return SHUTS_IN if shut_in(state, with_wall(maze, move)) else LEGAL
