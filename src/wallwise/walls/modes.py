"""The modes, as data. No rule branches on a mode's name."""

from dataclasses import dataclass
from string import ascii_lowercase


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
