"""Levels as nobody would design them, for the Lights benchmarks."""

from random import Random

from wallwise.lights import Level
from wallwise.lights.parts import COLORS, inner_borders, outer_sides, places


def painted_at_random(random: Random) -> Level:
    """4 to 12 tiles each way, 3 to 5 colours, walls on up to 40% of borders, and 1 to 3 gates."""
    rows, columns = random.randint(4, 12), random.randint(4, 12)
    colors = COLORS[: random.randint(3, 5)]
    kinds = colors * 3 + "." * random.randint(0, 20) + "KW"
    walled = random.uniform(0, 0.4)
    rim = [(at, side) for at, sides in outer_sides(rows, columns).items() for side in sides]
    file = {
        "format": 1,
        "colors": colors,
        "tiles": ["".join(random.choices(kinds, k=columns)) for _ in range(rows)],
        "start": random.choice(places(rows, columns)),
        "walls": [
            {"at": at, "side": side, "color": random.choice(colors + "WW")}
            for at, side in inner_borders(rows, columns)
            if random.random() < walled
        ],
        "gates": [
            {"at": at, "side": side, "on": "".join(c for c in colors if random.random() < 0.5)}
            for at, side in random.sample(rim, random.randint(1, 3))
        ],
    }
    return Level.from_dict(file)
