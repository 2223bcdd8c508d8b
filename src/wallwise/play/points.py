"""What a ranked game scores, and why."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from wallwise.play.ranks import tier
from wallwise.play.reasons import Reason, in_words


class Tariff(NamedTuple):
    win: int
    win_when_outranked: int
    loss: int
    loss_to_lower_rank: int
    walk_out: int | None
    """None: as a loss."""
    fewest_moves: int


TARIFFS = {2: Tariff(25, 40, 10, 20, None, 6), 4: Tariff(40, 55, 15, 15, 25, 16)}
"""By the number of seats."""
RUN_FACTORS = ((7, Fraction(0)), (4, Fraction(1, 2)), (1, Fraction(1)))
TAPER_FACTORS = ((3_000, Fraction(1, 4)), (1_500, Fraction(1, 2)), (0, Fraction(1)))


class Standing(NamedTuple):
    """What the rules need to know of one seat's player."""

    points_at_start: int
    points: int
    game_in_run: int = 1
    won_today: int = 0
    walked_out: bool = False


class Score(NamedTuple):
    change: int
    reasons: Sequence[Reason]

    @property
    def reason(self) -> str:
        return in_words(self.reasons)


def counts(seats: int, moves: int, winner: int | None) -> bool:
    """Whether a game scores, and takes its place in the players' runs."""
    return winner is not None and moves >= TARIFFS[seats].fewest_moves


def scores(standings: Sequence[Standing], moves: int, winner: int | None) -> list[Score]:
    seats = len(standings)
    if winner is None:
        return [Score(0, [Reason("no_winner")])] * seats
    if not counts(seats, moves, winner):
        return [Score(0, [Reason("short", (TARIFFS[seats].fewest_moves,))])] * seats
    return [
        win(standings, seat) if seat == winner else loss(standings, seat, winner)
        for seat in range(seats)
    ]


def run_factor(game_in_run: int) -> Fraction:
    """How much a win counts, given its place in a run against one opponent."""
    return next(factor for first, factor in RUN_FACTORS if game_in_run >= first)


def taper_factor(won_today: int) -> Fraction:
    return next(factor for first, factor in TAPER_FACTORS if won_today >= first)


def win(standings: Sequence[Standing], seat: int) -> Score:
    own, tariff = standings[seat], TARIFFS[len(standings)]
    outranked = any(_outranks(other, own) for other in standings)
    full = tariff.win_when_outranked if outranked else tariff.win
    run, taper = run_factor(own.game_in_run), taper_factor(own.won_today)
    exact = full * run * taper
    change = max(1, math.floor(exact + Fraction(1, 2))) if exact else 0

    reasons = [Reason("win_outranked")] if outranked else []
    if run < 1:
        reasons.append(Reason("run" if len(standings) == 2 else "table_run", (own.game_in_run,)))
    if run and taper < 1:
        reasons.append(Reason("taper", (taper.denominator, own.won_today)))
    return Score(change, reasons or [Reason("win")])


def loss(standings: Sequence[Standing], seat: int, winner: int) -> Score:
    own, tariff = standings[seat], TARIFFS[len(standings)]
    if own.walked_out and tariff.walk_out:
        cost, reason = tariff.walk_out, "walk_out"
    elif _outranks(own, standings[winner]) and tariff.loss_to_lower_rank != tariff.loss:
        cost, reason = tariff.loss_to_lower_rank, "loss_to_lower"
    else:
        cost, reason = tariff.loss, "loss"
    if cost > own.points:
        return Score(-own.points, [Reason(f"{reason}_at_zero")])
    return Score(-cost, [Reason(reason)])


def resign_cost(standings: Sequence[Standing], seat: int, moves: int) -> int:
    """With more than two seats the game goes on, and may yet grow long enough to score."""
    tariff = TARIFFS[len(standings)]
    if tariff.walk_out:
        return tariff.walk_out
    return -loss(standings, seat, winner=1 - seat).change if moves >= tariff.fewest_moves else 0


def _outranks(one: Standing, other: Standing) -> bool:
    return tier(one.points_at_start) > tier(other.points_at_start)
