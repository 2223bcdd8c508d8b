"""What the maker is told of a level, against every walk that the level has."""

from dataclasses import replace
from random import Random

import pytest

from tests.lights.samples import painted_at_random
from wallwise.lights import Level, Walk, replay
from wallwise.lights.inspection.needs import Piece
from wallwise.lights.inspection.reach import patterns, reach
from wallwise.lights.inspection.report import MOST_SOLUTIONS, inspect
from wallwise.lights.inspection.searches import Searches
from wallwise.lights.parts import border, places

SIZES = [(2, 2), (2, 4), (3, 2), (3, 3), (3, 4)]
LEVELS = [painted_at_random(Random(seed), *SIZES[seed % len(SIZES)]) for seed in range(150)]


def every_walk(walk):
    yield walk
    for move in walk.legal_moves():
        yield from every_walk(walk.step(move))


def uses(walk, piece):
    if piece.side:
        return border(*piece) in walk.used
    made = range(1, len(walk.moves))
    return any(replay(walk.level, walk.moves[:count]).at == piece.at for count in made)


def pieces_of(level):
    on_borders = [Piece(each.at, each.side) for each in (*level.walls, *level.gates)]
    return [*map(Piece, places(level.rows, level.columns)), *on_borders]


@pytest.fixture(scope="module")
def walked():
    return [(level, list(every_walk(Walk.start(level)))) for level in LEVELS]


def test_solutions_come_shortest_first_and_all_means_all(walked):
    kinds = set()
    for level, walks in walked:
        true = [walk.moves for walk in walks if walk.escaped]
        report = inspect(level, others=True)
        assert len(set(report.solutions) & set(true)) == len(report.solutions)
        assert list(map(len, report.solutions)) == sorted(map(len, true))[:MOST_SOLUTIONS]
        assert report.all_solutions == (0 < len(true) <= MOST_SOLUTIONS)
        kinds.add((report.all_solutions, min(len(true), 2)))
    assert kinds == {(False, 0), (True, 1), (True, 2), (False, 2)}


def test_a_piece_is_needed_exactly_when_no_solution_skips_it(walked):
    verdicts = set()
    for level, walks in walked:
        if not (out := [walk for walk in walks if walk.escaped]):
            continue
        pieces = pieces_of(level)
        for piece, need in zip(pieces, inspect(level, pieces).needs, strict=True):
            assert need.verdict == ("needed" if all(uses(w, piece) for w in out) else "skipped")
            if need.walk:
                walk = replay(level, need.walk)
                assert walk.escaped
                assert not uses(walk, piece)
            verdicts.add((need.verdict, bool(piece.side)))
    assert len(verdicts) == 4


@pytest.mark.parametrize("nodes", [100_000, 200])
def test_tiles_and_patterns_are_exact_or_said_to_be_unsettled(walked, nodes):
    unsettled = 0
    for level, walks in walked:
        found = reach(Searches(level, nodes))
        unreached = set(places(level.rows, level.columns)) - {walk.at for walk in walks}
        assert set(found.unreached) == unreached - set(found.unsettled)
        for gate in level.gates:
            possible, unknown = patterns(Searches(level, nodes), gate)
            there = [walk for walk in walks if walk.at == gate.at and walk.on != gate.on]
            assert {on for on, _ in possible} == {walk.on for walk in there} - set(unknown)
            assert set(possible) <= {(walk.on, len(walk.moves) + 1) for walk in there}
            unsettled += len(unknown) + len(found.unsettled)
    assert bool(unsettled) == (nodes == 200)


def test_a_tile_that_only_a_second_crossing_would_reach_is_unreached():
    # Red lies on a loop behind the only border out of the start, and the red wall is at the start.
    level = Level.from_dict(
        {
            "format": 1,
            "colors": "R",
            "tiles": ["..R", "..."],
            "start": [0, 0],
            "walls": [
                {"at": [0, 0], "side": "down", "color": "R"},
                {"at": [1, 0], "side": "right", "color": "W"},
            ],
            "gates": [{"at": [1, 0], "side": "left", "on": "R"}],
        }
    )
    assert Searches(level, 1).on_tile((1, 0)).any()
    report = inspect(level)
    assert (report.reach.unreached, report.settled) == ([(1, 0)], True)
    assert report.gates == {level.gates[0]: ([], [])}
    assert inspect(replace(level, walls=())).reach.unreached == []


def test_a_small_budget_claims_nothing_that_it_has_not_proved(walked):
    unsettled = 0
    for level, walks in walked:
        out = [walk for walk in walks if walk.escaped]
        report = inspect(level, pieces_of(level), others=True, nodes=300)
        assert not report.all_solutions or len(report.solutions) == len(out)
        for piece, need in zip(pieces_of(level), report.needs, strict=False):
            assert need.verdict != "needed" or all(uses(walk, piece) for walk in out)
            assert need.verdict != "unsettled" or not report.settled
            unsettled += need.verdict == "unsettled"
    assert unsettled
