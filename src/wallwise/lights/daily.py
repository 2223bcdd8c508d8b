"""The daily level: a function of its date alone, so that all sites of one release agree."""

from datetime import date
from functools import lru_cache

from wallwise.lights.level import Level

# The two lengths share no factor, so each size meets each colour set.
SIZES = ((5, 5), (6, 6), (6, 5), (7, 6), (5, 6), (7, 7), (7, 5))
COLOR_SETS = ("RYBG", "YBGO", "RYB", "RYBO", "RBGO", "RYBGO", "RYGO", "YBG")


@lru_cache(maxsize=8)  # a class asks together, before the first answer is stored
def daily_level(day: date) -> Level:
    from wallwise.lights.generator import generate  # only the process that generates compiles

    number = day.toordinal()
    rows, columns = SIZES[number % len(SIZES)]
    colors = COLOR_SETS[number % len(COLOR_SETS)]
    seed = int(day.strftime("%Y%m%d"))
    return generate(rows=rows, columns=columns, difficulty="medium", seed=seed, colors=colors)
