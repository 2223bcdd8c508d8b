"""The twenty skills, and the five levels that name some of them.

Weak skills err as people do: they look less far, overlook walls, and misjudge.
"""

from dataclasses import dataclass, replace
from threading import TIMEOUT_MAX

MAX_DEPTH = 60
MAX_NODES = 2**62
TOP_SKILL = 20
SKILL_OF_LEVEL = {1: 3, 2: 5, 3: 8, 4: 15, 5: TOP_SKILL}


@dataclass(frozen=True)
class Strength:
    skill: int
    depth: int
    """The most turns that it looks ahead."""
    nodes: int
    attention: float
    """The chance that it thinks of any one wall."""
    noise: int
    """By how much it may misjudge a move, in hundredths of a step. This also varies its games."""
    whim: int = 0
    """More noise, until the first wall is placed, or it would always open alike."""
    seconds: float | None = None
    expert: bool = False
    """With two seats: whether it plays endings exactly."""

    @property
    def level(self) -> int:
        """The nearest one, or the lower of two."""
        return min(SKILL_OF_LEVEL, key=lambda level: abs(SKILL_OF_LEVEL[level] - self.skill))


def _strength(skill: int) -> Strength:
    expert = skill >= 12
    return Strength(
        skill,
        depth=MAX_DEPTH if expert else (skill + 1) // 2,
        nodes=max(100, round(2_000_000 / 3 ** (TOP_SKILL - skill))),
        attention=min(1, skill**1.5 / 50),
        noise=round(5 * 1.25 ** (TOP_SKILL - skill)),
        whim=0 if expert else 200,
        seconds=1.2 if skill == TOP_SKILL else None,
        expert=expert,
    )


SKILLS = {skill: _strength(skill) for skill in range(1, TOP_SKILL + 1)}
LEVELS = {level: SKILLS[skill] for level, skill in SKILL_OF_LEVEL.items()}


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
