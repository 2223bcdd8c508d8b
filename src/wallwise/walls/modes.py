"""The modes, as data. No rule branches on a mode's name."""

from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase

SIDES = range(3, 12)
"""How wide, and how tall, a board for a duel may be."""
MOST_WALLS = 15


@dataclass(frozen=True)
class Mode:
    name: str
    width: int
    height: int
    starts: tuple[str, ...]
    """Each seat's first square, in turn order."""
    goals: tuple[tuple[str, ...], ...]
    """The squares on which each seat wins."""
    stocks: tuple[int, ...]
    """The walls that each seat may start with, the default first."""

    @property
    def seats(self) -> int:
        return len(self.starts)


def _rank(number: int, width: int) -> tuple[str, ...]:
    return tuple(f"{file}{number}" for file in ascii_lowercase[:width])


MODES: dict[str, Mode] = {
    mode.name: mode
    for mode in (
        Mode("duel", 9, 9, ("e1", "e9"), (_rank(9, width=9), _rank(1, width=9)), (10,)),
        Mode("race", 9, 13, ("c1", "g1"), (_rank(13, width=9),) * 2, (15, 10)),
        Mode("four", 11, 11, ("f1", "a6", "f11", "k6"), (("f6",),) * 4, (7,)),
    )
}


def _duel(width: int, height: int) -> Mode:
    file, usual = ascii_lowercase[(width - 1) // 2], width * height // 8
    return Mode(
        f"duel-{width}x{height}",
        width,
        height,
        (f"{file}1", f"{file}{height}"),
        (_rank(height, width), _rank(1, width)),
        (usual, *range(usual), *range(usual + 1, MOST_WALLS + 1)),
    )


ALL_MODES: dict[str, Mode] = MODES | {
    mode.name: mode for mode in (_duel(*size) for size in product(SIDES, SIDES) if size != (9, 9))
}
"""`MODES`, and then the duel on each board of another size."""


def mode_named(name: str) -> Mode | None:
    return ALL_MODES.get("duel" if name == "duel-9x9" else name)
