"""What the network sees of a two-seat position: a few dozen rows out of `FEATURES`.

It sees the board as the seat to move does, with that seat's goal at the top. A wall's row, and
the row of the mover's pawn, is the move's code in that view. The other rows follow.
"""

import numpy as np

from wallwise.walls.modes import Mode
from wallwise.walls.notation import HORIZONTAL, PASS, SQUARE_MASK, move_codes
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.board import NUMBERED_MODES
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import DOWN, LEFT, RIGHT, UP, Maze, step
from wallwise.walls.rules.state import State, pawn, stock

LONGEST, WIDEST_LEAD, STOCKS, EXITS = 31, 12, 16, 16
LEADS = 2 * WIDEST_LEAD + 1

OTHER_PAWN = PASS
OWN_STEPS = OTHER_PAWN + SQUARE_MASK + 1
OTHER_STEPS = OWN_STEPS + LONGEST + 1
OWN_STOCK = OTHER_STEPS + LONGEST + 1
OTHER_STOCK = OWN_STOCK + STOCKS
OWN_EXITS = OTHER_STOCK + STOCKS
OTHER_EXITS = OWN_EXITS + EXITS
LEAD = OTHER_EXITS + EXITS
"""The lead in steps, once for each combination of who has no walls left."""
FEATURES = LEAD + 4 * LEADS


def _heads_down(mode: Mode, seat: int) -> bool:
    return move_codes(mode.name)[mode.goals[seat][0]] < mode.width


def _in_view(mode: Mode, seat: int, code: int) -> int:
    rank, file = divmod(code & SQUARE_MASK, mode.width)
    top = mode.height - (1 if code < HORIZONTAL else 2)
    flipped = (code & ~SQUARE_MASK) + (top - rank) * mode.width + file
    return flipped if _heads_down(mode, seat) else code


VIEW = np.array(
    [
        [[_in_view(mode, seat, code) for code in range(PASS)] for seat in range(2)]
        for mode in NUMBERED_MODES
    ]
)
_AHEAD = np.array(
    [[DOWN if _heads_down(mode, seat) else UP for seat in range(2)] for mode in NUMBERED_MODES]
)


@compiled
def _exits(maze: Maze, square: int, ahead: int) -> int:
    """One bit each, from the lowest: ahead, behind, left, right."""
    here = only(square)
    along = (1 if step(maze, here, ahead) else 0) + (2 if step(maze, here, ahead ^ 2) else 0)
    return along + (4 if step(maze, here, LEFT) else 0) + (8 if step(maze, here, RIGHT) else 0)


@compiled
def changing_rows(
    state: State, maze: Maze, own_steps: int, other_steps: int
) -> tuple[int, int, int, int, int, int, int, int, int]:
    """The rows of all but the walls on the board."""
    mode, seat = state.mode, state.turn
    own, other = pawn(state, seat), pawn(state, 1 - seat)
    own_stock, other_stock = stock(state, seat), stock(state, 1 - seat)
    lead = max(-WIDEST_LEAD, min(WIDEST_LEAD, other_steps - own_steps)) + WIDEST_LEAD
    return (
        VIEW[mode, seat, own],
        OTHER_PAWN + VIEW[mode, seat, other],
        OWN_STEPS + min(own_steps, LONGEST),
        OTHER_STEPS + min(other_steps, LONGEST),
        OWN_STOCK + own_stock,
        OTHER_STOCK + other_stock,
        OWN_EXITS + _exits(maze, own, _AHEAD[mode, seat]),
        OTHER_EXITS + _exits(maze, other, _AHEAD[mode, seat]),
        LEAD + LEADS * ((own_stock == 0) + 2 * (other_stock == 0)) + lead,
    )
