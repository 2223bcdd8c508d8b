"""The twenty skills, and the five levels that name some of them.

Weak skills err as people do: they look less far, overlook walls, misjudge, and waste walls.
"""

from dataclasses import dataclass, replace
from math import pi, sin
from threading import TIMEOUT_MAX

MAX_DEPTH = 60
MAX_NODES = 2**62
TOP_SKILL = 20
FIRST_EXPERT = 12
TABLE_SLOPE = 0.72
"""Against three rivals a better move gains less, so there the errors must fade more slowly."""
SKILL_OF_LEVEL = {1: 4, 2: 6, 3: 9, 4: 15, 5: TOP_SKILL}


@dataclass(frozen=True)
class Strength:
    skill: int
    depth: int
    """The most turns that it looks ahead."""
    nodes: int
    simulations: int
    """At a table: the most that it runs after its glance at each move, whatever the budget."""
    attention: float
    """The chance that it thinks of any one wall."""
    noise: int
    """By how much it may misjudge a move, in hundredths of a step. This also varies its games."""
    whim: int = 0
    """More noise in the opening, or one line that beats it would do so every time."""
    lapse: float = 0
    """The chance that it wastes its turn on a wall that delays nobody."""
    seconds: float | None = None
    expert: bool = False
    """With two seats: whether it plays endings exactly."""

    @property
    def level(self) -> int:
        """The nearest one, or the lower of two."""
        return min(SKILL_OF_LEVEL, key=lambda level: abs(SKILL_OF_LEVEL[level] - self.skill))


def _strength(skill: int, slope: float = 1) -> Strength:
    """The curves are fitted so that each skill beats the one below about two times in three."""
    height = slope * (skill - 1) / (TOP_SKILL - 1)
    expert, top = skill >= FIRST_EXPERT, skill == TOP_SKILL
    # Each doubling gains less than the one before, so the nodes must grow ever faster.
    nodes = int(float(f"{20 * 100_000 ** (0.26 * height + 0.74 * height**3):.2g}"))
    return Strength(
        skill,
        depth=MAX_DEPTH if expert else skill,
        nodes=nodes,
        simulations=MAX_NODES if top else round(2 ** (skill - 9)),
        attention=round(sin(pi / 2 * min(1, 0.15 + 1.15 * height)) ** 2, 2),
        noise=round(280 * (5 / 280) ** height),
        whim=0 if top else 60,
        lapse=round(0.3 * max(0, 1 - 1.5 * height) ** 2.4, 2),
        seconds=1.2 if top else None,
        expert=expert,
    )


SKILLS = {skill: _strength(skill) for skill in range(1, TOP_SKILL + 1)}
LEVELS = {level: SKILLS[skill] for level, skill in SKILL_OF_LEVEL.items()}


def at_a_table(strength: Strength) -> Strength:
    """The same search, with the errors that its skill makes among more than two seats."""
    if strength.skill == TOP_SKILL:
        return strength
    slower = _strength(strength.skill, TABLE_SLOPE)
    # Among weak seats that mostly run, only a wasted turn tells one from another.
    lapse = round(0.55 * max(0, 1 - (strength.skill - 1) / 10) ** 2, 2)
    return replace(strength, attention=slower.attention, noise=slower.noise, lapse=lapse, whim=0)


def budget(
    level: int | None, seconds: float | None, nodes: int | None, skill: int | None = None
) -> Strength:
    """A level's or a skill's strength, with the caller's limits, if any, in place of its own."""
    if level is not None and level not in LEVELS:
        raise ValueError(f"The level is a number from 1 to {max(LEVELS)}, not {level!r}.")
    if skill is not None and skill not in SKILLS:
        raise ValueError(f"The skill is a number from 1 to {TOP_SKILL}, not {skill!r}.")
    if level and skill:
        raise ValueError("Give a level or a skill, not both.")
    if seconds is not None and not 0 < seconds < TIMEOUT_MAX:
        raise ValueError(f"The seconds must be a finite number above 0, not {seconds!r}.")
    if nodes is not None and not 1 <= nodes <= MAX_NODES:
        raise ValueError(f"The nodes must be a number from 1 to 2**62, not {nodes!r}.")
    strength = LEVELS[level] if level else SKILLS[skill or TOP_SKILL]
    if seconds is None and nodes is None:
        return strength
    return replace(strength, seconds=seconds, nodes=int(nodes or MAX_NODES))
