"""All the findings on one level, within a budget of nodes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wallwise.lights.grade import measure
from wallwise.lights.inspection.needs import Need, Piece, need_of
from wallwise.lights.inspection.reach import Patterns, Reach, patterns, reach
from wallwise.lights.inspection.searches import Searches
from wallwise.lights.inspection.solutions import solutions
from wallwise.lights.level import Level
from wallwise.lights.parts import Gate, Grade
from wallwise.lights.solver import Result, solve

QUICK_NODES = 300_000
MOST_SOLUTIONS = 8


@dataclass(frozen=True)
class Report:
    """`solutions` and `needs` are for a solvable level; `reach` and `gates` for an unsolvable."""

    result: Result
    grade: Grade | None = None
    solutions: list[str] = field(default_factory=list)
    all_solutions: bool = False
    needs: list[Need] = field(default_factory=list)
    reach: Reach = field(default_factory=lambda: Reach([], []))
    gates: dict[Gate, Patterns] = field(default_factory=dict)

    @property
    def settled(self) -> bool:
        """Whether a larger budget could add nothing, other solutions aside."""
        if self.result.verdict == "unsolvable":
            return not (self.reach.unsettled or any(gate.unsettled for gate in self.gates.values()))
        return self.grade is not None and all(need.verdict != "unsettled" for need in self.needs)


def inspect(
    level: Level, needed: Sequence[Piece] = (), *, others: bool = False, nodes: int = QUICK_NODES
) -> Report:
    """The verdict, the grade and the rest have `nodes` each. `others` lists other solutions."""
    result = solve(level, nodes=nodes)
    if result.verdict == "inconclusive":
        return Report(result)
    searches = Searches(level, nodes)
    if result.solution is None:
        gates = {gate: patterns(searches, gate) for gate in level.gates}
        return Report(result, reach=reach(searches), gates=gates)
    measured = measure(level, nodes=nodes) if result.shortest else None
    needs = [need_of(searches, piece) for piece in needed]
    found, every = [result.solution], False
    if others:
        found, every = solutions(searches, result.solution, MOST_SOLUTIONS)
    return Report(result, measured.grade if measured else None, found, every, needs)
