"""How far each seat has to go, and what each wall would add to that.

The seats of a table share their goal, so one flood fill from it measures every route. Lengths
travel as one integer with a byte a seat. A wall shortens no route, so subtracting the integer
before it from the one after it gives all the delays at once.
"""

from wallwise.walls.engine.table.desk import Desk
from wallwise.walls.notation import HORIZONTAL, VERTICAL
from wallwise.walls.rules.bitboard import lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import NO_ROUTE, Maze, shortest_route, spread, with_wall
from wallwise.walls.rules.state import OUT, State, occupied, pawn
from wallwise.walls.rules.walls import fitting


@compiled
def share(packed: int, seat: int) -> int:
    """One seat's byte."""
    return packed >> 8 * seat & 255


@compiled
def route_lengths(state: State, maze: Maze) -> int:
    """Every seat's steps to the goal, or NO_ROUTE if any pawn is shut in."""
    reached, waiting = goal(state.mode, state.turn), occupied(state) & ~only(OUT)
    lengths = steps = 0
    while waiting:
        wider = spread(maze, reached)
        if not wider ^ reached:
            return NO_ROUTE
        reached = wider
        steps += 1
        found = reached & waiting
        if found:
            waiting ^= found
            for seat in range(SEATS[state.mode]):
                if only(pawn(state, seat)) & found:
                    lengths |= steps << 8 * seat
    return lengths


@compiled
def survey_walls(desk: Desk, state: State, maze: Maze, lengths: int) -> None:
    """Note on the desk each legal wall that delays somebody."""
    desk.wall_count = 0
    if not state.stocks:
        return
    horizontal = vertical = nothing()
    for seat in range(SEATS[state.mode]):
        if pawn(state, seat) != OUT:
            route = shortest_route(maze, pawn(state, seat), goal(state.mode, seat))
            horizontal |= route.horizontal
            vertical |= route.vertical
    fit = fitting(state)
    for kind, slots in (
        (HORIZONTAL, horizontal & fit.horizontal),
        (VERTICAL, vertical & fit.vertical),
    ):
        while slots:
            wall = kind + lowest(slots)
            longer = route_lengths(state, with_wall(maze, wall))
            if longer > lengths:
                desk.walls[desk.wall_count] = wall
                desk.delays[desk.wall_count] = longer - lengths
                desk.wall_count += 1
            slots = without_lowest(slots)
