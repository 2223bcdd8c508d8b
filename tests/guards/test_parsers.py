"""Each parser gives a value that survives a round trip, or its own error, and nothing else."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.support import hostile
from wallwise.lights import InvalidLevel, InvalidMoves, Level, replay, share_code
from wallwise.lights.tutorial import LESSONS
from wallwise.play.errors import Refusal
from wallwise.play.names import checked_name, name_key
from wallwise.walls import MODES, IllegalMove, InvalidPosition, Position
from wallwise.web.bodies import too_deep

LEVEL = LESSONS[-1].level
POSITIONS = [Position.start(mode).play("c3h") for mode in MODES]


@given(hostile.damaged(*map(str, POSITIONS)))
def test_positions(text):
    with suppress(InvalidPosition):
        position = Position.parse(text)
        assert str(Position.parse(str(position))) == str(position)
        assert not set(position.refusals()) & set(position.legal_moves())


@given(st.sampled_from(POSITIONS), hostile.damaged("e2", "e4h", "a1v"))
def test_moves(position, text):
    with suppress(IllegalMove):
        assert position.play(text) in map(position.play, position.legal_moves())


@given(hostile.damaged("RRDD", "u, l"))
def test_walks(text):
    with suppress(InvalidMoves):
        assert set(replay(LEVEL, text).moves) <= set("UDLR")


def check_level(text):
    with suppress(InvalidLevel):
        level = Level.parse(text)
        assert Level.from_dict(share_code.decode(level.code)) == level


@given(hostile.damaged(LEVEL.to_json(), LEVEL.code, f"http://a.example/lights/play/{LEVEL.code}"))
def test_damaged_levels(text):
    check_level(text)


@given(st.sampled_from([*LEVEL.to_dict(), "title", "rooms", "par", "grade"]), hostile.values)
def test_level_files_with_any_value_in_a_field(field, value):
    check_level(json.dumps(LEVEL.to_dict() | {field: value}))


@given(st.text(share_code.DIGITS, min_size=1, max_size=300))
def test_share_codes_with_a_true_checksum_over_any_body(body):
    length = share_code._to_digits(len(body) + 9, share_code.LENGTH_DIGITS)
    check_level(f"L1{length}{body}" + share_code._checksum(f"L1{length}{body}"))


@given(hostile.damaged("Zoë Ann"))
def test_names(text):
    with suppress(Refusal):
        name = checked_name(text)
        assert b"\0" not in name.encode()
        assert name_key(name)
        assert checked_name(name) == name


@given(hostile.values, st.integers(25, 33))
def test_nesting_is_measured_as_a_parser_would(value, wrapping):
    def depth(value):
        inner = list(value.values()) if isinstance(value, dict) else value
        return 1 + max(map(depth, inner), default=0) if isinstance(inner, list) else 0

    text = "[" * wrapping + json.dumps(value) + "]" * wrapping
    assert too_deep(text.encode()) == (wrapping + depth(value) > 32)
