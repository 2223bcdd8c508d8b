"""Trying draft after draft.

A draft is kept when a change brings it no further from its aim. When changes stop helping, the
search starts again on a new plan.
"""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.generator.aim import FLAW_MISS, MIN_PAR, Aim
from wallwise.lights.generator.draft import Draft, adjusted, first_draft
from wallwise.lights.generator.flaws import count_flaws, least_span
from wallwise.lights.generator.floor_plan import draw_plan
from wallwise.lights.generator.gating import regated
from wallwise.lights.generator.layout import draw_layout
from wallwise.lights.generator.route import Course, lay_route
from wallwise.lights.grade import Measure, measure
from wallwise.lights.level import Level
from wallwise.lights.parts import Place, tiles_along
from wallwise.lights.qualities import count_solutions

WANDER_PERCENT = {"easy": 20, "medium": 50, "hard": 80}
FUSSY_PLANS = 400  # after these, a plan without dead ends or with more scenery will do
ROUTE_SURPLUS = (1, 12)  # shut doorways and rival solutions make a level easier than its route
PATIENCE = 30  # changes in a row that do not help, before a plan is given up
SURVEYED_ODDS = 4_000  # up to here, walks are few enough to rate every possible gate at once
NODES_PER_DRAFT, COUNTING_NODES = 20_000, 2_000
WRONG_GRADE_MISS = 1_000_000_000


class Trial(NamedTuple):
    """A solvable draft, and how far it is from its aim."""

    miss: float
    draft: Draft
    measure: Measure
    trail: list[Place]
    detour: int
    solutions: int  # counted only if the aim limits them

    def level(self) -> Level:
        return replace(self.draft.level(), par=self.measure.par, grade=self.measure.grade)


def try_drafts(
    dice: Dice, rows: int, columns: int, colors: str, aim: Aim
) -> Iterator[Trial | None]:
    """Draft after draft, without end: None for each one that is no use."""
    for plans in itertools.count():
        draft = _new_draft(dice, rows, columns, colors, aim, fussy=plans < FUSSY_PLANS)
        kept = _try(dice, draft, aim, float("inf")) if draft else None
        yield kept
        stalled = 0
        while kept and stalled < PATIENCE:
            trial = _try(dice, adjusted(dice, kept.draft, kept.trail), aim, kept.miss)
            yield trial
            stalled = 0 if trial and trial.miss < kept.miss else stalled + 1
            if trial and trial.miss <= kept.miss:
                kept = trial


def _new_draft(
    dice: Dice, rows: int, columns: int, colors: str, aim: Aim, fussy: bool
) -> Draft | None:
    """A draft on a new plan, if a route through that plan asks about enough of the player."""
    layout = draw_layout(dice, rows * columns, aim.grade, aim.dead_ends and fussy)
    plan = draw_plan(dice, rows, columns, layout)
    if plan is None:
        return None
    least, most = ROUTE_SURPLUS[0] * aim.lowest_odds, ROUTE_SURPLUS[1] * aim.highest_odds
    course = Course(least, most, WANDER_PERCENT[aim.grade], least_span(rows, columns))
    route = lay_route(dice, plan, course)
    if route is None or (fussy and plan.has_much_scenery(route.start, route.gate[0])):
        return None
    return first_draft(dice, plan, route, colors)


def _try(dice: Dice, draft: Draft, aim: Aim, miss_to_beat: float) -> Trial | None:
    """The draft's trial, or None as soon as it is plain that it will not be kept."""
    if aim.lowest_odds <= SURVEYED_ODDS:
        fitted = regated(dice, draft, aim, miss_to_beat)
        if fitted is None:
            return None
        draft = fitted
    level = draft.level()
    measured = measure(level, nodes=NODES_PER_DRAFT, maze=draft.plan.maze)
    if measured is None or measured.par < MIN_PAR:
        return None
    detour = measured.par - draft.plan.plain_par(draft.start, draft.gate.at)
    miss = aim.miss(measured.odds, measured.par, detour, measured.knot, flaws=0)
    if measured.grade != aim.grade:
        miss *= WRONG_GRADE_MISS
    if miss > miss_to_beat:
        return None
    trail = tiles_along(draft.start, measured.solution[:-1])
    miss *= FLAW_MISS ** count_flaws(draft, level, trail, aim.grade)
    if miss > miss_to_beat:
        return None
    solutions = 0
    if aim.most_solutions:
        solutions = count_solutions(level, nodes=COUNTING_NODES) or COUNTING_NODES
        miss *= sqrt(max(1, solutions / aim.most_solutions))
    return Trial(miss, draft, measured, trail, detour, solutions)
