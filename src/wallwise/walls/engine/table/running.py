"""How far each seat has to go, and who would win if nobody placed another wall.

The seats of a table share their goal, so one flood fill from it measures every route. Their routes
also run together, so that jumps decide many races: the race is played out, and not just counted.
"""

from wallwise.walls.engine.table.desk import LONGEST_RACE, Desk
from wallwise.walls.notation import PASS
from wallwise.walls.rules.bitboard import Bitboard, from_words, high_word, low_word, lowest, only
from wallwise.walls.rules.board import MAX_SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, spread
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import OUT, State, after, pawn

NEVER = 10_000
_LONGEST_JUMP = 3


@compiled
def within(desk: Desk, steps: int) -> Bitboard:
    return from_words(desk.within[steps, 0], desk.within[steps, 1])


@compiled
def route(desk: Desk, seat: int) -> Bitboard:
    return from_words(desk.routes[seat, 0], desk.routes[seat, 1])


@compiled
def wait(state: State, seat: int) -> int:
    """The turns until a seat moves."""
    return (seat - state.turn) % MAX_SEATS


@compiled
def steps_after(desk: Desk, targets: Bitboard, steps: int) -> int:
    """What is left of some steps to the goal, after the best of a pawn's moves."""
    steps = max(steps - _LONGEST_JUMP, 0)
    while not targets & within(desk, steps):
        steps += 1
    return steps


@compiled
def find_routes(desk: Desk, state: State, maze: Maze) -> None:
    reached, farthest = goal(state.mode, state.turn), 0
    while True:
        desk.within[farthest, 0], desk.within[farthest, 1] = low_word(reached), high_word(reached)
        wider = spread(maze, reached)
        if not wider ^ reached:
            break
        reached, farthest = wider, farthest + 1
    desk.farthest = farthest

    for seat in range(MAX_SEATS):
        here = passed = only(pawn(state, seat))
        steps = 0 if pawn(state, seat) == OUT else steps_after(desk, here, 0)
        for left in range(steps - 1, -1, -1):
            here = only(lowest(spread(maze, here) & within(desk, left)))
            passed |= here
        desk.steps[seat] = steps
        desk.routes[seat, 0], desk.routes[seat, 1] = low_word(passed), high_word(passed)


@compiled
def run_race(desk: Desk, state: State, maze: Maze) -> None:
    """Every pawn goes as near to the goal as it can, until one arrives."""
    for seat in range(MAX_SEATS):
        desk.left[seat] = desk.steps[seat]
        desk.arrivals[seat] = NEVER if pawn(state, seat) == OUT else wait(state, seat)
    for turn in range(LONGEST_RACE):
        desk.race_length = turn
        seat, targets, move = state.turn, pawn_moves(state, maze), PASS
        desk.arrivals[seat] += MAX_SEATS
        if targets:
            desk.left[seat] = steps_after(desk, targets, desk.left[seat])
            move = lowest(targets & within(desk, desk.left[seat]))
        if not desk.left[seat]:
            break
        state = after(state, move)
        desk.race[turn, 0], desk.race[turn, 1] = seat, pawn(state, seat)
        desk.race[turn, 2] = desk.left[seat]
    for seat in range(MAX_SEATS):
        desk.arrivals[seat] += MAX_SEATS * desk.left[seat]


@compiled
def lead_after(desk: Desk, wall: int, seat: int) -> int:
    """In turns, over the first rival to arrive, once the survey's wall of that index stands."""
    first = NEVER
    for later in range(1, MAX_SEATS):
        rival = (seat + later) % MAX_SEATS
        first = min(first, desk.arrivals[rival] + MAX_SEATS * desk.delays[wall, rival])
    return int(first - desk.arrivals[seat] - MAX_SEATS * desk.delays[wall, seat])
