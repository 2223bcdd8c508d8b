"""What makes a position a puzzle, as the solver proves it. The cheapest questions come first."""

from itertools import filterfalse

from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position, steps
from wallwise.walls.solver import verdict_of, winning_moves

MOST_WINS = 3
LEAST_STEPS = 4
"""Even with a jump, the goal is then three moves away."""
BRIEF_SHARE = 20
"""Of the budget, for each question that nearly all positions fail."""


def proved_wins(position: Position, nodes: int) -> tuple[str, ...]:
    """Every winning move of a puzzle. Empty if it is none, or if the budget cannot tell."""
    seat = position.turn
    own, brief = steps(position, seat), max(nodes // BRIEF_SHARE, 1)
    if own < LEAST_STEPS or verdict_of(position, brief) != "win":
        return ()
    for after in map(position.play, filterfalse(is_wall, position.legal_moves())):
        if steps(after, seat) < own and verdict_of(after, brief) in ("loss", "unknown"):
            return ()
    wins = winning_moves(position, nodes, most=MOST_WINS + 1) or []
    return tuple(wins) if len(wins) <= MOST_WINS else ()
