"""A par or a grade in a file or a code is only its author's claim. This checks it."""

from dataclasses import replace

from wallwise.lights.grade import measure
from wallwise.lights.level import Level
from wallwise.lights.solver import solve


def checked(level: Level, *, nodes: int) -> Level:
    """The level with its true par, and its true grade if it claims one.

    A grade that rests on the odds alone stands, since the first release's codes have such grades.
    What cannot be proved within the nodes is left out.
    """
    if level.grade and (measured := measure(level, nodes=nodes)):
        grade = level.grade if level.grade == measured.grade_by_odds else measured.grade
        return replace(level, par=measured.par, grade=grade)
    return replace(level, par=proved_par(level, nodes=nodes), grade=None)


def proved_par(level: Level, *, nodes: int) -> int | None:
    result = solve(level, nodes=nodes)
    return len(result.solution) if result.solution and result.shortest else None
