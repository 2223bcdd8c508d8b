"""Pairing in an arena: whoever is free, now."""

from collections.abc import Mapping, Sequence

from wallwise.play.pairing.matching import Pair, cheapest, in_order_of_importance, neighbours
from wallwise.play.pairing.past import Past
from wallwise.play.standings import Meeting, Standing

WAIT_FOR_ANOTHER_MS = 30_000


def arena_pairs(
    standings: Sequence[Standing],
    waited_ms: Mapping[int, int],
    meetings: Sequence[Meeting],
    others_playing: bool,
) -> list[Pair]:
    """The games to start, each as (first mover, second). `waited_ms` has the free entrants."""
    past = Past(meetings)
    score = {row.entrant: round(row.score) for row in standings if row.entrant in waited_ms}
    may_meet_again = len(score) == 2 and (
        not others_playing or max(waited_ms.values()) >= WAIT_FOR_ANOTHER_MS
    )
    turn = {ms: index for index, ms in enumerate(sorted(set(waited_ms.values()), reverse=True))}
    costs = {
        (a, b): (turn[waited_ms[a]] + turn[waited_ms[b]], (score[a] - score[b]) ** 2, uneven)
        for a, b, uneven in past.seated(neighbours(list(score)), score)
        if may_meet_again or (past.last_opponent.get(a) != b and past.last_opponent.get(b) != a)
    }
    return cheapest(in_order_of_importance(costs))
