"""Prove every shipped Walls puzzle again, and time the site's answers in CPU time."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from tests.walls.puzzles.rules import prove, prove_a_refutation
from wallwise.walls.puzzles import answer, shipped, solution
from wallwise.walls.puzzles.difficulty import measure
from wallwise.walls.solver import lengths


def timed(work: Callable[[], object]) -> float:
    lengths.moves_to_win.cache_clear()
    began = process_time()
    work()
    return process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only each Nth puzzle")
    puzzles = shipped()[:: parser.parse_args().every]
    prove(puzzles[0])  # compiles
    times, as_measured = defaultdict(list), 0
    for puzzle in puzzles:
        for name, work in {
            "running on, refuted and checked": partial(prove_a_refutation, puzzle),
            "a winning first move": partial(answer, puzzle.position, puzzle.wins[0]),
            "the whole solution": partial(solution, puzzle.position),
        }.items():
            times[name].append(timed(work))
        as_measured += measure(puzzle.position, puzzle.wins, prove(puzzle)) == puzzle.difficulty

    print(f"All {len(puzzles)} are proved. Today's AI gives {as_measured} the same difficulty.")
    kinds = Counter((each.position.mode.name, sum(each.position.stocks)) for each in puzzles)
    print("By mode and walls in stock:", dict(sorted(kinds.items())))
    print("By difficulty:", dict(sorted(Counter(each.difficulty for each in puzzles).items())))
    for name, seconds in times.items():
        print(f"{name}: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    main()
