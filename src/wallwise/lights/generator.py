"""The generator: draw a floor plan, lay a route through it, then solve, grade and adjust.

A draft is kept when a change brings it no further from its aim. When changes stop helping, the
generator starts again on a new plan. The budget counts drafts, so no clock can change a level.
"""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.draft import Draft, adjusted, first_draft, regated
from wallwise.lights.flaws import count_flaws, least_span
from wallwise.lights.floor_plan import MIN_ROUTE_ROOMS, Layout, draw_plan
from wallwise.lights.grade import HARD_ODDS, MEDIUM_ODDS, Measure, measure
from wallwise.lights.level import Level
from wallwise.lights.level_file import read_colors
from wallwise.lights.parts import COLORS, GRADES, SIDE_OF_MOVE, Grade, Place, neighbor
from wallwise.lights.route import Course, lay_route

SIZES = range(4, 9)
MIN_PAR = 5
COLOR_COUNTS = {"easy": (3, (4,)), "medium": (4, (3, 5)), "hard": (5, (4,))}  # usual, and others
USUAL_COLORS_PERCENT = 80
DEAD_END_PERCENT = 90
WANDER_PERCENT = {"easy": 20, "medium": 50, "hard": 80}
SECOND_DOORWAY_PERCENT = {"easy": 20, "medium": 40, "hard": 50}
CORRIDOR_PERCENT = {"easy": 50, "medium": 35, "hard": 15}  # forced steps lengthen an easy route
SMALL_BOARD_TILES = 20  # up to here, only a great hall and second doorways leave choice for Hard

DRAFTS = 3_000
FUSSY_DRAFTS = 400  # after these, a level of the right grade will do
FUSSY_PLANS = 250  # after these, a plan without dead ends will do
ROUTE_SURPLUS = (2, 12)  # shut doorways and rival solutions make a level easier than its route
PATIENCE = 30  # changes in a row that do not help, before a plan is given up
SURVEYED_ODDS = 4_000  # up to here, walks are few enough to rate every possible gate at once
NODES_PER_DRAFT = 20_000
FLAW_MISS, WRONG_GRADE_MISS = 3, 1_000_000_000


class Aim(NamedTuple):
    """A grade, and the part of its odds that suits the board: larger boards ask for more."""

    grade: Grade
    lowest_odds: int
    highest_odds: float


class Trial(NamedTuple):
    """A solvable draft. Its `miss` is 1 when it is all that was aimed for, and grows from there."""

    miss: float
    draft: Draft
    measure: Measure
    trail: list[Place]


def generate(
    *,
    rows: int = 6,
    columns: int = 6,
    difficulty: str = "medium",
    seed: int = 0,
    colors: str | None = None,
) -> Level:
    """A solvable level with its true par and its measured grade. `colors` forces the palette."""
    if rows not in SIZES or columns not in SIZES:
        raise ValueError(f"size must be {SIZES[0]} to {SIZES[-1]} each way, not {rows}x{columns}")
    grade = next((grade for grade in GRADES if grade == difficulty.strip().lower()), None)
    if grade is None:
        raise ValueError(f"difficulty must be easy, medium or hard, not {difficulty!r}")
    dice = Dice(f"{rows}x{columns} {grade} {seed}")
    palette = _palette(dice, grade) if colors is None else read_colors(colors)

    best = None
    for count, trial in enumerate(
        _trials(dice, rows, columns, palette, _aim(grade, rows * columns))
    ):
        if trial and (best is None or trial.miss < best.miss):
            best = trial
        good_enough = 1 if count < FUSSY_DRAFTS else WRONG_GRADE_MISS - 1
        if best and (best.miss <= good_enough or count >= DRAFTS):
            break
    assert best is not None
    return replace(best.draft.level(), par=best.measure.par, grade=best.measure.grade)


def _palette(dice: Dice, grade: Grade) -> str:
    usual, others = COLOR_COUNTS[grade]
    return COLORS[: usual if dice.percent(USUAL_COLORS_PERCENT) else dice.pick(others)]


def _aim(grade: Grade, tiles: int) -> Aim:
    if grade == "easy":
        return Aim(grade, tiles // 2 + 8, MEDIUM_ODDS)
    if grade == "medium":
        return Aim(grade, max(MEDIUM_ODDS, 6 * tiles), HARD_ODDS)
    return Aim(grade, HARD_ODDS << (tiles - 16) // 4, float("inf"))


def _trials(dice: Dice, rows: int, columns: int, colors: str, aim: Aim) -> Iterator[Trial | None]:
    """Draft after draft, without end: None for each one that is no use."""
    wants_dead_ends = dice.percent(DEAD_END_PERCENT)
    for plans in itertools.count():
        dead_ends = wants_dead_ends and plans < FUSSY_PLANS
        draft = _new_draft(dice, rows, columns, colors, aim, dead_ends)
        kept = _try(dice, draft, aim) if draft else None
        yield kept
        stalled = 0
        while kept and stalled < PATIENCE:
            trial = _try(dice, adjusted(dice, kept.draft, kept.trail), aim)
            yield trial
            stalled = 0 if trial and trial.miss < kept.miss else stalled + 1
            if trial and trial.miss <= kept.miss:
                kept = trial


def _new_draft(
    dice: Dice, rows: int, columns: int, colors: str, aim: Aim, dead_ends: bool
) -> Draft | None:
    """A draft on a new plan, if a route through that plan asks about enough of the player."""
    plan = draw_plan(dice, rows, columns, _layout(dice, rows * columns, aim.grade, dead_ends))
    if plan is None:
        return None
    least, most = ROUTE_SURPLUS[0] * aim.lowest_odds, ROUTE_SURPLUS[1] * aim.highest_odds
    course = Course(least, most, WANDER_PERCENT[aim.grade], least_span(rows, columns))
    route = lay_route(dice, plan, course)
    return first_draft(dice, plan, route, colors) if route else None


def _layout(dice: Dice, tiles: int, grade: Grade, dead_ends: bool) -> Layout:
    counts = _room_counts(dice, tiles, grade, dead_ends)
    if tiles > SMALL_BOARD_TILES or grade == "easy":
        return Layout(*counts, SECOND_DOORWAY_PERCENT[grade], CORRIDOR_PERCENT[grade], False)
    second_doorways = 100 if grade == "hard" else SECOND_DOORWAY_PERCENT[grade]
    return Layout(*counts, second_doorways, corridors=0, great_hall=grade == "hard")


def _room_counts(dice: Dice, tiles: int, grade: Grade, dead_ends: bool) -> tuple[int, int]:
    """How many rooms to carve, and how many of them lie on the route."""
    rooms = MIN_ROUTE_ROOMS + tiles // 20 + dice.below(2 if tiles >= 30 else 1)
    longest = MIN_ROUTE_ROOMS + GRADES.index(grade)
    if not dead_ends:
        rooms = max(MIN_ROUTE_ROOMS, min(rooms - 1, longest))
        return rooms, rooms
    rooms = max(rooms, MIN_ROUTE_ROOMS + 1)
    return rooms, max(MIN_ROUTE_ROOMS, min(rooms - 1, longest) - dice.below(2))


def _try(dice: Dice, draft: Draft, aim: Aim) -> Trial | None:
    if aim.lowest_odds <= SURVEYED_ODDS:
        fitted = regated(dice, draft, aim.lowest_odds, aim.highest_odds)
        if fitted is None:
            return None
        draft = fitted
    measured = measure(draft.level(), nodes=NODES_PER_DRAFT)
    if measured is None or measured.par < MIN_PAR:
        return None
    trail = [draft.start]
    for move in measured.solution[:-1]:
        trail.append(neighbor(trail[-1], SIDE_OF_MOVE[move]))
    miss = max(1, aim.lowest_odds / measured.odds, measured.odds / aim.highest_odds)
    miss *= FLAW_MISS ** count_flaws(draft, trail, aim.grade)
    if measured.grade != aim.grade:
        miss *= WRONG_GRADE_MISS
    return Trial(miss, draft, measured, trail)
