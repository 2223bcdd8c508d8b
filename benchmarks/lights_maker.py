"""Time what the Level Maker asks after each change, in this process's CPU time.

Every level is asked the dearest question: other solutions, and three pieces marked as needed.
Exits 1 if, in some kind of level, more than 1% lack their verdict, par and grade in time.
"""

import argparse
import sys
import time
from dataclasses import replace
from random import Random
from statistics import median

from lights_levels import painted_at_random

from wallwise.lights import Level, generate
from wallwise.lights.inspection.needs import Piece
from wallwise.lights.inspection.report import inspect
from wallwise.lights.journey.study import painted
from wallwise.lights.parts import GRADES, GRAY, places
from wallwise.lights.solver import warm_up

EDITS_PER_LEVEL = 20
MARKED = 3
BUDGET_MS = 200  # the target of 300, less the page's pause before it asks


def repainted(level: Level, random: Random) -> Level:
    at = random.choice(places(level.rows, level.columns))
    return painted(level, random.choice(level.colors + ".KW"), at)


def strokes(level: Level, random: Random) -> list[Level]:
    """The level after each of a run of taps."""
    return [level := repainted(level, random) for _ in range(EDITS_PER_LEVEL)]


def generated(random: Random) -> Level:
    rows, columns = random.randint(5, 8), random.randint(5, 8)
    difficulty, seed = random.choice(GRADES), random.randrange(10**9)
    return generate(rows=rows, columns=columns, difficulty=difficulty, seed=seed)


def blank(random: Random) -> Level:
    level = painted_at_random(random)
    return replace(level, tiles=(GRAY * level.columns,) * level.rows, walls=())


def print_row(name: str, levels: list[Level], random: Random) -> bool:
    """Says whether the target is met."""
    times, reports = [], []
    for level in levels:
        needed = [Piece(at) for at in random.sample(places(level.rows, level.columns), MARKED)]
        began = time.process_time()
        reports.append(inspect(level, needed, others=True))
        times.append(1000 * (time.process_time() - began))
    graded = sum(
        ms <= BUDGET_MS and (bool(each.grade) or each.result.verdict == "unsolvable")
        for ms, each in zip(times, reports, strict=True)
    )
    times.sort()
    cells = (
        name,
        f"{len(levels):,}",
        *(f"{ms:.0f}" for ms in (median(times), times[len(times) * 99 // 100], times[-1])),
        f"{graded / len(levels):.1%}",
        f"{sum(each.settled for each in reports) / len(levels):.1%}",
    )
    print(f"| {' | '.join(cells)} |", flush=True)
    return graded >= 0.99 * len(levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=1_000, help="of each kind")
    count, random = parser.parse_args().levels, Random(1)
    warm_up()
    print("| levels | count | median ms | 99% ms | slowest ms ", end="")
    print("| verdict, par and grade in time | all settled |\n" + "| --- " * 7 + "|")
    painted = [painted_at_random(random) for _ in range(count)]
    met = print_row("painted at random", painted, random)
    for name, first in ("painted from blank", blank), ("generated, then repainted", generated):
        runs = [strokes(first(random), random) for _ in range(count // EDITS_PER_LEVEL)]
        met &= print_row(name, [level for run in runs for level in run], random)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
