"""Trying a seat's walls against its rival's plan: in which order, where, and what came of each.

`seat` is always the one whose plan is on trial, and all pairs are as it sees them.
"""

from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, count, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import Integers, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, maze_of, spread, with_wall
from wallwise.walls.rules.state import State, pawn, stock
from wallwise.walls.rules.walls import fitting, loose
from wallwise.walls.solver.memory import EXITS, STOPPED, Memory
from wallwise.walls.solver.pairs import Pairs, add, add_turned, put, row
from wallwise.walls.solver.zones import guard_place, guard_routes, join

_FAR = 512
"""An entry of a queue is a wall, this bit if it lies outside the zone, and above that its gain."""
_DELAY, _DETOUR = 16, 8
"""What a step more for the seat is worth to a wall, and what one for its placer costs."""
_FAR_FOR_EACH_WALL = 6


@compiled
def _flood(maze: Maze, home: Bitboard, squares: Bitboard) -> tuple[Bitboard, int]:
    """Those of the squares that have a route, and the sum of their routes' lengths."""
    reached, steps = home, 0
    while squares & ~reached:
        wider = spread(maze, reached)
        if not wider ^ reached:
            break
        steps += count(squares & ~reached)
        reached = wider
    return squares & reached, steps


@compiled
def _sides(memory: Memory, pairs: Pairs) -> tuple[Bitboard, Bitboard]:
    """The seat's squares among the pairs, and its rival's."""
    squares = rivals = nothing()
    for square in range(memory.squares):
        if row(pairs, square):
            squares, rivals = squares | only(square), rivals | row(pairs, square)
    return squares, rivals


@compiled
def is_pass_worthwhile(memory: Memory, state: State, seat: int, slot: int, level: int) -> bool:
    """A pass is a search of its own, which pays only if enough walls lie far from the plan."""
    far = 0
    for upright in range(2):
        near = row(memory.zones[level, seat], upright) | row(memory.slot_zones[slot, seat], upright)
        far += count(fitting(state)[upright] & ~near)
    return far >= _FAR_FOR_EACH_WALL * (stock(state, 0) + stock(state, 1)) - _FAR_FOR_EACH_WALL // 2


@compiled
def queue_walls(memory: Memory, state: State, seat: int, level: int) -> int:
    """Queue the walls to try, those that gain most steps first, and return their number.

    At a quiet pair, a wall outside the zone of the pass is no better than that pass.
    """
    pairs, queue, loud = memory.on_trial[level], memory.queues[level], nothing()
    for square in range(memory.squares):
        loud |= row(pairs, square) & ~row(memory.quiet[level], square)
    maze, (squares, rivals), size = maze_of(state), _sides(memory, pairs), 0
    for upright in range(2):
        near = row(memory.zones[level + 1, seat], upright)
        slots = fitting(state)[upright] if loud else fitting(state)[upright] & near
        while slots:
            wall = (VERTICAL if upright else HORIZONTAL) + lowest(slots)
            narrower, is_far = with_wall(maze, wall), not near & only(lowest(slots))
            slots = without_lowest(slots)
            own, own_steps = _flood(narrower, goal(state.mode, seat), squares)
            other, other_steps = _flood(narrower, goal(state.mode, 1 - seat), rivals)
            if not (own and other):
                continue
            gain = _DELAY * own_steps // count(own) - _DETOUR * other_steps // count(other)
            entry, at = (2 * gain + is_far) * _FAR + wall, size
            while at and queue[at - 1] < entry:
                queue[at], at = queue[at - 1], at - 1
            queue[at], size = entry, size + 1
    return size


@compiled
def wall_of(entry: int) -> int:
    return entry & _FAR - 1


@compiled
def ask_after(memory: Memory, state: State, seat: int, level: int, entry: int) -> bool:
    """Ask the next level about the pairs where a queued wall is legal and may help, if any."""
    pairs, asked, wall = memory.on_trial[level], memory.asked[level + 1], wall_of(entry)
    squares = rivals = ~nothing()
    if not loose(state)[wall // VERTICAL] & only(wall & SQUARE_MASK):
        narrower = with_wall(maze_of(state), wall)
        squares, rivals = _sides(memory, pairs)
        squares = _flood(narrower, goal(state.mode, seat), squares)[0]
        rivals = _flood(narrower, goal(state.mode, 1 - seat), rivals)[0]
    left = nothing()
    for square in range(memory.squares):
        legal = row(pairs, square) & rivals if squares & only(square) else nothing()
        put(asked, square, legal & ~row(memory.quiet[level], square) if entry & _FAR else legal)
        left |= row(asked, square)
    return bool(left)


@compiled
def learn(memory: Memory, known: Integers, slot: int, child: State, level: int, wall: int) -> bool:
    """Keep what the next level found after a wall. True if that stopped the plan anywhere."""
    seat, zones, failed = child.turn, memory.slot_zones[slot], memory.asked[level + 1]
    join(zones[seat], memory.zones[level + 1, seat])
    for square in range(memory.squares):
        put(failed, square, row(failed, square) & ~row(memory.answer[level + 1], square))
    squares, rivals = _sides(memory, failed)
    if not squares:
        return False
    for square in range(memory.squares):
        add(known[seat, STOPPED], square, row(failed, square))
        add_turned(known[1 - seat, EXITS], square, row(failed, square))
    join(zones[1 - seat], memory.zones[level + 1, 1 - seat])
    guard_place(zones[1 - seat], child.mode, wall)
    guard_routes(zones[1 - seat], maze_of(child), squares, goal(child.mode, seat))
    guard_routes(zones[1 - seat], maze_of(child), rivals, goal(child.mode, 1 - seat))
    if level == 0 and row(failed, pawn(child, seat)) & only(pawn(child, 1 - seat)):
        memory.walls[1 - seat] = wall
    return True
