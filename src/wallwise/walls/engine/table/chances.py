"""Every seat's winning chance, without searching.

Each seat is described by its place in the race, its stock, and how open its route is to walls. One
network rates any seat from its own features and those of the others, in turn order, and a softmax
turns the ratings into chances. The weights come from self-play.
"""

from math import exp

from wallwise.walls.engine.table.ambush import BEST_GIFT, BEST_OWN, HARM, WORST
from wallwise.walls.engine.table.batches import store_each
from wallwise.walls.engine.table.desk import FEATURES, RANKS, Desk
from wallwise.walls.engine.table.layers import layer, rating
from wallwise.walls.engine.table.running import (
    NEVER,
    find_routes,
    lead_after,
    route,
    run_race,
    steps_after,
    wait,
    within,
)
from wallwise.walls.engine.table.survey import across, survey_walls
from wallwise.walls.rules.bitboard import count, nothing, only
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, spread
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import OUT, State, pawn, stock
from wallwise.walls.rules.walls import fitting, loose

PLAYING, STEPS, STOCK = 0, 1, 13
"""The places of some features."""
_ABSENT = (0.0,) * FEATURES


@compiled
def scaled(value: int, limit: int, unit: int) -> float:
    return max(-limit, min(value, limit)) * (1 / unit)


@compiled
def from_centre(square: int) -> int:
    rank, file = divmod(square, RANKS)
    return abs(rank - RANKS // 2) + abs(file - RANKS // 2)


@compiled
def _race_features(desk: Desk, state: State, maze: Maze, seat: int) -> tuple[float, ...]:
    steps, lead, further = desk.steps[seat], NEVER, 0
    for rival in range(MAX_SEATS):
        if rival != seat and pawn(state, rival) != OUT:
            gap = desk.steps[rival] - steps
            lead = min(lead, gap * MAX_SEATS + wait(state, rival) - wait(state, seat))
            further += gap
    mode, _, pawns, stocks, horizontal, vertical = state
    targets = pawn_moves(State(mode, seat, pawns, stocks, horizontal, vertical), maze)
    left = steps_after(desk, targets, steps) if targets else steps
    lead_with_jumps = lead_after(desk, desk.wall_count, seat)
    return (
        1.0,
        scaled(steps, 40, 12),
        2 / (steps + 1),
        1.0 * (left == 0),
        scaled(wait(state, seat), 3, 3),
        1.0 * (seat == state.turn),
        scaled(lead, 24, 12),
        1.0 * (lead > 0),
        scaled(lead_with_jumps, 48, 16),
        scaled(lead_with_jumps, 6, 4),
        1.0 * (lead_with_jumps > 0),
        scaled(further, 45, 18),
        1.0 * (steps - 1 - left),
    )


@compiled
def _wall_features(desk: Desk, state: State, seat: int) -> tuple[float, ...]:
    """What one wall can do to a seat, and for it."""
    own, in_time = stock(state, seat), 0
    for later in range(1, MAX_SEATS):
        rival = (seat + later) % MAX_SEATS
        turns = desk.steps[seat] - 1 + (wait(state, rival) < wait(state, seat))
        in_time += min(stock(state, rival), turns) * (pawn(state, rival) != OUT)

    lead = worst_lead = best_lead = lead_after(desk, desk.wall_count, seat)
    worst = weak_spots = traps = to_next = to_opposite = to_last = 0
    for wall in range(desk.wall_count):
        new_lead, delay = lead_after(desk, wall, seat), desk.delays[wall, seat]
        worst_lead, best_lead = min(worst_lead, new_lead), max(best_lead, new_lead)
        worst, weak_spots, traps = max(worst, delay), weak_spots + (delay > 0), traps + (delay > 3)
        to_next = max(to_next, delay - desk.delays[wall, (seat + 1) % MAX_SEATS])
        to_opposite = max(to_opposite, delay - desk.delays[wall, (seat + 2) % MAX_SEATS])
        to_last = max(to_last, delay - desk.delays[wall, (seat + 3) % MAX_SEATS])
    open_to_walls = in_time > 0
    worst_lead, best_lead = worst_lead if open_to_walls else lead, best_lead if own else lead
    return (
        scaled(own, 10, 4),
        1.0 * (own > 0),
        1.0 * (own > 1),
        2 / (in_time + 2),
        scaled(worst * open_to_walls, 24, 8),
        scaled(worst * open_to_walls, 4, 3),
        scaled(weak_spots * open_to_walls, 16, 6),
        1.0 * (worst * open_to_walls == 0),
        scaled(worst_lead, 48, 16),
        1.0 * (worst_lead > 0),
        scaled(best_lead, 48, 16),
        1.0 * (best_lead > 0),
        scaled(to_next * open_to_walls, 16, 6),
        scaled(to_opposite * open_to_walls, 16, 6),
        scaled(to_last * open_to_walls, 16, 6),
        scaled(max(desk.outlook[HARM, seat, 0], 0), 120, 32),
        scaled(traps * open_to_walls, 8, 4),
        scaled(desk.shields[seat], 12, 5),
    )


@compiled
def _maze_features(desk: Desk, state: State, maze: Maze, seat: int) -> tuple[float, ...]:
    cutting, harmless = across(maze, route(desk, seat), fitting(state)), loose(state)
    closing = count(cutting.horizontal & ~harmless.horizontal)
    closing += count(cutting.vertical & ~harmless.vertical)
    others = nothing()
    for later in range(1, MAX_SEATS):
        others |= route(desk, (seat + later) % MAX_SEATS)
    square, steps = pawn(state, seat), desk.steps[seat]
    return (
        scaled(count(cutting.horizontal) + count(cutting.vertical), 30, 12),
        scaled(closing, 12, 5),
        scaled(from_centre(square), 10, 6),
        scaled(count(route(desk, seat) & ~others), 20, 8),
        scaled(count(spread(maze, only(square)) & within(desk, steps - 1)) - 1, 1, 1),
        scaled(count(within(desk, steps)), 121, 80),
        scaled(count(within(desk, 1)) - 2, 3, 4),
        scaled(count(within(desk, min(4, desk.farthest))), 41, 40),
        scaled(desk.farthest, 50, 40),
    )


@compiled
def _ambush_features(desk: Desk, seat: int) -> tuple[float, ...]:
    """What one wall can do at its best moment, and who gains if the leader is stopped."""
    lead = lead_after(desk, desk.wall_count, seat)
    own = max(lead, desk.outlook[BEST_OWN, seat, 0])
    gift = max(lead, desk.outlook[BEST_GIFT, seat, 0])
    worst = min(lead, -desk.outlook[WORST, seat, 0])
    leads, in_front = lead, int(lead > 0)
    for wall in range(desk.wall_count):
        new_lead = lead_after(desk, wall, seat)
        leads, in_front = leads + new_lead, in_front + (new_lead > 0)
    ahead = 0
    for rival in range(MAX_SEATS):
        ahead += desk.arrivals[rival] < desk.arrivals[seat]
    return (
        scaled(own, 48, 16),
        scaled(own, 6, 4),
        1.0 * (own > 0),
        scaled(gift, 48, 16),
        1.0 * (gift > 0),
        scaled(worst, 48, 16),
        scaled(worst, 6, 4),
        1.0 * (worst > 0),
        scaled(desk.outlook[BEST_OWN, seat, 1], 8, 4) * (lead < 0),
        scaled(desk.outlook[BEST_GIFT, seat, 1], 8, 4) * (lead < 0),
        scaled(desk.outlook[WORST, seat, 1], 16, 6) * (lead > 0),
        scaled(desk.outlook[HARM, seat, 1], 30, 10),
        2 / (desk.outlook[HARM, seat, 1] + 2),
        scaled(leads // (desk.wall_count + 1), 48, 16),
        in_front / (desk.wall_count + 1),
        1.0 * (ahead == 1),
    )


@compiled
def _describe(desk: Desk, state: State, maze: Maze) -> None:
    """Write an unfinished state's routes and walls on the desk, and its features, each near 1."""
    find_routes(desk, state, maze)
    run_race(desk, state, maze)
    survey_walls(desk, state, maze)
    for seat in range(MAX_SEATS):
        features = _ABSENT
        if pawn(state, seat) != OUT:
            in_general = _race_features(desk, state, maze, seat) + _wall_features(desk, state, seat)
            features = (
                in_general + _maze_features(desk, state, maze, seat) + _ambush_features(desk, seat)
            )
        for later in range(MAX_SEATS):
            store_each(desk.features[(seat - later) % MAX_SEATS, later * FEATURES :], features)


@compiled
def evaluate(desk: Desk, state: State, maze: Maze) -> None:
    """Describe a state, and write its chances on the desk too."""
    _describe(desk, state, maze)
    layer(desk.features, 0, desk.seat_inward, desk.hidden[0])
    layer(desk.hidden[0], 0, desk.seat_middle, desk.hidden[1])
    total = 0.0
    for seat in range(MAX_SEATS):
        odds = exp(rating(desk.hidden[1, seat], desk.seat_outward))
        desk.chances[seat] = odds * desk.features[seat, PLAYING]
        total += desk.chances[seat]
    for seat in range(MAX_SEATS):
        desk.chances[seat] /= total
