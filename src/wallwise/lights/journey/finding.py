"""The search for the journey's levels: simulated annealing, with every draft solved in full."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf, isclose, log
from operator import attrgetter
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.journey import taste
from wallwise.lights.journey.aims import LEVELS_IN_A_CHAPTER, PASSED_OVER, Aim, aim_of
from wallwise.lights.journey.changes import changed, sketch, with_gates
from wallwise.lights.journey.ideas import Idea
from wallwise.lights.journey.study import Study
from wallwise.lights.level import Level
from wallwise.lights.parts import SYMMETRIES, turned
from wallwise.lights.solver import solve

CHANGES_TO_FIND, CHANGES_TO_POLISH, MOST_RUNS = 1_500, 700, 100
FINDS_TO_PICK_FROM = 2
HEAT = 0.5
IDEA_COST, FAULT_COST, IDLE_COST, BIT_COST = 20.0, 2.5, 1.2, 1.5

Shape = tuple[tuple[int, int], ...]


class Find(NamedTuple):
    level: Level
    ideas: tuple[Idea, ...]
    odds: float
    dullness: float
    shapes: set[Shape]

    def __str__(self) -> str:
        """Its line in `shipped.txt`."""
        return " ".join([self.level.code, *(idea.__name__ for idea in self.ideas)])


def find_chapter(chapter: int, seed: int) -> list[Find]:
    """Its levels, easiest first."""
    found: list[Find] = []
    for number in range(1, LEVELS_IN_A_CHAPTER + 1):
        found.append(find_level(aim_of(chapter, number), f"{seed} {chapter} {number}", found))
    return sorted(found, key=attrgetter("odds"))


def find_level(aim: Aim, seed: str, others: list[Find]) -> Find:
    """One that shares neither its odds nor the shape of a solution with the others."""
    # A mix of ideas takes several times as long to find, so the first will do.
    finds, wanted = [], FINDS_TO_PICK_FROM if len(aim.ideas) == 1 else 1
    for run in range(MOST_RUNS):
        find = _run(aim, f"journey {seed} {run}")
        if find is None or find.level.code in PASSED_OVER:
            continue
        if not any(isclose(find.odds, each.odds) or find.shapes & each.shapes for each in others):
            finds.append(find)
        if len(finds) == wanted:
            return min(finds, key=attrgetter("dullness"))
    raise LookupError("no level meets the aim; try another seed")


def _run(aim: Aim, seed: str) -> Find | None:
    """The least dull of the levels without a fault that one run of changes comes by."""
    dice = Dice(seed)
    faultless: list[Study] = []
    study, cost, changes_left = None, inf, CHANGES_TO_FIND
    while changes_left:
        changes_left -= 1
        board = changed(study.level, aim, dice) if study else sketch(aim, dice)
        draft = with_gates(board, aim, dice, study)
        if draft is None:
            continue
        limit, total = cost - HEAT * log((1 + dice.below(1000)) / 1000), taste.dullness(draft)
        dullness = total
        for penalty in _penalties(draft, aim):
            total += penalty
            if total > limit:
                break
        else:
            study, cost = draft, total
            if total == dullness:
                changes_left = changes_left if faultless else CHANGES_TO_POLISH
                faultless.append(study)
    return _checked(min(faultless, key=taste.dullness), aim) if faultless else None


def _checked(study: Study, aim: Aim) -> Find:
    result = solve(study.level)
    assert result.shortest
    assert len(result.solution or "") == study.par
    level = replace(study.level, par=study.par)
    return Find(level, aim.ideas, study.odds, taste.dullness(study), _shapes(study))


def _penalties(study: Study, aim: Aim) -> Iterator[float]:
    """The dearest to work out come last, since most drafts are dropped before them."""
    yield BIT_COST * taste.bits_off(study, aim)
    yield FAULT_COST * sum(taste.faults(study))
    yield FAULT_COST * taste.is_flat(study, aim)
    unproved = taste.unproved(study, aim)
    yield IDEA_COST * unproved
    if not unproved:
        yield from (IDLE_COST * idle for idle in study.idle_pieces())


def _shapes(study: Study) -> set[Shape]:
    """The steps of each solution, turned and mirrored to one spelling."""
    shapes = set()
    for trail in study.solutions:
        steps = [(b.at[0] - a.at[0], b.at[1] - a.at[1]) for a, b in pairwise(trail)]
        shapes.add(min(tuple(turned(step, *turn) for step in steps) for turn in SYMMETRIES))
    return shapes
