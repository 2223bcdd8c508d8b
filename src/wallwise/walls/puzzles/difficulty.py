"""How hard a puzzle is: the lowest skill that finds the move, and how deep the point lies."""

from collections.abc import Collection

from wallwise.walls.engine import best_move
from wallwise.walls.position import Position

TRIED_SKILLS = range(1, 17)
SEEDS = range(3)


def lowest_skill(position: Position, wins: Collection[str]) -> int:
    """The first that plays a winner in most of its tries, or the one after the last."""
    for skill in TRIED_SKILLS:
        found = sum(best_move(position, skill=skill, seed=seed) in wins for seed in SEEDS)
        if 2 * found > len(SEEDS):
            return skill
    return TRIED_SKILLS.stop
