"""Can some more rounds be played with no second meeting?

That is edge colouring, which is NP-hard, so this is a search with a limit on its steps. Its order
depends only on who has yet to meet and on the rounds left. So if it finds a schedule and the first
round of that is played, it finds the rest again: a promise made in one round is kept in the next,
with nothing stored.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from wallwise.play.pairing.matching import Pair

# For each seat, a bit for each seat that it has yet to meet. With an odd number of players, the
# last seat is the bye.
Unmet = Sequence[int]

STEPS_PER_ATTEMPT = 600


class OutOfSteps(Exception):
    pass


def without(unmet: Unmet, pairs: Iterable[Pair], reusable: int | None) -> Unmet:
    """Who has yet to meet after a round. The seat `reusable` can be met again."""
    left = list(unmet)
    for a, b in pairs:
        if reusable not in (a, b):
            left[a] &= ~(1 << b)
            left[b] &= ~(1 << a)
    return left


def first_round(
    unmet: Unmet, rounds: int, reusable: int | None, attempts: int
) -> list[Pair] | None:
    """The first round of a schedule of `rounds` rounds, if one is found."""
    # A search that starts badly stays lost for long, so many short ones beat a long one.
    for attempt in range(attempts):
        try:
            return Search(attempt, reusable).first_round(unmet, rounds)
        except OutOfSteps:
            continue
    return None


@cache
def shuffled_seats(seats: int, attempt: int, rounds: int) -> list[int]:
    return random.Random(f"{attempt} {rounds}").sample(range(seats), seats)


class Search:
    def __init__(self, attempt: int, reusable: int | None) -> None:
        self.attempt = attempt
        self.reusable = reusable
        self.steps = 0

    def first_round(self, unmet: Unmet, rounds: int) -> list[Pair] | None:
        if rounds == 0:
            return []
        if not self.enough_opponents(unmet, rounds):
            return None
        order = shuffled_seats(len(unmet), self.attempt, rounds)
        for pairs in self.pairings(unmet, order, (1 << len(unmet)) - 1):
            if self.first_round(without(unmet, pairs, self.reusable), rounds - 1) is not None:
                return pairs
        return None

    def enough_opponents(self, unmet: Unmet, rounds: int) -> bool:
        if self.reusable is None:
            return all(others.bit_count() >= rounds for others in unmet)
        opponents = (others.bit_count() - 1 for others in unmet[: self.reusable])
        byes_needed = sum(max(0, rounds - count) for count in opponents)
        return byes_needed <= rounds

    def pairings(self, unmet: Unmet, seats: list[int], free: int) -> Iterator[list[Pair]]:
        """Every way to pair `seats`, whose bits are `free`."""
        if not seats:
            yield []
            return
        self.steps += 1
        if self.steps > STEPS_PER_ATTEMPT:
            raise OutOfSteps
        a = min(seats, key=lambda seat: (unmet[seat] & free).bit_count())
        for b in seats:
            if unmet[a] >> b & 1:
                rest = [seat for seat in seats if seat != a and seat != b]
                for pairs in self.pairings(unmet, rest, free ^ (1 << a | 1 << b)):
                    yield [(a, b), *pairs]
