"""The five levels. Weak ones err as people do: they look less far, and overlook walls."""

from dataclasses import dataclass, replace
from threading import TIMEOUT_MAX

MAX_DEPTH = 60
MAX_NODES = 2**62


@dataclass(frozen=True)
class Strength:
    level: int
    depth: int
    """The most turns that it looks ahead."""
    nodes: int
    attention: float
    """The chance that it thinks of any one wall."""
    noise: int
    """By how much it may misjudge a move, in hundredths of a step. This also varies its games."""
    whim: int = 0
    """More noise, until the first wall is placed: counting steps, it would always open alike."""
    seconds: float | None = None
    expert: bool = False
    """With two seats: whether it has the network and exact races, or only counts steps."""


LEVELS = {
    1: Strength(1, depth=1, nodes=1_000, attention=0.12, noise=190, whim=100),
    2: Strength(2, depth=2, nodes=3_000, attention=0.45, noise=90, whim=200),
    3: Strength(3, depth=3, nodes=10_000, attention=0.85, noise=40, whim=200),
    4: Strength(4, depth=MAX_DEPTH, nodes=40_000, attention=1, noise=15, expert=True),
    5: Strength(
        5, depth=MAX_DEPTH, nodes=2_000_000, attention=1, noise=5, seconds=1.2, expert=True
    ),
}


def budget(level: int | None, seconds: float | None, nodes: int | None) -> Strength:
    """A level's strength, with the caller's limits, if any, in place of its own."""
    if level is not None and level not in LEVELS:
        raise ValueError(f"The level is a number from 1 to {max(LEVELS)}, not {level!r}.")
    if seconds is not None and not 0 < seconds < TIMEOUT_MAX:
        raise ValueError(f"The seconds must be a finite number above 0, not {seconds!r}.")
    if nodes is not None and not 1 <= nodes <= MAX_NODES:
        raise ValueError(f"The nodes must be a number from 1 to 2**62, not {nodes!r}.")
    strength = LEVELS[level or max(LEVELS)]
    if seconds is None and nodes is None:
        return strength
    return replace(strength, seconds=seconds, nodes=int(nodes or MAX_NODES))
