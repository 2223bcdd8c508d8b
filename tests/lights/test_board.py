import pytest

from tests.lights.samples import EXAMPLE
from tests.lights.turns import mirrored, recoloured, turned
from wallwise.lights import Level
from wallwise.lights.board import board_name

WIDE = EXAMPLE | {"tiles": [row + "." for row in EXAMPLE["tiles"]]}


def name_of(file):
    return board_name(Level.from_dict(file))


def test_a_board_is_the_same_turned_or_mirrored():
    views = [WIDE]
    for _ in range(3):
        views.append(turned(views[-1]))
    views += [mirrored(view) for view in views]
    assert len({Level.from_dict(view) for view in views}) == 8
    assert {name_of(view) for view in views} == {name_of(WIDE)}


def test_a_board_is_the_same_recoloured_or_retitled():
    copy = recoloured(EXAMPLE) | {"title": "Mine", "par": 3}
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
