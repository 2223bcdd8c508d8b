"""How good a position looks without searching it, in hundredths of a step.

Each seat has a cost: the time that it needs to reach its goal, less the worth of its stock. The
hero's score is how far its own cost lies below that of its rivals, above all the leading one.
"""

import numpy as np

from wallwise.walls.rules.board import SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import distance, maze_of
from wallwise.walls.rules.state import OUT, State, pawn, stock

STEP = 100
WIN = 30_000
"""A win scores this, less the plies that it takes."""
PROVEN = WIN - 1_000
INFINITE = WIN + 1

STOCK_WORTH = np.cumsum([0, 240, 200, 180, 160, 150, 140, 130, 120, 110, 100, 90, 80, 70, 60, 50])
"""By the size of a stock. The last walls are the dearest: they keep the rivals careful."""
UNSTOPPABLE = 8 * STEP
"""For leading the race when no rival has a wall. It is not proof, since jumps can turn a race."""
URGENCY = 4
"""For each step that the hero has left, so that an even trade of steps is worth making."""


@compiled
def evaluate(state: State, hero: int) -> int:
    """The hero's score in an unfinished state."""
    maze, seats = maze_of(state), SEATS[state.mode]
    own_cost = rivals = rivals_cost = all_walls = leader = 0
    best_rival_cost = first_arrival = INFINITE
    for wait in range(seats):
        seat = state.turn + wait - (seats if state.turn + wait >= seats else 0)
        if pawn(state, seat) == OUT:
            continue
        steps = distance(maze, pawn(state, seat), goal(state.mode, seat))
        arrival = STEP * steps + STEP * wait // seats
        if arrival < first_arrival:
            first_arrival, leader = arrival, seat
        all_walls += stock(state, seat)
        cost = arrival - STOCK_WORTH[stock(state, seat)]
        if seat == hero:
            own_cost = cost + URGENCY * steps
        else:
            rivals += 1
            rivals_cost += cost
            best_rival_cost = min(best_rival_cost, cost)

    score = best_rival_cost - own_cost
    if rivals > 1:
        score += (rivals_cost // rivals - best_rival_cost) // 2
    if all_walls == stock(state, leader):
        score += UNSTOPPABLE if leader == hero else -UNSTOPPABLE
    return score
