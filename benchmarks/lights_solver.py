"""Solve randomly painted levels; check the answers another way, and time CP-SAT beside the solver.

Times are this process's CPU time, so other work on the machine counts for little.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from lights_levels import painted_at_random
from lights_peers import UNSOLVABLE, Maze, par_by_cp_sat, par_by_deepening

from wallwise.lights import Level, Result, solve
from wallwise.lights.solver import warm_up

CASES = Path(__file__).parent.parent / "tests" / "cases" / "lights.json"
CP_SAT_SECONDS = 10
DEEPENING_STEPS = 30_000


class Solved(NamedTuple):
    level: Level
    result: Result
    seconds: float

    @property
    def par(self) -> int | None:
        """As the peers give it: None unless it was proved."""
        if self.result.verdict == "unsolvable":
            return UNSOLVABLE
        return len(self.result.solution or "") if self.result.shortest else None

    def contradicts(self, par: int | None) -> bool:
        if par is None or self.result.verdict == "inconclusive":
            return False
        return par == UNSOLVABLE if self.par is None else par != self.par


def timed(level: Level) -> Solved:
    began = time.process_time()
    result = solve(level)
    return Solved(level, result, time.process_time() - began)


def print_verdicts(solved: list[Solved], checked: list[Solved]) -> list[Solved]:
    """Print the table of verdicts, and return those that iterative deepening contradicts."""
    verdicts = Counter(each.result.verdict for each in solved)
    times = sorted(1000 * each.seconds for each in solved)
    pars = [par_by_deepening(Maze(each.level.to_dict()), steps=DEEPENING_STEPS) for each in checked]
    wrong = [each for each, par in zip(checked, pars, strict=True) if each.contradicts(par)]
    rows = {
        "levels": len(solved),
        **{verdict: verdicts[verdict] for verdict in ("solvable", "unsolvable", "inconclusive")},
        "solvable, but not proved shortest": (
            verdicts["solvable"] - sum(each.result.shortest for each in solved)
        ),
        "given to iterative deepening": len(checked),
        "settled by it": len(pars) - pars.count(None),
        "contradicted by it": len(wrong),
        "median ms": f"{median(times):.2f}",
        "99.9th percentile ms": f"{times[len(times) * 999 // 1000]:.0f}",
        "slowest ms": f"{times[-1]:.0f}",
    }
    print("| random levels | |\n| --- | --- |")
    print("\n".join(f"| {name} | {value} |" for name, value in rows.items()), flush=True)
    return wrong


def print_race(name: str, solved: list[Solved]) -> list[Solved]:
    """Print one row beside CP-SAT, and return the answers that it contradicts."""
    peer = [par_by_cp_sat(Maze(each.level.to_dict()), seconds=CP_SAT_SECONDS) for each in solved]
    pairs = [(each, par) for each, (par, _) in zip(solved, peer, strict=True)]
    ours, theirs = sum(each.seconds for each in solved), sum(seconds for _, seconds in peer)
    wrong = [each for each, par in pairs if each.contradicts(par)]
    cells = (
        name,
        len(solved),
        sum(par is not None and par == each.par for each, par in pairs),
        len(wrong),
        sum(par is None for _, par in pairs),
        f"{ours:.3f}",
        f"{theirs:.1f}",
        f"{theirs / ours:.0f} ×",
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=10_000)
    parser.add_argument("--checked", type=int, default=3_000, help="how many deepening solves too")
    parser.add_argument("--raced", type=int, default=30, help="how many CP-SAT solves too")
    options = parser.parse_args()
    warm_up()
    random = Random(1)
    solved = [timed(painted_at_random(random)) for _ in range(options.levels)]
    cases = json.loads(CASES.read_text())["verdicts"]
    hard = [timed(Level.from_dict(case["level"])) for case in cases if case.get("hard")]

    wrong = print_verdicts(solved, solved[: options.checked])
    print("\n| set | levels | same answer | different | CP-SAT gave up ", end="")
    print("| solver s | CP-SAT s | ratio |\n" + "| --- " * 8 + "|")
    wrong += print_race("random", solved[: options.raced])
    wrong += print_race("hard cases", hard)
    if wrong:
        raise SystemExit(f"contradicted: {' '.join(each.level.code for each in wrong)}")


if __name__ == "__main__":
    main()
