"""When two puzzles count as one: they have the same answer among the same walls nearby.

So neither a mirror, nor a pawn one step further on, nor a wall far away makes a new puzzle.
"""

from collections.abc import Iterable
from hashlib import sha256

from wallwise.walls.notation import is_wall, square_code
from wallwise.walls.position import Position

NEARBY = 4
"""In half squares, along the rank and the file."""

Place = tuple[int, int, str]
"""The middle of a square or a wall, in half squares from that of the board, and `h` or `v`."""


def twin_key(position: Position, wins: Iterable[str]) -> str:
    answers = [_place(position, move) for move in wins]
    walls = [_place(position, wall) for wall in position.walls]
    nearby = [wall for wall in walls if any(_is_near(wall, answer) for answer in answers)]
    # The player's goal is put on top, so the seat makes no difference either.
    up = 1 if _place(position, position.mode.goals[position.turn][0])[1] > 0 else -1
    images = (
        [sorted((side * x, up * y, kind) for x, y, kind in places) for places in (answers, nearby)]
        for side in (1, -1)
    )
    return sha256(f"{position.mode.name} {min(images)}".encode()).hexdigest()[:12]


def _place(position: Position, move: str) -> Place:
    mode, square = position.mode, move[:-1] if is_wall(move) else move
    rank, file = divmod(square_code(mode, square), mode.width)
    corner = is_wall(move) + 1
    return 2 * file + corner - mode.width, 2 * rank + corner - mode.height, move[len(square) :]


def _is_near(one: Place, other: Place) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= NEARBY
