"""Keeping later rounds free of second meetings.

Whether some more rounds can be played without one is edge colouring, which is NP-hard, so this is
a search with a limit on its steps. Its order depends only on who has yet to meet and on the rounds
left. So if it finds a schedule and the first round of that is played, it finds the rest again: a
promise made in one round is kept in the next, with nothing stored.
"""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from wallwise.play.pairing.matching import Pair, cheapest, cheapest_first

# Players are numbered from 0, and each has a bit for each player that they have yet to meet.
# With an odd number of them, the number after the last stands for the bye.
Unmet = Sequence[int]

PAIRINGS_TRIED = 105  # all that eight players have
STEPS_PER_ATTEMPT = 600
ATTEMPTS_PER_PAIRING = 4
ATTEMPTS_FOR_ANY_SCHEDULE = 40


def cheapest_that_lasts(
    prices: Mapping[Pair, int], fresh: Sequence[Pair], rounds: int, players: int, rested: list[int]
) -> list[Pair]:
    """The cheapest pairing that puts off a second meeting for as many of `rounds` as can be.

    `fresh` has the pairs that have not met, and everyone's pair with the bye. If it can, the
    pairing also leaves a way to give later byes only to those who have not `rested`.
    """
    bye = players if players % 2 else None
    unmet = [0] * (players + players % 2)
    for a, b in fresh:
        unmet[a] |= 1 << b
        unmet[b] |= 1 << a
    while (safe := first_round(unmet, rounds, bye, ATTEMPTS_FOR_ANY_SCHEDULE)) is None:
        rounds -= 1
    if rounds <= 1:
        return cheapest(prices)

    def lasts(before: Unmet, pairs: list[Pair], reusable: int | None) -> bool:
        after = without(before, pairs, reusable)
        return first_round(after, rounds - 1, reusable, ATTEMPTS_PER_PAIRING) is not None

    one_bye_each = None
    if bye is not None:
        one_bye_each = without(unmet, [(player, bye) for player in rested], None)
        if first_round(one_bye_each, rounds, None, ATTEMPTS_FOR_ANY_SCHEDULE) is None:
            one_bye_each = None

    best: list[Pair] = []
    by_price = cheapest_first({pair: prices[pair] for pair in fresh}, len(unmet) // 2)
    for pairs in islice(by_price, PAIRINGS_TRIED):
        if best and not any(bye in pair and pair in best for pair in pairs):
            break  # A later round's bye is no reason to move this round's.
        if lasts(unmet, pairs, bye):
            if one_bye_each is None or lasts(one_bye_each, pairs, None):
                return pairs
            best = best or pairs
    if best:
        return best

    # No cheap pairing lasts. Closeness is given up, but a bye is a point, so its order is not.
    for turn in sorted((pair for pair in fresh if bye in pair), key=prices.__getitem__):
        if found := first_round(unmet, rounds, bye, ATTEMPTS_PER_PAIRING, [turn]):
            safe = found
            break
    return [(a, b) if (a, b) in prices else (b, a) for a, b in safe]


def without(unmet: Unmet, pairs: Iterable[Pair], reusable: int | None) -> Unmet:
    """Who has yet to meet after a round. `reusable` is the bye, if a player may have it again."""
    left = list(unmet)
    for a, b in pairs:
        if reusable not in (a, b):
            left[a] &= ~(1 << b)
            left[b] &= ~(1 << a)
    return left


def first_round(
    unmet: Unmet, rounds: int, reusable: int | None, attempts: int, given: Sequence[Pair] = ()
) -> list[Pair] | None:
    """The first round, which has the `given` pairs, of a schedule of `rounds`, if one is found."""
    # A search that starts badly stays lost for long, so many short ones beat a long one.
    for attempt in range(attempts):
        try:
            return Search(attempt, reusable).first_round(unmet, rounds, given)
        except OutOfSteps:
            continue
    return None


class OutOfSteps(Exception):
    pass


@cache
def search_order(players: int, attempt: int, rounds: int) -> list[int]:
    return random.Random(f"{attempt} {rounds}").sample(range(players), players)


class Search:
    def __init__(self, attempt: int, reusable: int | None) -> None:
        self.attempt = attempt
        self.reusable = reusable
        self.steps = 0

    def first_round(
        self, unmet: Unmet, rounds: int, given: Sequence[Pair] = ()
    ) -> list[Pair] | None:
        if rounds == 0:
            return []
        if not self.enough_opponents(unmet, rounds):
            return None
        order = search_order(len(unmet), self.attempt, rounds)
        free = [player for player in order if not any(player in pair for pair in given)]
        for rest in self.pairings(unmet, free, sum(1 << player for player in free)):
            pairs = [*given, *rest]
            if self.first_round(without(unmet, pairs, self.reusable), rounds - 1) is not None:
                return pairs
        return None

    def enough_opponents(self, unmet: Unmet, rounds: int) -> bool:
        """Two counts that rule out most hopeless searches at once."""
        byes = 0 if self.reusable is None else rounds
        players = unmet[: self.reusable]
        everyone = (1 << len(players)) - 1
        spare = [(others & everyone).bit_count() - rounds for others in players]
        byes_needed = -sum(count for count in spare if count < 0)
        if byes_needed != byes:
            return byes_needed < byes
        must_meet_all = sum(1 << player for player, count in enumerate(spare) if count <= 0)
        return all((others & must_meet_all).bit_count() <= rounds for others in players)

    def pairings(self, unmet: Unmet, free: list[int], free_bits: int) -> Iterator[list[Pair]]:
        """Every way to pair the `free` players, starting with whoever has the least choice."""
        if not free:
            yield []
            return
        self.steps += 1
        if self.steps > STEPS_PER_ATTEMPT:
            raise OutOfSteps
        a = min(free, key=lambda player: (unmet[player] & free_bits).bit_count())
        for b in free:
            if unmet[a] >> b & 1:
                rest = [player for player in free if player != a and player != b]
                for pairs in self.pairings(unmet, rest, free_bits ^ (1 << a | 1 << b)):
                    yield [(a, b), *pairs]
