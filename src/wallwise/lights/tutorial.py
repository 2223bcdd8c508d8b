"""The tutorial: one tiny level for each rule."""

from typing import NamedTuple

from wallwise.lights.level import Level
from wallwise.lights.parts import Gate, Wall
from wallwise.words import tr, trc


class Lesson(NamedTuple):
    """`task` is shown while the level is played, and `moral` once it is solved."""

    title: str
    task: str
    moral: str
    level: Level


def _level(colors: str, tiles: str, par: int, *parts: Wall | Gate) -> Level:
    """A level that starts at its top left."""
    walls = tuple(part for part in parts if isinstance(part, Wall))
    gates = tuple(part for part in parts if isinstance(part, Gate))
    return Level(colors, tuple(tiles.split()), (0, 0), walls, gates, par=par)


LESSONS = (
    Lesson(
        trc("lesson", "Walk out"),
        tr(
            "Swipe, drag or use the arrow keys. "
            "Step on the red tile, then walk out through the gate."
        ),
        tr("The red tile turned the red light on, and that opened the gate."),
        _level("R", "... .R.", 4, Gate((1, 2), "right", "R")),
    ),
    Lesson(
        trc("lesson", "Tiles flip lights"),
        tr("Each red tile flips the red light: on, off, on. Reach the gate with it on."),
        tr("A colour’s light is on after an odd number of its tiles."),
        _level("R", ".RR ...", 5, Gate((0, 2), "right", "R")),
    ),
    Lesson(
        trc("lesson", "An exact match"),
        tr("Bright pips must be on and dim pips off. This gate wants red and blue, but no yellow."),
        tr("One light too many keeps a gate locked."),
        _level("RYB", ".RY ..B", 4, Gate((1, 2), "right", "RB")),
    ),
    Lesson(
        trc("lesson", "Each border once"),
        tr("You can’t cross your trail’s borders again. Fetch blue, and find another way back."),
        tr("A tile can be visited again, by a fresh side. Undo gives a border back."),
        _level("B", ".B ..", 5, Gate((0, 0), "left", "B")),
    ),
    Lesson(
        trc("lesson", "Walls and doorways"),
        tr("A white wall always blocks. A coloured wall is open while its light is on."),
        tr("The light has to be on before you step through its wall."),
        _level(
            "Y",
            "... Y..",
            5,
            Wall((0, 1), "right", "Y"),
            Wall((1, 1), "right", "W"),
            Gate((0, 2), "right", "Y"),
        ),
    ),
    Lesson(
        trc("lesson", "White: all on"),
        tr("A white tile, the sun, turns every light on. This gate wants all but red."),
        tr("White sets every light on, whatever it was before."),
        _level("RYB", ".R. .W.", 5, Gate((0, 2), "right", "YB")),
    ),
    Lesson(
        trc("lesson", "Black: all off"),
        tr("A black tile, the moon, turns every light off. This gate wants only blue."),
        tr("Black wipes the lights, so only what comes after it counts."),
        _level("RYB", ".RB Y.K", 5, Gate((0, 2), "right", "B")),
    ),
    Lesson(
        trc("lesson", "Any gate, and par"),
        tr(
            "Any gate that matches will do. "
            "Par is the fewest moves that get you out: can you make it?"
        ),
        tr("That is every rule. Real puzzles mix them, and Hint is there if you get stuck."),
        _level("RYB", "..Y R.. .B.", 4, Gate((0, 2), "right", "RY"), Gate((2, 1), "down", "RB")),
    ),
)
