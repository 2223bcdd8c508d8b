"""Pawn moves: steps, jumps, diagonals and double jumps."""

from wallwise.walls.rules.bitboard import Bitboard, nothing, only
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, spread, step
from wallwise.walls.rules.state import State, occupied, pawn


@compiled
def _ordinary_moves(maze: Maze, here: Bitboard, pawns: Bitboard, direction: int) -> Bitboard:
    """The step, the jump or the diagonals that a look in one direction offers."""
    ahead = step(maze, here, direction)
    if not ahead & pawns:
        return ahead
    behind = step(maze, ahead, direction) & ~pawns
    if behind:
        return behind
    return spread(maze, ahead) & ~pawns


@compiled
def _double_jump(maze: Maze, here: Bitboard, pawns: Bitboard, direction: int) -> Bitboard:
    """The square behind two pawns in line, if the only other way to go is backwards."""
    first = step(maze, here, direction) & pawns
    second = step(maze, first, direction) & pawns
    if not second:
        return nothing()
    backwards = direction ^ 2
    for other in range(4):
        if other != backwards and _ordinary_moves(maze, here, pawns, other):
            return nothing()
    return step(maze, second, direction) & ~pawns


@compiled
def pawn_moves(state: State, maze: Maze) -> Bitboard:
    """The squares that the pawn to move can go to."""
    here = only(pawn(state, state.turn))
    pawns = occupied(state)
    neighbours = spread(maze, here) ^ here
    if not neighbours & pawns:
        return neighbours
    targets = nothing()
    for direction in range(4):
        targets |= _ordinary_moves(maze, here, pawns, direction)
        targets |= _double_jump(maze, here, pawns, direction)
    return targets
