"""Generate levels of every size and difficulty, and weeks of dailies; time them, measure their
qualities, and confirm each par another way.

Times are each process's CPU time, so other work on the machine counts for little.
"""

import argparse
import calendar
import itertools
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

from lights_peers import Maze, par_by_cp_sat, par_by_deepening

from wallwise.lights import Level, generate
from wallwise.lights.daily import daily_level
from wallwise.lights.generator import SIZES
from wallwise.lights.grade import measure
from wallwise.lights.parts import GRADES, neighbor
from wallwise.lights.qualities import count_solutions, detour, has_knot, scenery
from wallwise.lights.solver import warm_up

USUAL_COLORS = {"easy": "RYB", "medium": "RYBG", "hard": "RYBGO"}
SETTINGS = list(itertools.product(SIZES, SIZES, GRADES))
FIRST_MONDAY = date(2028, 1, 3)


class Sample(NamedTuple):
    level: Level
    asked: str
    milliseconds: float
    confirmed: bool
    detour: bool
    little_scenery: bool
    knot: bool


QUALITIES: dict[str, Callable[[Sample], bool]] = {
    "a detour of at least 2 (Easy) or 4": lambda each: each.detour,
    "at most a third scenery": lambda each: each.little_scenery,
    "a knot": lambda each: each.knot,
}


def sample(seed: int) -> Sample:
    rows, columns, difficulty = SETTINGS[seed % len(SETTINGS)]
    return timed(
        lambda: generate(rows=rows, columns=columns, difficulty=difficulty, seed=seed), difficulty
    )


def daily_sample(days: int) -> Sample:
    return timed(lambda: daily_level(FIRST_MONDAY + timedelta(days)), "medium")


def timed(make: Callable[[], Level], asked: str) -> Sample:
    began = time.process_time()
    level = make()
    milliseconds = 1000 * (time.process_time() - began)
    maze = Maze(level.to_dict())
    par = par_by_deepening(maze, steps=30_000_000)
    if par is None:
        par, _ = par_by_cp_sat(maze, seconds=60)
    shown = level.par or 0
    return Sample(
        level,
        asked,
        milliseconds,
        confirmed=par == shown,
        detour=detour(level, shown) >= (2 if asked == "easy" else 4),
        little_scenery=3 * len(scenery(level)) <= level.rows * level.columns,
        knot=bool(has_knot(level, shown)),
    )


def has_dead_end(level: Level) -> bool:
    """Whether some room lies off the chain of doorways from the start's room to the gate's."""
    linked = defaultdict(set)
    for at, side, color in level.walls:
        if color != "W":
            near, far = (level.rooms[row][column] for row, column in (at, neighbor(at, side)))
            linked[near].add(far)
            linked[far].add(near)
    ends = {level.rooms[row][column] for row, column in (level.start, level.gates[0].at)}
    return any(len(others) == 1 and room not in ends for room, others in linked.items())


def percent(samples: list[Sample], holds: Callable[[Sample], bool]) -> str:
    return f"{100 * sum(map(holds, samples)) / len(samples):.0f}%"


def median_time(samples: list[Sample]) -> float:
    return median(each.milliseconds for each in samples)


def slow_time(samples: list[Sample]) -> float:
    """The 99th percentile."""
    return sorted(each.milliseconds for each in samples)[len(samples) * 99 // 100]


def median_par(samples: list[Sample]) -> float:
    return median(each.level.par or 0 for each in samples)


def on_grade(samples: list[Sample]) -> float:
    return sum(each.level.grade == each.asked for each in samples) / len(samples)


def print_row(name: str, samples: list[Sample]) -> None:
    cells = (
        name,
        f"{median_time(samples):.0f}",
        f"{slow_time(samples):.0f}",
        f"{median_par(samples):g}",
        percent(samples, lambda each: each.level.colors == USUAL_COLORS[each.asked]),
        percent(samples, lambda each: has_dead_end(each.level)),
        percent(samples, lambda each: "K" in "".join(each.level.tiles)),
        percent(samples, lambda each: "W" in "".join(each.level.tiles)),
    )
    print(f"| {' | '.join(cells)} |")


def print_qualities(groups: dict[tuple[int, int, str], list[Sample]]) -> None:
    """From 5 × 5 up, with the worst size in brackets; then the smaller boards."""
    print("\n| share of levels with | Easy | Medium | Hard |\n" + "| --- " * 4 + "|")
    for name, holds in QUALITIES.items():
        cells = []
        for grade in GRADES:
            sizes = [groups[*size, grade] for size in itertools.product(SIZES[1:], repeat=2)]
            worst = min(sizes, key=lambda group: sum(map(holds, group)) / len(group))
            cells.append(f"{percent([*itertools.chain(*sizes)], holds)} ({percent(worst, holds)})")
        print(f"| {name} | {' | '.join(cells)} |")
    for grade in GRADES:
        shares = (percent(groups[4, 4, grade], holds) for holds in QUALITIES.values())
        print(f"4 × 4 {grade}:", *shares)
        narrow = [each for n in SIZES[1:] for each in groups[4, n, grade] + groups[n, 4, grade]]
        print(f"one side of 4, {grade}:", *(percent(narrow, holds) for holds in QUALITIES.values()))


def print_dailies(dailies: list[Sample]) -> None:
    odds = [measured.odds for each in dailies if (measured := measure(each.level))]
    solutions = [count_solutions(each.level) or float("inf") for each in dailies]
    print("\n| daily | median ms | median par | median odds | median solutions | most solutions |")
    print("| --- " * 6 + "|")
    for day, name in enumerate(calendar.day_name):
        group, counts = dailies[day::7], solutions[day::7]
        figures = median_time(group), median_par(group), median(odds[day::7]), median(counts)
        print(f"| {name} |", *(f"{figure:.0f} |" for figure in (*figures, max(counts))))
    print(f"\ndailies that are Medium: {on_grade(dailies):.0%}")
    for name, holds in QUALITIES.items():
        print(f"dailies with {name}: {percent(dailies, holds)}")
    weeks = [odds[monday : monday + 7] for monday in range(0, len(odds), 7)]
    rising = sum(week == sorted(set(week)) for week in weeks)
    print(f"the odds rise every day: {rising} of {len(weeks)} weeks")
    print(f"slowest daily: {max(each.milliseconds for each in dailies):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=4_500)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    parser.add_argument("--weeks", type=int, default=10)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + max(options.levels, len(SETTINGS)))
    groups: dict[tuple[int, int, str], list[Sample]] = defaultdict(list)
    with ProcessPoolExecutor(options.workers, initializer=warm_up) as pool:
        for each in pool.map(sample, seeds, chunksize=len(SETTINGS)):
            groups[each.level.rows, each.level.columns, each.asked].append(each)
        dailies = list(pool.map(daily_sample, range(7 * max(options.weeks, 1))))
    every = [each for group in groups.values() for each in group]
    named = {f"{r} × {c} {grade}": group for (r, c, grade), group in groups.items()}

    print("| setting | median ms | 99% ms | median par | usual colours ", end="")
    print("| dead end | Black | White |\n" + "| --- " * 8 + "|")
    print_row("all", every)
    for size, grade in itertools.product((4, 6, 8), GRADES):
        print_row(f"{size} × {size} {grade}", groups[size, size, grade])

    print(f"\npar confirmed: {sum(each.confirmed for each in every)} of {len(every)}")
    print(f"grade as asked, at the worst setting: {min(map(on_grade, groups.values())):.1%}")
    for label, figure in ("median", median_time), ("99th percentile", slow_time):
        worst = sorted(((figure(group), name) for name, group in named.items()), reverse=True)
        print(f"highest {label}:", ", ".join(f"{name} {ms:.0f} ms" for ms, name in worst[:4]))
    sizes = list(itertools.product(SIZES, SIZES))
    rising = with_both = 0
    for rows, columns in sizes:
        easy, medium, hard = (groups[rows, columns, grade] for grade in GRADES)
        rising += median_par(easy) < median_par(medium) < median_par(hard)
        with_both += all(
            {"K", "W"} <= {tile for each in group for tile in "".join(each.level.tiles)}
            for group in (easy, medium, hard)
        )
    print(f"median par rises with the grade: {rising} of {len(sizes)} sizes")
    print(f"Black and White turn up in every grade: {with_both} of {len(sizes)} sizes")
    print_qualities(groups)
    print_dailies(dailies)
    if wrong := [each.level.code for each in every + dailies if not each.confirmed]:
        raise SystemExit(f"par not confirmed: {' '.join(wrong)}")


if __name__ == "__main__":
    main()
