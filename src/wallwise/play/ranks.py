"""The seven ranks."""

from bisect import bisect_right
from typing import NamedTuple

from wallwise.words import trc


class Rank(NamedTuple):
    name: str
    points: int


RANKS = (
    Rank(trc("rank", "Rookie"), 0),
    Rank(trc("rank", "Student"), 100),
    Rank(trc("rank", "Strategist"), 500),
    Rank(trc("rank", "Wall Master"), 1_500),
    Rank(trc("rank", "Pro"), 4_000),
    Rank(trc("rank", "Legend"), 10_000),
    Rank(trc("rank", "GOAT 🐐"), 20_000),
)
_THRESHOLDS = [rank.points for rank in RANKS]


def tier(points: int) -> int:
    return bisect_right(_THRESHOLDS, points) - 1


def rank_of(points: int) -> Rank:
    return RANKS[tier(points)]


def next_rank(points: int) -> Rank | None:
    return next((rank for rank in RANKS if rank.points > points), None)
