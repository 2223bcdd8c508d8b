import pytest

from tests.lights.samples import CASES, EXAMPLE
from wallwise.lights import InvalidMoves, Level, Walk, replay

LEVEL = Level.from_dict(EXAMPLE)


@pytest.mark.parametrize("case", CASES["walks"], ids=lambda case: case["name"])
def test_walk_case(case):
    walk = Walk.start(Level.from_dict(case["level"]))
    for key in case["keys"]:
        walk = walk.undo() if key == "Z" else walk.step(key)
    at = walk.at and list(walk.at)
    end = {"at": at, "on": walk.on, "moves": len(walk.moves), "escaped": walk.escaped}
    assert end == case["end"]


def test_undo_across_white_and_black_brings_back_the_lights():
    assert replay(LEVEL, "U").undo() == Walk.start(LEVEL)
    assert replay(LEVEL, "UUR").undo() == replay(LEVEL, "UU")


def test_moves_may_be_typed_loosely():
    assert replay(LEVEL, " u, U r\n") == replay(LEVEL, "UUR")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("L", r"move 1 \(L\): that is the board's edge"),
        ("UD", "move 2 .* already crossed"),
        ("RRUU", "move 4 .* wall"),
        ("RRRUUUU", "move 7 .* do not match the gate"),
        ("UX", "'X' is not a move"),
    ],
)
def test_a_replay_names_the_move_that_fails(moves, message):
    with pytest.raises(InvalidMoves, match=message):
        replay(LEVEL, moves)


def test_nothing_follows_walking_out():
    level = Level.from_dict(EXAMPLE | {"gates": [{"at": [3, 0], "side": "left", "on": ""}]})
    out = replay(level, "L")
    assert (out.escaped, out.legal_moves(), out.step("R")) == (True, "", out)
    assert out.undo() == Walk.start(level)
    with pytest.raises(InvalidMoves, match="already walked out"):
        replay(level, "LR")
