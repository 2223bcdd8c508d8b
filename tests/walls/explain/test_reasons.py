"""Every number in a reason is counted again by the naive rules, which share no code with it."""

import re
from collections import Counter
from functools import reduce
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from tests.walls.naive import DIRECTIONS, NaivePosition, name, square
from wallwise.walls import Position, best_move
from wallwise.walls.explain import in_words, look
from wallwise.walls.explain.choice import Choice
from wallwise.walls.explain.findings import reason_for
from wallwise.walls.explain.reason import Kind

NAMES = ["Ann", "Bo", "Cy", "Di"]
STARTS = [
    *["duel e1,e9 10,10 - 0", "duel e3,e7 3,2 - 1"] * 2,
    "race c7,g7 5,5 - 0",
    *["duel e5,e6 1,0 - 0", "duel-5x5 c2,c3 0,1 - 0"],
    "four f1,a6,f11,k6 3,3,3,3 - 0",
    "four f3,-,f9,j6 2,5,1,2 c4v,e5h,g7h 2",
    *["duel-5x5 c1,c5 3,3 - 0", "duel-3x7 b1,b7 2,2 - 1", "duel-7x4 d1,d4 4,4 - 0"] * 3,
]


def played(position, *moves):
    return reduce(lambda at, move: NaivePosition(at.after(move)), moves, position)


def built(position, walls):
    """The position with more walls, or why one of them may not stand there."""
    for wall in walls:
        position = NaivePosition(position.after("pass"))
        position.stocks[position.turn] = 1
        assert wall in position.wall_slots()
        if refusal := position.refusal(wall):
            return refusal[0]
        position = played(position, wall)
    return position


def added(seat, before, after):
    return after.distance(seat) - before.distance(seat)


def is_jump(position, move):
    (x, y), (to_x, to_y) = position.pawns[position.turn], square(move)
    return move in position.pawn_moves() and abs(x - to_x) + abs(y - to_y) > 1


def can_win(position):
    return any(played(position, move).winner() is not None for move in position.pawn_moves())


def counted(reason, before, better_line):
    """A reason's numbers, and the two positions whose routes it draws. Asserts what it claims."""
    seat, rival, walls = reason.seat, reason.rival, [each.move for each in reason.ghosts]
    after, instead = played(before, reason.played), played(before, reason.better)
    match reason.kind:
        case "missed_goal":
            assert instead.winner() == seat
        case "let_in":
            assert walls[0] in after.pawn_moves()
            assert played(after, walls[0]).winner() == rival
            assert not can_win(instead)
        case "walled" | "wall_blocked" | "wall_barred":
            walled, spared = built(after, walls), built(instead, walls)
            numbers = {"steps": added(seat, after, walled)}
            if reason.kind == "walled":
                numbers["instead"] = added(seat, instead, spared)
                assert numbers["instead"] < numbers["steps"]
            elif reason.kind == "wall_blocked":
                assert {built(instead, [wall]) for wall in walls} & {"overlap", "crossing"}
            else:
                assert spared == "shuts_in"
            return numbers, (seat, after, walled)
        case "jump_given":
            assert after.turn == rival
            assert is_jump(after, walls[0])
            return {"steps": -added(rival, after, played(after, walls[0]))}, None
        case "missed_jump":
            assert is_jump(before, reason.better)
            return {"steps": -added(seat, before, instead)}, None
        case "missed_wall":
            walled = built(before, [reason.better, *walls])
            assert before.stocks[seat] > len(walls)
            numbers = {
                "steps": added(rival, before, walled),
                "instead": added(rival, before, after),
            }
            assert numbers["steps"] > numbers["instead"]
            return numbers, (rival, before, walled)
        case "too_late":
            assert isinstance(built(after, [reason.better]), NaivePosition)
            assert isinstance(built(played(after, walls[0]), [reason.better]), str)
        case "own_way":
            own, theirs = added(seat, before, after), added(rival, before, after)
            return {"steps": own, "rival_steps": theirs}, (seat, before, after)
        case "last_wall" | "cheap_wall":
            assert instead.stocks[seat] == after.stocks[seat] + 1
            assert (after.stocks[seat] == 0) == (reason.kind == "last_wall")
            numbers = {"steps": added(rival, before, after), "rival_stock": after.stocks[rival]}
            stock = {"stock": after.stocks[seat]} if after.stocks[seat] else {}
            return numbers | stock, (rival, before, after)
        case "detour":
            assert added(seat, before, after) >= 0
            numbers = {"steps": after.distance(seat), "instead": instead.distance(seat)}
            return numbers, (seat, instead, after)
        case "race":
            assert (after.stocks[seat], after.turn) == (0, rival)
            return {"steps": after.distance(seat), "rival_steps": after.distance(rival)}, None
        case "behind":
            end = played(after, *reason.line[: (plies := reason.numbers["plies"])])
            own, theirs = end.distance(seat), end.distance(rival)
            assert own > theirs
            other = played(instead, *better_line[:plies])
            numbers = {"instead": other.distance(seat), "rival_instead": other.distance(rival)}
            return numbers | {"plies": plies, "steps": own, "rival_steps": theirs}, None
    return {}, None


def assert_is_a_shortest_route(route, position, seat):
    assert route[0] == name(position.pawns[seat])
    assert route[-1] in position.mode.goals[seat]
    assert len(route) - 1 == position.distance(seat)
    for here, there in pairwise(map(square, route)):
        assert there in {position.step(here, way) for way in DIRECTIONS}


@pytest.fixture(scope="module")
def reasons():
    """For a weak player's moves and for random ones, wherever the engine prefers another."""
    random, found = Random(1), []
    for start in STARTS:
        position = Position.parse(start)
        for _ in range(50):
            if position.winner is not None:
                break
            move, better = best_move(position, skill=5, seed=len(found)), look(position, 800).best
            promise = look(position.play(better), 800)
            for tried in sorted({move, random.choice(position.legal_moves())} - {better}):
                if (after := position.play(tried)).winner is None:
                    choice = Choice(position, tried, better, look(after, 800), promise)
                    found.append((NaivePosition(str(position)), reason_for(choice), promise.line))
            position = position.play(move)
    return found


def test_every_kind_of_reason_is_among_those_checked(reasons):
    assert Counter(reason.kind for _, reason, _ in reasons).keys() == set(get_args(Kind))


def test_each_number_and_route_matches_the_position(reasons):
    for before, reason, better_line in reasons:
        numbers, drawn = counted(reason, before, better_line)
        assert reason.numbers == numbers, reason
        assert before.turn == reason.seat != reason.rival
        assert reason.rival in before.pawns
        if drawn:
            seat, without, with_it = drawn
            assert reason.detour.seat == seat
            assert_is_a_shortest_route(reason.detour.before, without, seat)
            assert_is_a_shortest_route(reason.detour.after, with_it, seat)
        else:
            assert reason.detour is None


def test_nobody_is_said_to_place_a_wall_that_they_do_not_have(reasons):
    for before, reason, _ in reasons:
        stocks = played(before, reason.played if reason.kind != "missed_wall" else reason.better)
        placed = Counter(each.seat for each in reason.ghosts if each.move[-1] in "hv")
        assert all(stocks.stocks[seat] >= count for seat, count in placed.items()), reason


def test_a_sentence_says_the_reasons_numbers_and_no_others(reasons):
    for _, reason, _ in reasons:
        for reader in (None, reason.seat, reason.rival):
            text = in_words(reason, NAMES, reader)
            said = set(map(int, re.findall(r"\b\d+\b", text)))
            assert said <= set(reason.numbers.values()), text
            assert reason.numbers.get("steps", 0) in {0, *said}, text
            assert reason.better in re.findall(r"\w+", text)
            assert reader is None or NAMES[reader] not in text


def test_the_better_move_can_be_kept_secret(reasons):
    for _, reason, _ in reasons:
        assert reason.better not in re.findall(r"\w+", in_words(reason, NAMES, spoil=False))
