"""An event's standings, as a function of its results. Entrants are known by their numbers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wallwise.play.seat import Millis

EARLY_MOVES = 6
"""A win by resignation or time in fewer moves is early."""
ARENA_DRAW, ARENA_WIN, ARENA_WIN_IN_A_ROW = 1, 2, 4
ARENA_ROW = 2
"""The wins in a row after which each further one counts double."""


class Meeting(NamedTuple):
    round: int
    first: int
    """Who moves first."""
    second: int | None
    """None for a bye."""
    winner: int | None = None
    finished: bool = True
    early: bool = False

    @property
    def entrants(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


class Solve(NamedTuple):
    entrant: int
    over_par: int
    after_ms: Millis


class Standing(NamedTuple):
    entrant: int
    place: int
    score: float
    tie_breaks: tuple[float, float]
    played: int


def swiss(entrants: Iterable[int], meetings: Sequence[Meeting]) -> list[Standing]:
    """Best first. The meetings may name others, who count as opponents and take no place."""
    opponents, wins = _opponents_and_wins(meetings)
    scores: defaultdict[int, float] = defaultdict(float, wins)
    for meeting in meetings:
        if meeting.second is None:
            scores[meeting.first] += 1
        elif meeting.finished and meeting.winner is None:
            scores[meeting.first] += 0.5
            scores[meeting.second] += 0.5

    def standing(entrant: int) -> Standing:
        met = opponents[entrant]
        tie_breaks = (sum(scores[other] for other in met), wins[entrant])
        return Standing(entrant, 0, scores[entrant], tie_breaks, len(met))

    return _placed(map(standing, entrants), lambda first, second: (-first, -second))


def arena(entrants: Iterable[int], meetings: Sequence[Meeting]) -> list[Standing]:
    """The meetings are in the order in which they began."""
    opponents, wins = _opponents_and_wins(meetings)
    scores = _arena_scores(meetings)

    def standing(entrant: int) -> Standing:
        played = len(opponents[entrant])
        return Standing(entrant, 0, scores[entrant], (wins[entrant], played), played)

    return _placed(map(standing, entrants), lambda won, played: (-won, played))


def race(entrants: Iterable[int], solves: Iterable[Solve]) -> list[Standing]:
    by_entrant: defaultdict[int, list[Solve]] = defaultdict(list)
    for solve in solves:
        by_entrant[solve.entrant].append(solve)

    def standing(entrant: int) -> Standing:
        own = by_entrant[entrant]
        last = max((solve.after_ms for solve in own), default=0)
        over_par = sum(solve.over_par for solve in own)
        return Standing(entrant, 0, len(own), (over_par, last), len(own))

    return _placed(map(standing, entrants), lambda over_par, last: (over_par, last))


def _opponents_and_wins(
    meetings: Iterable[Meeting],
) -> tuple[defaultdict[int, list[int]], Counter[int]]:
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    wins: Counter[int] = Counter()
    for meeting in meetings:
        if meeting.finished and meeting.second is not None:
            opponents[meeting.first].append(meeting.second)
            opponents[meeting.second].append(meeting.first)
            if meeting.winner is not None:
                wins[meeting.winner] += 1
    return opponents, wins


def _arena_scores(meetings: Iterable[Meeting]) -> Counter[int]:
    scores: Counter[int] = Counter()
    rows: Counter[int] = Counter()
    beaten_early: set[tuple[int, int]] = set()
    for _, first, second, winner, finished, early in meetings:
        if not finished or second is None:
            continue
        if winner is None:
            scores.update({first: ARENA_DRAW, second: ARENA_DRAW})
            rows[first] = rows[second] = 0
            continue
        loser = second if winner == first else first
        rows[loser] = 0
        if not early:
            scores[winner] += ARENA_WIN_IN_A_ROW if rows[winner] >= ARENA_ROW else ARENA_WIN
            rows[winner] += 1
        elif (winner, loser) not in beaten_early:
            scores[winner] += ARENA_WIN
            beaten_early.add((winner, loser))
    return scores


def _placed(
    standings: Iterable[Standing], tie_order: Callable[[float, float], tuple[float, float]]
) -> list[Standing]:
    """Those who are level share a place, and keep the order in which they came."""

    def order(standing: Standing) -> tuple[float, ...]:
        return -standing.score, *tie_order(*standing.tie_breaks)

    places: dict[tuple[float, ...], int] = {}
    return [
        standing._replace(place=places.setdefault(order(standing), place))
        for place, standing in enumerate(sorted(standings, key=order), 1)
    ]
