"""How often a Lights hint has a reason, of which kind, and what that costs.

Each generated level is asked at every step of its shortest solution, and at the ends of walks that
leave it at a random step.

    python benchmarks/lights_hints.py [LEVELS_PER_SETTING]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import quantiles
from time import process_time

from wallwise.lights import Level, generate, replay, solve
from wallwise.lights.generator import SIZES
from wallwise.lights.hint import hint
from wallwise.lights.parts import GRADES
from wallwise.lights.reasons import with_reason

STRAYS = 12
FALLBACK = "no reason"


def positions(level: Level, random: Random) -> set[str]:
    way = solve(level).solution or ""
    on_the_way = [way[:count] for count in range(len(way))]
    return {*on_the_way, *strays(level, on_the_way, random)}


def strays(level: Level, beginnings: list[str], random: Random) -> Iterator[str]:
    for _ in range(STRAYS):
        walk = replay(level, random.choice(beginnings))
        for _ in range(random.randint(1, 6)):
            walk = walk.step(random.choice(walk.legal_moves() or "U"))
        if not walk.escaped:
            yield walk.moves


def main(count: int) -> None:
    random, times = Random(1), []
    kinds: dict[str, Counter[str]] = {}
    for grade, size, seed in product(GRADES, SIZES, range(count)):
        level = generate(rows=size, columns=size, difficulty=grade, seed=5000 + seed)
        for moves in sorted(positions(level, random)):
            given, began = hint(level, moves), process_time()
            reason = with_reason(level, moves, given).reason
            times.append(1000 * (process_time() - began))
            where = "stuck" if given.undo else "on a good way"
            for row in where, f"{where}, {grade}":
                kinds.setdefault(row, Counter())[reason.kind if reason else FALLBACK] += 1
    for row, seen in sorted(kinds.items()):
        shares = ", ".join(f"{kind} {n / seen.total():.1%}" for kind, n in seen.most_common())
        print(f"{row} ({seen.total():,} positions): {shares}")
    cuts = quantiles(times, n=100)
    print(f"a reason takes {cuts[49]:.1f} ms at the median, {cuts[98]:.1f} ms at the 99th")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
