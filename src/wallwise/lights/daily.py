"""The daily level: a function of its date alone, so that all sites of one release agree."""

from datetime import date
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.generator.aim import Aim
from wallwise.lights.generator.trials import Trial, try_drafts
from wallwise.lights.grade import HARD_ODDS, MEDIUM_ODDS
from wallwise.lights.level import Level


class Weekday(NamedTuple):
    rows: int
    columns: int
    lowest_odds: int
    highest_odds: int
    pars: range


WEEK = (  # from Monday
    Weekday(5, 5, MEDIUM_ODDS, 200, range(12, 14)),
    Weekday(6, 5, 200, 260, range(13, 15)),
    Weekday(5, 6, 260, 340, range(14, 16)),
    Weekday(6, 6, 340, 440, range(15, 18)),
    Weekday(7, 5, 440, 580, range(16, 19)),
    Weekday(6, 6, 580, 760, range(17, 21)),
    Weekday(7, 6, 760, HARD_ODDS, range(18, 26)),
)
# Their number shares no factor with a week's days, so each size meets each colour set.
COLOR_SETS = ("RYBG", "YBGO", "RYB", "RYBO", "RBGO", "RYBGO", "RYGO", "YBG")
FEW_SOLUTIONS = 3  # of any length
DRAFTS_PER_ROUND = 800
SETTLING = (1, 1, 1.3, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5)
"""The miss that will do after each round: at worst, twice the solutions or another par."""


@lru_cache(maxsize=8)  # a class asks together, before the first answer is stored
def daily_level(day: date) -> Level:
    """The best of a round of drafts, or of more rounds while that falls short."""
    rows, columns, lowest_odds, highest_odds, pars = WEEK[day.weekday()]
    aim = Aim(
        "medium",
        lowest_odds,
        highest_odds,
        pars,
        knot=True,
        dead_ends=True,
        most_solutions=FEW_SOLUTIONS,
    )
    colors = COLOR_SETS[day.toordinal() % len(COLOR_SETS)]
    drafts = try_drafts(Dice(f"daily {day}"), rows, columns, colors, aim)

    def rank(trial: Trial) -> tuple[bool, float, int, int]:
        suits_the_day = trial.measure.knot and lowest_odds <= trial.measure.odds < highest_odds
        return not suits_the_day, trial.miss, trial.solutions, -trial.detour

    candidates: list[Trial] = []
    for good_enough in SETTLING:
        candidates += filter(None, islice(drafts, DRAFTS_PER_ROUND))
        if any(rank(each)[:2] <= (False, good_enough) for each in candidates):
            break
    return min(candidates, key=rank).level()
