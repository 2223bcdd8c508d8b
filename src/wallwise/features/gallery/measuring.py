"""A level's true par and grade, in place of what its code claims."""

from dataclasses import replace
from functools import partial

from fastapi import Request

from wallwise.features.players import searches
from wallwise.features.results.par import TRIAL_NODES
from wallwise.lights import Level
from wallwise.lights.claims import checked
from wallwise.lights.grade import measure
from wallwise.lights.solver import DEFAULT_NODES


async def measured(request: Request, level: Level) -> Level:
    """What the solver's whole budget cannot prove is left out."""
    trial = partial(_graded, level, TRIAL_NODES)
    return await searches.dear_search(request, partial(_as_far_as_proved, level), trial)


def _graded(level: Level, nodes: int) -> Level | None:
    found = measure(level, nodes=nodes)
    return replace(level, par=found.par, grade=found.grade) if found else None


def _as_far_as_proved(level: Level) -> Level:
    return _graded(level, DEFAULT_NODES) or checked(replace(level, grade=None), nodes=DEFAULT_NODES)
