"""What each wall would add to each seat's route.

Only a wall across a shortest route can add anything. A batch of those is tried in one flood fill:
each has a maze of its own, whose ranks are 16-bit numbers that lie beside those of the others.
"""

from wallwise.walls.engine.table.batches import (
    BATCH,
    Batch,
    any_set,
    batch,
    larger,
    ones_where,
    store,
)
from wallwise.walls.engine.table.desk import RANKS, Desk
from wallwise.walls.engine.table.running import route, within
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, low_word, lowest, nothing, without_lowest
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.state import OUT, State, pawn
from wallwise.walls.rules.walls import Walls, fitting

_RANK = (1 << RANKS) - 1


@compiled
def across(maze: Maze, squares: Bitboard, walls: Walls) -> Walls:
    """Those of the walls that would cut a route over these squares."""
    upright = squares & squares >> maze.width & maze.up
    sideways = squares & squares >> 1 & maze.right
    return Walls(
        (upright | upright >> 1) & walls.horizontal,
        (sideways | sideways >> maze.width) & walls.vertical,
    )


@compiled
def _lay_out(desk: Desk, maze: Maze, count: int) -> None:
    up, right, home, blank = maze.up, maze.right, within(desk, 0), batch(desk.gaps) & 0
    for rank in range(RANKS):
        store(desk.up[rank], blank | low_word(up) & _RANK)
        store(desk.right[rank], blank | low_word(right) & _RANK)
        store(desk.reached[rank], blank | low_word(home) & _RANK)
        store(desk.around[rank], blank)
        up, right, home = up >> RANKS, right >> RANKS, home >> RANKS
    for index in range(count):
        rank, file = divmod(desk.tried[index] & SQUARE_MASK, RANKS)
        desk.around[rank, index] = desk.around[rank + 1, index] = 3 << file
        if desk.tried[index] < VERTICAL:
            desk.up[rank, index] ^= 3 << file
        else:
            desk.right[rank, index] ^= 1 << file
            desk.right[rank + 1, index] ^= 1 << file


@compiled
def _flood(desk: Desk, state: State) -> None:
    blank: Batch = batch(desk.gaps) & 0
    for seat in range(MAX_SEATS):
        store(desk.lengths[seat], blank)
    since_touched = gaps = blank
    while True:
        for seat in range(MAX_SEATS):
            rank, file = divmod(pawn(state, seat), RANKS)
            waiting = batch(desk.reached[rank]) >> file & 1 ^ 1
            store(desk.lengths[seat], batch(desk.lengths[seat]) + waiting)

        grown = touched = from_below = blank
        for rank in range(RANKS):
            here, above = batch(desk.reached[rank]), batch(desk.reached[rank + 1])
            up, right = batch(desk.up[rank]), batch(desk.right[rank])
            wider = here | from_below | above & up | (here & right) << 1 | here >> 1 & right
            store(desk.reached[rank], wider)
            grown = grown | wider ^ here
            touched = touched | (wider ^ here) & batch(desk.around[rank])
            from_below = here & up
        if not any_set(grown):
            break
        # The steps between the first and the last square around the wall.
        gaps = larger(gaps, since_touched * ones_where(touched))
        since_touched = since_touched + ones_where(since_touched | touched)
    store(desk.gaps, gaps)


@compiled
def _try(desk: Desk, state: State, maze: Maze, count: int) -> None:
    _lay_out(desk, maze, count)
    _flood(desk, state)
    for index in range(count):
        kept, delays, shuts_in = desk.wall_count, 0, 0
        for seat in range(MAX_SEATS):
            rank, file = divmod(pawn(state, seat), RANKS)
            playing = pawn(state, seat) != OUT
            cut_off = playing * (1 - (int(desk.reached[rank, index]) >> file & 1))
            delay = playing * (int(desk.lengths[seat, index]) - desk.steps[seat])
            desk.shields[seat] += cut_off
            desk.delays[kept, seat] = delay
            delays, shuts_in = delays + delay, shuts_in + cut_off
        desk.walls[kept], desk.detours[kept] = desk.tried[index], desk.gaps[index]
        desk.wall_count += (delays > 0) & (shuts_in == 0)


@compiled
def survey_walls(desk: Desk, state: State, maze: Maze) -> None:
    """Note on the desk each legal wall that delays somebody, and after them one of no delays."""
    desk.wall_count = count = 0
    horizontal = vertical = nothing()
    for seat in range(MAX_SEATS):
        desk.shields[seat] = 0
        if state.stocks:
            cutting = across(maze, route(desk, seat), fitting(state))
            horizontal, vertical = horizontal | cutting.horizontal, vertical | cutting.vertical
    while horizontal | vertical:
        if horizontal:
            desk.tried[count] = HORIZONTAL + lowest(horizontal)
            horizontal = without_lowest(horizontal)
        else:
            desk.tried[count] = VERTICAL + lowest(vertical)
            vertical = without_lowest(vertical)
        count += 1
        if count == BATCH or not horizontal | vertical:
            _try(desk, state, maze, count)
            count = 0
    for seat in range(MAX_SEATS):
        desk.delays[desk.wall_count, seat] = 0
