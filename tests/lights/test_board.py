import pytest

from tests.lights.samples import EXAMPLE
from wallwise.lights import Level
from wallwise.lights.board import board_name

TURNED = {"up": "right", "right": "down", "down": "left", "left": "up"}
MIRRORED = {"up": "up", "right": "left", "down": "down", "left": "right"}
WIDE = EXAMPLE | {"tiles": [row + "." for row in EXAMPLE["tiles"]]}


def name_of(file):
    return board_name(Level.from_dict(file))


def moved(file, tiles, place, sides):
    def move(things):
        return [
            thing | {"at": place(*thing["at"]), "side": sides[thing["side"]]} for thing in things
        ]

    parts = {key: move(file[key]) for key in ("walls", "gates")}
    return file | parts | {"tiles": tiles, "start": place(*file["start"])}


def turned(file):
    tiles = ["".join(column) for column in zip(*reversed(file["tiles"]), strict=True)]
    return moved(file, tiles, lambda row, column: [column, len(file["tiles"]) - 1 - row], TURNED)


def mirrored(file):
    tiles = [row[::-1] for row in file["tiles"]]
    return moved(file, tiles, lambda row, column: [row, len(tiles[0]) - 1 - column], MIRRORED)


def test_a_board_is_the_same_turned_or_mirrored():
    views = [WIDE]
    for _ in range(3):
        views.append(turned(views[-1]))
    views += [mirrored(view) for view in views]
    assert len({Level.from_dict(view) for view in views}) == 8
    assert {name_of(view) for view in views} == {name_of(WIDE)}


def test_a_board_is_the_same_recoloured_or_retitled():
    swap = str.maketrans("RYB", "BOR")
    copy = EXAMPLE | {
        "title": "Mine",
        "par": 3,
        "colors": "BOR",
        "tiles": [row.translate(swap) for row in EXAMPLE["tiles"]],
        "walls": [wall | {"color": wall["color"].translate(swap)} for wall in EXAMPLE["walls"]],
        "gates": [gate | {"on": gate["on"].translate(swap)} for gate in EXAMPLE["gates"]],
    }
    assert name_of(copy) == name_of(EXAMPLE)


@pytest.mark.parametrize(
    "change",
    [
        {"start": [3, 1]},
        {"walls": EXAMPLE["walls"][:1]},
        {"gates": [EXAMPLE["gates"][0] | {"on": "RY"}]},
        {"gates": [EXAMPLE["gates"][0] | {"side": "right"}]},
        {"tiles": [row.replace("K", "W") for row in EXAMPLE["tiles"]]},
        {"tiles": WIDE["tiles"]},
    ],
)
def test_any_other_change_makes_another_board(change):
    assert name_of(EXAMPLE | change) != name_of(EXAMPLE)
