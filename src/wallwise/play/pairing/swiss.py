"""Pairing a Swiss round."""

import random
from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from wallwise.play.pairing.look_ahead import Unmet, first_round, without
from wallwise.play.pairing.matching import (
    Pair,
    cheapest,
    cheapest_first,
    in_order_of_importance,
    neighbours,
)
from wallwise.play.pairing.past import Past
from wallwise.play.standings import Meeting, Standing

# Every pairing of eight players.
PAIRINGS_TRIED = 105
ATTEMPTS_PER_PAIRING = 8
ATTEMPTS_FOR_ANY_SCHEDULE = 40


def rounds_to_meet(players: int) -> int:
    """The rounds in which everyone meets everyone once."""
    return 0 if players < 2 else players - 1 + players % 2


def swiss_round(
    standings: Sequence[Standing],
    available: Collection[int],
    meetings: Sequence[Meeting],
    round: int,
    rounds: int,
    seed: int,
) -> list[tuple[int, int | None]]:
    """The games of `round` as (first mover, second), the top game first, then (player, None) for
    the bye. `seed` draws the lots between players who are level."""
    past = Past(meetings)
    rows = sorted((row for row in standings if row.entrant in available), key=lambda r: r.entrant)
    # From here on, a player is an index into `entrants`, and the index after the last is the bye.
    entrants = [row.entrant for row in rows]
    seat = {entrant: index for index, entrant in enumerate(entrants)}
    bye = len(entrants) if len(entrants) % 2 else None
    random.Random(f"{seed} {round}").shuffle(rows)

    halves = {row.entrant: int(2 * row.score) for row in rows}
    by_score = sorted(halves, key=halves.__getitem__, reverse=True)
    costs: dict[Pair, tuple[int, ...]] = {}
    for a, b, uneven in past.seated(neighbours(by_score), entrants):
        met = past.times_met.get((a, b), 0)
        costs[seat[a], seat[b]] = (met > 0, 0, met, (halves[a] - halves[b]) ** 2, uneven)
    if bye is not None:
        # A round without a game was a bye or was missed, and the two count alike.
        queue = sorted(rows, key=lambda row: (-past.games(row.entrant), -row.place))
        costs |= {(seat[row.entrant], bye): (0, turn, 0, 0, 0) for turn, row in enumerate(queue)}
    prices = in_order_of_importance(costs)

    unmet = [0] * (len(entrants) + len(entrants) % 2)
    for (a, b), (has_met, *_) in costs.items():
        if not has_met:
            unmet[a] |= 1 << b
            unmet[b] |= 1 << a
    # Who can still meet half of the field can always be paired (Dirac's theorem).
    if len(entrants) >= 2 * rounds or len(entrants) < 2:
        pairs = cheapest(prices)
    else:
        rested = [seat[entrant] for entrant in entrants if past.games(entrant) < round - 1]
        pairs = looking_ahead(prices, unmet, rounds - round + 1, bye, rested)

    place = {seat[row.entrant]: row.place for row in rows}
    pairs.sort(key=lambda pair: (bye in pair, sorted(place.get(one, 0) for one in pair)))
    return [(entrants[a], None if b == bye else entrants[b]) for a, b in pairs]


def looking_ahead(
    prices: Mapping[Pair, int], unmet: Unmet, rounds: int, bye: int | None, rested: list[int]
) -> list[Pair]:
    """The cheapest pairing that puts off a second meeting for as many of `rounds` as can be."""
    while (safe := first_round(unmet, rounds, bye, ATTEMPTS_FOR_ANY_SCHEDULE)) is None:
        rounds -= 1
    if rounds <= 1:
        return cheapest(prices)

    fresh = {(a, b): price for (a, b), price in prices.items() if unmet[a] >> b & 1}
    one_bye_each = unmet if bye is None else without(unmet, [(one, bye) for one in rested], None)
    spare_byes = bye is not None and (
        first_round(one_bye_each, rounds, None, ATTEMPTS_FOR_ANY_SCHEDULE) is not None
    )

    def goes_on(graph: Unmet, pairs: list[Pair], reusable: int | None) -> bool:
        after = without(graph, pairs, reusable)
        return first_round(after, rounds - 1, reusable, ATTEMPTS_PER_PAIRING) is not None

    best = None
    for pairs in islice(cheapest_first(fresh, len(unmet) // 2), PAIRINGS_TRIED):
        if best and not any(bye in pair and pair in best for pair in pairs):
            break
        if goes_on(unmet, pairs, bye):
            if not spare_byes or goes_on(one_bye_each, pairs, None):
                return pairs
            best = best or pairs
    return best or [pair if pair in prices else (pair[1], pair[0]) for pair in safe]
