"""Time what the Level Maker asks after each change, in this process's CPU time.

Every level is asked the dearest question: other solutions, and three pieces marked as needed.
"""

import argparse
import time
from dataclasses import replace
from random import Random
from statistics import median

from lights_levels import painted_at_random

from wallwise.lights import Level, generate
from wallwise.lights.inspection.needs import Piece
from wallwise.lights.inspection.report import inspect
from wallwise.lights.parts import GRADES, GRAY, places
from wallwise.lights.solver import warm_up

EDITS_PER_LEVEL = 20
MARKED = 3


def repainted(level: Level, random: Random) -> Level:
    row, column = random.choice(places(level.rows, level.columns))
    tiles = list(level.tiles)
    color = random.choice(level.colors + ".KW")
    tiles[row] = tiles[row][:column] + color + tiles[row][column + 1 :]
    return replace(level, tiles=tuple(tiles))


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


def print_row(name: str, levels: list[Level], random: Random) -> None:
    times, reports = [], []
    for level in levels:
        needed = [Piece(at) for at in random.sample(places(level.rows, level.columns), MARKED)]
        began = time.process_time()
        reports.append(inspect(level, needed, others=True))
        times.append(1000 * (time.process_time() - began))
    times.sort()
    graded = sum(bool(each.grade) or each.result.verdict == "unsolvable" for each in reports)
    cells = (
        name,
        f"{len(levels):,}",
        *(f"{ms:.0f}" for ms in (median(times), times[len(times) * 99 // 100], times[-1])),
        f"{graded / len(levels):.1%}",
        f"{sum(each.settled for each in reports) / len(levels):.1%}",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=1_000, help="of each kind")
    count, random = parser.parse_args().levels, Random(1)
    warm_up()
    print("| levels | count | median ms | 99% ms | slowest ms ", end="")
    print("| verdict, par and grade settled | all settled |\n" + "| --- " * 7 + "|")
    print_row("painted at random", [painted_at_random(random) for _ in range(count)], random)
    for name, first in ("painted from blank", blank), ("generated, then repainted", generated):
        runs = [strokes(first(random), random) for _ in range(count // EDITS_PER_LEVEL)]
        print_row(name, [level for run in runs for level in run], random)


if __name__ == "__main__":
    main()
