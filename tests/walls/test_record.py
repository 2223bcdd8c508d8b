from itertools import cycle, islice

import pytest

from wallwise.walls import IllegalMove, MalformedMove, Position, Record

HEMMED_IN = "four f1,f2,f3,f4 0,6,6,7 e1v,f1v"


def test_a_record_keeps_moves_in_normal_form_and_rewinds():
    begun = Record.begin(Position.start("duel"))
    record = begun.play("E2").play("HE4")
    assert record.entries == ("e2", "e4h")
    assert record.positions() == (begun.start, begun.start.play("e2"), record.position)
    assert [record.rewound(ply) for ply in range(3)] == [begun, begun.play("e2"), record]


@pytest.mark.parametrize("ply", [-1, 1])
def test_rewinding_outside_the_record_is_refused(ply):
    with pytest.raises(ValueError, match="plies 0 to 0"):
        Record.begin(Position.start("duel")).rewound(ply)


def test_the_game_passes_for_a_seat_that_cannot_move():
    assert Record.begin(Position.parse(f"{HEMMED_IN} 0")).entries == ("pass",)
    record = Record.begin(Position.parse(f"{HEMMED_IN} 3")).play("a1h")
    assert record.entries == ("a1h", "pass")
    assert (record.ply, record.move_count, record.position.turn) == (2, 1, 1)


def test_a_seat_going_out_can_force_a_pass():
    position = Position.parse("four f1,f2,f3,k6 0,6,6,7 e1v,f1v,f3h 3")
    open_line = Position.parse("four f1,f2,f3,k6 0,6,6,7 d3v,e1v,f1v 3")
    assert Record.begin(position).with_out(3).entries == ("out3", "pass")
    assert Record.begin(open_line).with_out(3).entries == ("out3",)


def test_the_last_seat_left_wins():
    record = Record.begin(Position.start("four")).with_out(2).play("f2").with_out(0).with_out(1)
    assert (record.over, record.winner, record.move_count) == (True, 3, 1)
    assert record.positions()[-1] == record.position


def test_a_move_cannot_put_a_seat_out():
    with pytest.raises(MalformedMove):
        Record.begin(Position.start("duel")).play("out1")


def test_a_game_ends_without_a_winner_at_its_thousandth_move():
    record = Record.begin(Position.start("four")).with_out(1).with_out(3)
    for move in islice(cycle(["f2", "f10", "f1", "f11"]), 1000):
        assert not record.over
        record = record.play(move)
    assert (record.over, record.winner, record.ply) == (True, None, 1002)
    with pytest.raises(IllegalMove, match="over"):
        record.play("f2")
    with pytest.raises(IllegalMove, match="over"):
        record.with_out(0)
