"""How moves are spelled, and the codes that stand for them in compiled code.

A square's code counts along the ranks from a1: `rank * width + file`. A move's code is its kind
plus the code of its square, so a pawn move's code is that of its target.
"""

import re
from functools import cache
from string import ascii_lowercase

from wallwise.walls.errors import MalformedMove
from wallwise.walls.modes import ALL_MODES, Mode

SQUARE_MASK = 127
PAWN, HORIZONTAL, VERTICAL, PASS = 0, 128, 256, 384
MOVE_CODES = PASS + 1

_MOVE = re.compile(r"[a-z][0-9]{1,2}[hv]?|pass")
_OUT = re.compile(r"out([0-9])", re.IGNORECASE)
_PREFIXED_WALL = re.compile(r"([hv])([a-z][0-9]{1,2})")


def normal_form(text: str) -> str:
    """The one spelling of a move that Wallwise writes: `HE4` is `e4h`."""
    move = text.strip().lower()
    if _MOVE.fullmatch(move):
        return move
    if prefixed := _PREFIXED_WALL.fullmatch(move):
        return prefixed[2] + prefixed[1]
    raise MalformedMove.of(text)


def is_wall(move: str) -> bool:
    """Whether a move in normal form places a wall."""
    return move.endswith(("h", "v"))


def out_entry(seat: int) -> str:
    return f"out{seat}"


def seat_going_out(entry: str) -> int | None:
    """The seat that an entry such as `out2` names, or None for any other entry."""
    out = _OUT.fullmatch(entry)
    return int(out[1]) if out else None


def square_code(mode: Mode, name: str) -> int:
    return (int(name[1:]) - 1) * mode.width + ascii_lowercase.index(name[0])


@cache
def move_codes(mode: str) -> dict[str, int]:
    """The code of every move that lies on this mode's board."""
    width, height = ALL_MODES[mode].width, ALL_MODES[mode].height
    codes = {"pass": PASS}
    for rank in range(height):
        for file in range(width):
            name, square = f"{ascii_lowercase[file]}{rank + 1}", rank * width + file
            codes[name] = PAWN + square
            if rank < height - 1 and file < width - 1:
                codes[name + "h"] = HORIZONTAL + square
                codes[name + "v"] = VERTICAL + square
    return codes


@cache
def move_names(mode: str) -> tuple[str, ...]:
    """Each code's move, or "" for a code that is off this mode's board."""
    names = {code: name for name, code in move_codes(mode).items()}
    return tuple(names.get(code, "") for code in range(MOVE_CODES))
