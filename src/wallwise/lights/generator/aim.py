"""What the generator aims for, and how far a level is from that."""

from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.grade import HARD_ODDS, MEDIUM_ODDS
from wallwise.lights.parts import MAX_PAR, Grade

MIN_PAR = 5
LEAST_DETOUR = {"easy": 2, "medium": 4, "hard": 4}
KNOT_PERCENT = {"easy": 20, "medium": 65, "hard": 90}
DEAD_END_PERCENT = 90
# What each fault multiplies the miss by. A detour's is for each two moves that it lacks.
PAR_MISS, KNOT_MISS, FLAW_MISS, DETOUR_MISS = 1.5, 2, 3, 4


class Aim(NamedTuple):
    grade: Grade
    lowest_odds: int
    highest_odds: float
    pars: range
    knot: bool
    dead_ends: bool
    most_solutions: int | None = None  # of any length

    def miss(self, odds: float, par: int, detour: int, knot: bool, flaws: int) -> float:
        """1 for a level that is all that was aimed for. It grows from there."""
        lacking = max(0, LEAST_DETOUR[self.grade] - detour) // 2
        miss: float = DETOUR_MISS**lacking * FLAW_MISS**flaws
        if self.knot and not knot:
            miss *= KNOT_MISS
        if par not in self.pars:
            miss *= PAR_MISS
        return miss * max(1, self.lowest_odds / odds, odds / self.highest_odds)


def draw_aim(dice: Dice, grade: Grade, rows: int, columns: int) -> Aim:
    """A grade, and the odds and pars within it that suit the board: larger ones ask for more."""
    tiles, across = rows * columns, rows + columns
    lowest_odds, highest_odds, pars = {
        "easy": (tiles // 2 + 8, MEDIUM_ODDS, range(MIN_PAR, across + 2)),
        "medium": (max(MEDIUM_ODDS, 6 * tiles), HARD_ODDS, range(across + 2, across * 3 // 2 + 1)),
        "hard": (HARD_ODDS << (tiles - 16) // 4, float("inf"), range(across + 4, MAX_PAR)),
    }[grade]
    knot, dead_ends = dice.percent(KNOT_PERCENT[grade]), dice.percent(DEAD_END_PERCENT)
    return Aim(grade, lowest_odds, highest_odds, pars, knot, dead_ends)
