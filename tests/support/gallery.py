"""Levels to publish. A gallery takes each board once, so no two of these are alike."""

from itertools import count

from wallwise.lights import Level

WAY_OUT, LONGER_WAY = "RRR", "DRURR"
_numbers = count()


def fresh_level(rows=5):
    """Its first two rows are the way out. The others spell a number in Black and gray."""
    digits = f"{next(_numbers):0{3 * (rows - 2)}b}".translate(str.maketrans("01", ".K"))
    tiles = [".R.", "...", *(digits[at : at + 3] for at in range(0, len(digits), 3))]
    gate = {"at": [0, 2], "side": "right", "on": "R"}
    return Level.from_dict(
        {"format": 1, "colors": "RYB", "tiles": tiles, "start": [0, 0], "gates": [gate]}
    )


def publication(level=None, title="A level", moves=WAY_OUT):
    return {"level": (level or fresh_level()).code, "title": title, "moves": moves}


def published(maker, **fields):
    return maker.post("/api/lights/gallery", json=publication(**fields)).raise_for_status().json()
