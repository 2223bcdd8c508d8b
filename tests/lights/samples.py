"""Levels that the Lights tests share."""

import json
from pathlib import Path

from wallwise.lights import Level, replay, solve
from wallwise.lights.parts import COLORS, inner_borders, outer_sides, places

CASES = json.loads((Path(__file__).parent.parent / "cases" / "lights.json").read_text())

EXAMPLE = {
    "format": 1,
    "colors": "RYB",
    "tiles": ["..R.", "YK.B", "W...", "..B."],
    "start": [3, 0],
    "walls": [
        {"at": [0, 1], "side": "right", "color": "W"},
        {"at": [1, 2], "side": "down", "color": "R"},
    ],
    "gates": [{"at": [0, 3], "side": "up", "on": "RB"}],
}


def painted_at_random(random, rows, columns):
    colors = "".join(random.sample(COLORS, random.randint(1, 5)))
    rim = [(at, side) for at, sides in outer_sides(rows, columns).items() for side in sides]
    kinds = colors * 3 + "......KW"
    return Level.from_dict(
        {
            "format": 1,
            "colors": colors,
            "tiles": ["".join(random.choices(kinds, k=columns)) for _ in range(rows)],
            "start": random.choice(places(rows, columns)),
            "walls": [
                {"at": at, "side": side, "color": random.choice(colors + "W")}
                for at, side in inner_borders(rows, columns)
                if random.random() < 0.15
            ],
            "gates": [
                {"at": at, "side": side, "on": "".join(c for c in colors if random.random() < 0.5)}
                for at, side in random.sample(rim, random.randint(1, 3))
            ],
        }
    )


def shortest_by_brute_force(walk):
    """Every shortest way out, by trying every walk: as (moves, chance of guessing them)."""
    walks = [(walk, 1.0)]
    while walks and not any(each.escaped for each, _ in walks):
        walks = [
            (each.step(move), chance / len(legal))
            for each, chance in walks
            for legal in [each.legal_moves()]
            for move in legal
        ]
    return [(each.moves, chance) for each, chance in walks if each.escaped]


def longer_way(level):
    """A solution over par, or None."""
    shortest = solve(level).solution
    for made in (shortest[:count] for count in range(len(shortest))):
        for move in replay(level, made).legal_moves():
            rest = solve(level, after=made + move).solution
            if rest and len(made + move + rest) > len(shortest):
                return made + move + rest
    return None
