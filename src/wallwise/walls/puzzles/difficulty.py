"""How hard a puzzle is: the lowest skill that finds the move, and how deep the point lies."""

from collections.abc import Collection, Sequence

from wallwise.walls.engine import best_move
from wallwise.walls.position import Position
from wallwise.walls.puzzles.puzzle import DIFFICULTIES

TRIED_SKILLS = range(4, 18)
MAJORITY = 4
"""A skill has seven tries, since the weak ones notice a wall only by chance."""


def measure(position: Position, wins: Collection[str], solution: Sequence[str]) -> int | None:
    """One for each skill that misses the move, and one for each ply that follows it.

    None if they all miss it: then nobody could be expected to find it.
    """
    for missed, skill in enumerate(TRIED_SKILLS):
        if _mostly_finds(position, wins, skill):
            return min(max(missed + len(solution) - 1, DIFFICULTIES[0]), DIFFICULTIES[-1])
    return None


def _mostly_finds(position: Position, wins: Collection[str], skill: int) -> bool:
    hits = misses = 0
    while max(hits, misses) < MAJORITY:
        is_hit = best_move(position, skill=skill, seed=100 * skill + hits + misses) in wins
        hits, misses = hits + is_hit, misses + (not is_hit)
    return hits == MAJORITY
