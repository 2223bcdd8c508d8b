"""Which moves deserve a search: a network rates the pawn moves and the walls that delay somebody.

It has learnt from self-play which of them the search ends up choosing.
"""

from wallwise.walls.engine.table.batches import store_each
from wallwise.walls.engine.table.chances import from_centre, scaled
from wallwise.walls.engine.table.desk import Desk
from wallwise.walls.engine.table.layers import ROWS, layer, rating
from wallwise.walls.engine.table.running import lead_after, steps_after, wait
from wallwise.walls.notation import SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, spread
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import State, occupied, pawn, stock
from wallwise.walls.rules.walls import loose

_NO_STEP, _NO_WALL = (0.0,) * 4, (0.0,) * 12


@compiled
def _step_features(desk: Desk, state: State, maze: Maze, target: int) -> tuple[float, ...]:
    square, steps = pawn(state, state.turn), desk.steps[state.turn]
    gain = steps - steps_after(desk, only(target), steps)
    beside = spread(maze, only(target)) & occupied(state) & ~only(square)
    return (
        1.0,
        1.0 * gain,
        1.0 if beside else 0.0,
        scaled(from_centre(target) - from_centre(square), 2, 2),
    )


@compiled
def _wall_features(
    desk: Desk, state: State, maze: Maze, wall: int, rival: int
) -> tuple[float, ...]:
    mover, delays, slot = state.turn, desk.delays[wall], desk.walls[wall] & SQUARE_MASK
    around = only(slot) | only(slot) << 1
    around |= around << maze.width
    harm = hit = close = 0.0
    for later in range(1, MAX_SEATS):
        seat = (mover + later) % MAX_SEATS
        threat = desk.chances[seat] / max(1 - desk.chances[mover], 1e-6) * (delays[seat] > 0)
        harm, hit = harm + threat * scaled(delays[seat], 12, 4), hit + threat
        close += threat if around & only(pawn(state, seat)) else 0.0
    harmless = loose(state).horizontal if desk.walls[wall] < VERTICAL else loose(state).vertical
    lead = lead_after(desk, wall, mover)
    return (
        1.0,
        scaled(delays[mover], 12, 3),
        scaled(delays[rival], 12, 4),
        1.0 * (delays[rival] > 0),
        harm,
        hit,
        close,
        scaled(lead - lead_after(desk, desk.wall_count, mover), 32, 12),
        1.0 * (lead > 0),
        scaled(desk.detours[wall], 24, 8),
        scaled(from_centre(slot) + from_centre(slot + maze.width + 1), 20, 8),
        0.0 if harmless & only(slot) else 1.0,
    )


@compiled
def describe_moves(desk: Desk, state: State, maze: Maze) -> int:
    """List an evaluated state's moves and their features, pawn moves first, and count them."""
    mover, rival, walls_between = state.turn, (state.turn + 1) % MAX_SEATS, 0
    for seat in range(MAX_SEATS):
        if seat != mover and desk.arrivals[seat] < desk.arrivals[rival]:
            rival = seat
    for later in range(1, wait(state, rival)):
        walls_between += stock(state, (mover + later) % MAX_SEATS)
    situation = (
        2.0 * desk.chances[mover],
        2.0 * desk.chances[rival],
        2 / (desk.steps[rival] + 1),
        1.0 * (desk.steps[rival] == 1 and not walls_between),
        scaled(walls_between, 3, 3),
        scaled(stock(state, mover), 10, 4),
        scaled(lead_after(desk, desk.wall_count, mover), 32, 16),
        scaled(desk.steps[mover], 30, 12),
    )

    targets, count = pawn_moves(state, maze), 0
    while targets:
        desk.moves[count] = lowest(targets)
        step = _step_features(desk, state, maze, lowest(targets))
        store_each(desk.move_features[count], step + _NO_WALL + situation)
        targets, count = without_lowest(targets), count + 1
    for wall in range(desk.wall_count if stock(state, mover) else 0):
        desk.moves[count] = desk.walls[wall]
        effects = _wall_features(desk, state, maze, wall, rival)
        store_each(desk.move_features[count], _NO_STEP + effects + situation)
        count += 1
    return count


@compiled
def rate_moves(desk: Desk, state: State, maze: Maze) -> int:
    """The same, with their ratings."""
    count = describe_moves(desk, state, maze)
    for first in range(0, count, ROWS):
        layer(desk.move_features, first, desk.move_inward, desk.hidden[0])
        for row in range(ROWS):
            desk.ratings[first + row] = rating(desk.hidden[0, row], desk.move_outward)
    return count
