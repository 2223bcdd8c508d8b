"""Every seat's winning chance, without searching.

Each seat is described by a few features: its place in the race, the stocks, and how open its
route is to walls. One small network turns any seat's features into a rating, and a softmax turns
the ratings into chances. The weights come from self-play.
"""

from math import exp

from wallwise.walls.engine.table.desk import FEATURES, HIDDEN, Desk
from wallwise.walls.engine.table.survey import route_lengths, share, survey_walls
from wallwise.walls.rules.bitboard import Bitboard, only
from wallwise.walls.rules.board import MAX_SEATS, SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, spread
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import OUT, State, occupied, pawn, stock

_FAR = 1_000


@compiled
def steps_from(maze: Maze, squares: Bitboard, home: Bitboard) -> int:
    """The steps to the goal from the nearest of some squares, which must have a route."""
    steps = 0
    while not squares & home:
        squares = spread(maze, squares)
        steps += 1
    return steps


@compiled
def _jump_gain(state: State, maze: Maze, seat: int, steps: int) -> int:
    """The steps that a seat would save by a jump if it were to move. Negative if it is blocked."""
    here = only(pawn(state, seat))
    if not spread(maze, here) & occupied(state) & ~here:
        return 0
    mode, _, pawns, stocks, horizontal, vertical = state
    targets = pawn_moves(State(mode, seat, pawns, stocks, horizontal, vertical), maze)
    return steps - 1 - steps_from(maze, targets, goal(mode, seat)) if targets else -1


@compiled
def _describe(desk: Desk, state: State, maze: Maze, lengths: int, seat: int) -> None:
    """Write one seat's features, each scaled to about 1."""
    seats, steps = SEATS[state.mode], share(lengths, seat)
    wait = (seat - state.turn) % seats
    lead = _FAR  # in turns, over the first rival to arrive
    rivals = rival_steps = rival_walls = largest_stock = walls_in_time = 0
    for rival in range(seats):
        if rival != seat and pawn(state, rival) != OUT:
            rival_wait, walls = (rival - state.turn) % seats, stock(state, rival)
            lead = min(lead, (share(lengths, rival) - steps) * seats + rival_wait - wait)
            rivals += 1
            rival_steps += share(lengths, rival)
            rival_walls += walls
            largest_stock = max(largest_stock, walls)
            walls_in_time += min(walls, steps - 1 + (rival_wait < wait))

    worst_delay = weak_spots = 0
    for index in range(desk.wall_count if walls_in_time else 0):
        delay = share(desk.delays[index], seat)
        worst_delay = max(worst_delay, delay)
        weak_spots += delay > 0

    features = (
        min(steps, 30) / 8,
        2 / (steps + 1),
        wait / 3,
        max(-24, min(lead, 24)) / 12,
        1.0 if lead > 0 else 0.0,
        max(-12.0, min(rival_steps / rivals - steps, 12.0)) / 6,
        float(_jump_gain(state, maze, seat, steps)),
        stock(state, seat) / 4,
        1.0 if stock(state, seat) else 0.0,
        rival_walls / 10,
        largest_stock / 4,
        2 / (walls_in_time + 2),
        min(worst_delay, 16) / 5,
        min(weak_spots, 16) / 6,
        0.0 if worst_delay else 1.0,
        (MAX_SEATS - 1 - rivals) / 2,
    )
    for index in range(FEATURES):
        desk.features[seat, index] = features[index]


@compiled
def _rating(desk: Desk, seat: int) -> float:
    for unit in range(HIDDEN):
        desk.hidden[unit] = desk.bias[unit]
    for index in range(FEATURES):
        feature = desk.features[seat, index]
        for unit in range(HIDDEN):
            desk.hidden[unit] += feature * desk.inward[index, unit]
    rating = 0.0
    for unit in range(HIDDEN):
        rating += max(desk.hidden[unit], 0) * desk.outward[unit]
    return rating


@compiled
def evaluate(desk: Desk, state: State, maze: Maze) -> int:
    """Write an unfinished state's chances and walls on the desk, and return its route lengths."""
    lengths = route_lengths(state, maze)
    survey_walls(desk, state, maze, lengths)
    total = 0.0
    for seat in range(MAX_SEATS):
        desk.chances[seat] = 0
        if seat < SEATS[state.mode] and pawn(state, seat) != OUT:
            _describe(desk, state, maze, lengths, seat)
            desk.chances[seat] = exp(max(-60.0, min(_rating(desk, seat), 60.0)))
            total += desk.chances[seat]
    for seat in range(MAX_SEATS):
        desk.chances[seat] /= total
    return lengths
