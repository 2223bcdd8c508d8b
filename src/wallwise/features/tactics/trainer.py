"""A player's level, and the puzzle that suits it."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from hashlib import sha256

from wallwise.features.tactics.store import Attempt, Entry
from wallwise.walls.puzzles import DIFFICULTIES, Puzzle, shipped

RISE, FALL = 1, 2
"""So a level settles where two first tries in three succeed."""
REACH = 3
"""Solving a puzzle that is easier by more than this says nothing, nor does failing a harder one."""


def entry_of(puzzle: Puzzle) -> Entry:
    """Its id rests on the position alone, so a link holds on every site and in every release."""
    puzzle_id = sha256(str(puzzle.position).encode()).hexdigest()[:12]
    return Entry(puzzle_id, puzzle.key, puzzle.difficulty)


@cache
def shipped_by_id() -> dict[str, tuple[Entry, Puzzle]]:
    return {(entry := entry_of(puzzle)).id: (entry, puzzle) for puzzle in shipped()}


def level_after(attempts: Iterable[Attempt]) -> int:
    """On the scale of the difficulties. Dailies are not chosen for the player, and do not count."""
    level = DIFFICULTIES[0]
    counted = (one for one in attempts if one.counted_at is not None and not one.entry.day)
    for attempt in sorted(counted, key=lambda one: one.counted_at or 0):
        above = attempt.entry.difficulty - level
        if attempt.at_first_try and above >= -REACH:
            level = min(level + RISE, DIFFICULTIES[-1])
        elif not attempt.at_first_try and above <= REACH:
            level = max(level - FALL, DIFFICULTIES[0])
    return level


def choose(
    pool: Iterable[Entry], attempts: Sequence[Attempt], last_resort: Collection[str], seed: str
) -> Entry | None:
    """The one whose first try is under way, or else an unseen one nearest to the player's level.

    Asking again gives the same, so a reload dodges nothing. `last_resort` holds keys.
    """
    for attempt in attempts:
        if attempt.counted_at is None and not attempt.entry.day:
            return attempt.entry
    level, seen = level_after(attempts), {attempt.entry.key for attempt in attempts}

    def unsuited(entry: Entry) -> tuple[bool, int, bytes]:
        lot = sha256(f"{seed} {entry.id}".encode()).digest()
        return entry.key in last_resort, abs(entry.difficulty - level), lot

    return min((entry for entry in pool if entry.key not in seen), key=unsuited, default=None)
