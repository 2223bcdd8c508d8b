"""What each wall would add to each seat's route.

Only a wall across a shortest route can add anything. A batch of those is tried in one flood fill:
each has a maze of its own, whose ranks are 16-bit numbers that lie beside those of the others.
"""

from wallwise.walls.engine.table.ambush import (
    HARM,
    LEVEL,
    follow_race,
    shuts_in,
    start_race,
)
from wallwise.walls.engine.table.batches import BATCH, Batch, any_set, batch, store
from wallwise.walls.engine.table.desk import DIGITS, RANKS, Desk
from wallwise.walls.engine.table.running import route, within
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import (
    Bitboard,
    from_words,
    low_word,
    lowest,
    nothing,
    without_lowest,
)
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.state import State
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
    up, right, home, blank = maze.up, maze.right, within(desk, 0), batch(desk.up[0]) & 0
    for rank in range(RANKS):
        store(desk.up[rank], blank | low_word(up) & _RANK)
        store(desk.right[rank], blank | low_word(right) & _RANK)
        store(desk.reached[rank], blank | low_word(home) & _RANK)
        for place in range(DIGITS):
            store(desk.digits[place, rank], blank)
        up, right, home = up >> RANKS, right >> RANKS, home >> RANKS
    for index in range(count):
        rank, file = divmod(desk.tried[index] & SQUARE_MASK, RANKS)
        if desk.tried[index] < VERTICAL:
            desk.up[rank, index] ^= 3 << file
        else:
            desk.right[rank, index] ^= 1 << file
            desk.right[rank + 1, index] ^= 1 << file


@compiled
def _flood(desk: Desk) -> None:
    blank: Batch = batch(desk.up[0]) & 0
    for step in range(1, 1 << DIGITS):
        # Each square that is still dry counts on by one, which in a Gray code changes one digit.
        digit = desk.digits[lowest(from_words(step, 0))]
        grown = from_below = blank
        for rank in range(RANKS):
            here, above = batch(desk.reached[rank]), batch(desk.reached[rank + 1])
            up, right = batch(desk.up[rank]), batch(desk.right[rank])
            wider = here | from_below | above & up | (here & right) << 1 | here >> 1 & right
            store(desk.reached[rank], wider)
            store(digit[rank], batch(digit[rank]) ^ here ^ _RANK)
            grown, from_below = grown | wider ^ here, here & up
        if not any_set(grown):
            break


@compiled
def _note_delays(desk: Desk, count: int) -> None:
    for index in range(count):
        kept, delays, shut_in = desk.wall_count, 0, 0
        for seat in range(MAX_SEATS):
            late = int(desk.late[seat, index])
            desk.shields[seat] += shuts_in(late)
            desk.delays[kept, seat] = late // MAX_SEATS
            delays, shut_in = delays + late, shut_in + shuts_in(late)
        desk.walls[kept], desk.detours[kept] = desk.tried[index], index
        desk.wall_count += (delays > 0) & (shut_in == 0)


@compiled
def _note_ambushes(desk: Desk, count: int, first: int) -> None:
    for kind in range(HARM + 1):
        level = 0 if kind == HARM else LEVEL
        for seat in range(MAX_SEATS):
            most, many = desk.outlook[kind, seat, 0], 0
            for index in range(count):
                value = int(desk.ambushes[kind, seat, index]) - level
                most, many = max(most, value), many + (value > 0)
            desk.outlook[kind, seat, 0] = most
            desk.outlook[kind, seat, 1] += many
    for kept in range(first, desk.wall_count):
        index, harm = desk.detours[kept], 0
        for seat in range(MAX_SEATS):
            harm = max(harm, int(desk.ambushes[HARM, seat, index]))
        desk.detours[kept] = harm // MAX_SEATS


@compiled
def _try(desk: Desk, state: State, maze: Maze, count: int) -> None:
    first = desk.wall_count
    _lay_out(desk, maze, count)
    _flood(desk)
    start_race(desk, state)
    _note_delays(desk, count)
    follow_race(desk, state)
    _note_ambushes(desk, count, first)


@compiled
def survey_walls(desk: Desk, state: State, maze: Maze) -> None:
    """Note on the desk each legal wall that delays somebody, and after them one of no delays."""
    desk.wall_count = count = 0
    horizontal = vertical = nothing()
    for seat in range(MAX_SEATS):
        desk.shields[seat] = 0
        for kind in range(HARM + 1):
            desk.outlook[kind, seat, 0], desk.outlook[kind, seat, 1] = -LEVEL, 0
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
