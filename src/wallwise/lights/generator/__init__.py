"""The generator: draw a floor plan, lay a route through it, then solve, grade and adjust.

The budget counts drafts, so no clock can change a level.
"""

from wallwise.lights.dice import Dice
from wallwise.lights.generator.aim import KNOT_MISS, PAR_MISS, draw_aim
from wallwise.lights.generator.trials import WRONG_GRADE_MISS, try_drafts
from wallwise.lights.level import Level
from wallwise.lights.level_file import read_colors
from wallwise.lights.parts import COLORS, GRADES, Grade

SIZES = range(4, 9)
COLOR_COUNTS = {"easy": (3, (4,)), "medium": (4, (3, 5)), "hard": (5, (4,))}  # usual, and others
USUAL_COLORS_PERCENT = 80
DRAFTS = 3_000
SETTLING = ((800, WRONG_GRADE_MISS - 1), (200, KNOT_MISS), (30, PAR_MISS), (0, 1))
"""The miss that will do after so many drafts: in the end, any level of the right grade."""


def generate(
    *,
    rows: int = 6,
    columns: int = 6,
    difficulty: str = "medium",
    seed: int = 0,
    colors: str | None = None,
) -> Level:
    """A solvable level with its true par and its measured grade. `colors` forces the palette."""
    if rows not in SIZES or columns not in SIZES:
        raise ValueError(f"size must be {SIZES[0]} to {SIZES[-1]} each way, not {rows}x{columns}")
    grade = next((grade for grade in GRADES if grade == difficulty.strip().lower()), None)
    if grade is None:
        raise ValueError(f"difficulty must be easy, medium or hard, not {difficulty!r}")
    dice = Dice(f"{rows}x{columns} {grade} {seed}")
    palette = _palette(dice, grade) if colors is None else read_colors(colors)

    best = None
    aim = draw_aim(dice, grade, rows, columns)
    for count, trial in enumerate(try_drafts(dice, rows, columns, palette, aim)):
        if trial and (best is None or trial.miss < best.miss):
            best = trial
        good_enough = next(miss for drafts, miss in SETTLING if count >= drafts)
        if best and (best.miss <= good_enough or count >= DRAFTS):
            break
    assert best is not None
    return best.level()


def _palette(dice: Dice, grade: Grade) -> str:
    usual, others = COLOR_COUNTS[grade]
    return COLORS[: usual if dice.percent(USUAL_COLORS_PERCENT) else dice.pick(others)]
