"""Pairing a Swiss round."""

import random
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wallwise.play.pairing.look_ahead import cheapest_that_lasts
from wallwise.play.pairing.matching import Pair, cheapest, in_order_of_importance, neighbours
from wallwise.play.pairing.past import Past
from wallwise.play.standings import Meeting, Standing


class Cost(NamedTuple):
    """What speaks against a pair, the most important first."""

    have_met: bool = False
    turn_for_bye: int = 0
    times_met: int = 0
    squared_gap: int = 0
    uneven_first_moves: int = 0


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
    # The look ahead wants numbers from 0 that stay the same from round to round.
    entrants = [row.entrant for row in rows]
    number = {entrant: index for index, entrant in enumerate(entrants)}
    bye = len(entrants)
    random.Random(f"{seed} {round}").shuffle(rows)

    halves = {row.entrant: int(2 * row.score) for row in rows}
    by_score = sorted(halves, key=halves.__getitem__, reverse=True)
    costs: dict[Pair, Cost] = {}
    for a, b, uneven in past.seated(neighbours(by_score), entrants):
        met = past.times_met.get((a, b), 0)
        costs[number[a], number[b]] = Cost(met > 0, 0, met, (halves[a] - halves[b]) ** 2, uneven)
    if len(entrants) % 2:
        # A round without a game was a bye or was missed, and the two count alike.
        queue = sorted(rows, key=lambda row: (-past.games(row.entrant), -row.place))
        for turn, row in enumerate(queue):
            costs[number[row.entrant], bye] = Cost(turn_for_bye=turn)
    prices = in_order_of_importance(costs)

    # While everyone has half of the field yet to meet, a round can be paired (Dirac's theorem).
    if len(entrants) >= 2 * rounds:
        pairs = cheapest(prices)
    else:
        fresh = [pair for pair, cost in costs.items() if not cost.have_met]
        rested = [number[entrant] for entrant in entrants if past.games(entrant) < round - 1]
        pairs = cheapest_that_lasts(prices, fresh, rounds - round + 1, len(entrants), rested)

    place = {number[row.entrant]: row.place for row in rows}
    pairs.sort(key=lambda pair: (bye in pair, sorted(place.get(player, 0) for player in pair)))
    return [(entrants[a], None if b == bye else entrants[b]) for a, b in pairs]
