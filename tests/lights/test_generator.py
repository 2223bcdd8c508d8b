from dataclasses import replace
from functools import cache
from statistics import median

import pytest

from wallwise.lights import Level, Walk, generate, replay, solve
from wallwise.lights.dice import Dice
from wallwise.lights.grade import measure
from wallwise.lights.graph import board_of, lights_in
from wallwise.lights.parts import GRADES, SIDES, Gate, inner_borders, neighbor, places
from wallwise.lights.qualities import detour, has_knot, scenery
from wallwise.lights.survey import survey

SIZES = [(4, 4), (4, 7), (6, 6), (8, 8)]
SEEDS = range(12)


@cache
def levels(size, grade):
    return [generate(rows=size[0], columns=size[1], difficulty=grade, seed=seed) for seed in SEEDS]


def every_level(size):
    return [level for grade in GRADES for level in levels(size, grade)]


def room(level, at):
    return level.rooms[at[0]][at[1]]


def steps_from(first, pairs):
    """How many links away everything is, given the linked pairs."""
    steps, queue = {first: 0}, [first]
    for here in queue:
        for a, b in [*pairs, *(pair[::-1] for pair in pairs)]:
            if a == here and b not in steps:
                steps[b] = steps[a] + 1
                queue.append(b)
    return steps


def doorways_from_gate(level):
    doorways = [
        (room(level, wall.at), room(level, neighbor(wall.at, wall.side)))
        for wall in level.walls
        if wall.color != "W"
    ]
    return steps_from(room(level, level.gates[0].at), doorways)


def straight_walks(level):
    """Every walk whose every step would near the gate if all doorways stood open."""
    pairs = [
        (at, neighbor(at, side))
        for at, side in inner_borders(level.rows, level.columns)
        if level.wall_color((at, side)) != "W"
    ]
    distance = steps_from(level.gates[0].at, pairs) | {None: -1}
    walks = [Walk.start(level)]
    for walk in walks:
        onward = map(walk.step, walk.legal_moves())
        walks += [each for each in onward if distance[each.at] < distance[walk.at]]
    return walks


@pytest.mark.parametrize("size", SIZES)
class TestAtEachSize:
    def test_levels_are_valid_with_their_true_par_and_grade(self, size):
        for level in every_level(size):
            assert Level.parse(level.to_json()) == Level.parse(level.code) == level
            assert (level.rows, level.columns, len(level.gates)) == (*size, 1)
            result = solve(level)
            assert result.shortest
            assert len(result.solution) == level.par >= 5
            assert level.grade == measure(level).grade

    def test_walls_stand_exactly_between_connected_rooms(self, size):
        for level in every_level(size):
            for at, side in inner_borders(*size):
                parted = room(level, at) != room(level, neighbor(at, side))
                assert parted == bool(level.wall_color((at, side)))
            names = set("".join(level.rooms))
            assert len(names) >= 3
            for name in names:
                tiles = [at for at in places(*size) if room(level, at) == name]
                pairs = [(a, b) for a in tiles for s in SIDES if (b := neighbor(a, s)) in tiles]
                assert set(steps_from(tiles[0], pairs)) == set(tiles)

    def test_the_start_is_in_the_farthest_room_and_most_levels_have_dead_ends(self, size):
        with_dead_ends = 0
        for level in every_level(size):
            doorways = doorways_from_gate(level)
            assert set(doorways) == set("".join(level.rooms))
            assert doorways[room(level, level.start)] == max(doorways.values()) >= 2
            with_dead_ends += len(doorways) > max(doorways.values()) + 1
        assert with_dead_ends > len(every_level(size)) / 2

    def test_the_grade_is_met_and_par_rises_with_it(self, size):
        for grade in GRADES:
            assert sum(level.grade == grade for level in levels(size, grade)) >= len(SEEDS) - 1
        easy, medium, hard = (median(level.par for level in levels(size, g)) for g in GRADES)
        assert easy < medium < hard

    def test_on_hard_the_obvious_route_passes_a_doorway_and_then_fails(self, size):
        lures = 0
        for level in levels(size, "hard"):
            walks = straight_walks(level)
            if not any(walk.escaped for walk in walks):
                lures += len({room(level, walk.at) for walk in walks}) > 1
        assert lures >= len(SEEDS) - 2

    def test_solutions_cross_over_half_of_the_board(self, size):
        huddled = 0
        for level in every_level(size):
            moves = solve(level).solution
            trail = [replay(level, moves[:count]).at for count in range(level.par)]
            span = sum(max(each) - min(each) for each in zip(*trail, strict=True))
            huddled += span < (sum(size) - 2) / 2
        assert huddled <= 1

    @pytest.mark.parametrize(
        ("grade", "least_detour", "knots"), [("easy", 2, 1), ("medium", 4, 5), ("hard", 4, 8)]
    )
    def test_levels_have_a_detour_little_scenery_and_knots(self, size, grade, least_detour, knots):
        made = levels(size, grade)
        assert sum(detour(level, level.par) >= least_detour for level in made) >= len(SEEDS) - 1
        assert sum(3 * len(scenery(level)) <= size[0] * size[1] for level in made) >= len(SEEDS) - 1
        assert size == (4, 4) or sum(has_knot(level, level.par) for level in made) >= knots

    def test_black_white_and_both_kinds_of_wall_turn_up(self, size):
        assert {"K", "W"} <= {tile for level in every_level(size) for tile in "".join(level.tiles)}
        assert {"W", "R"} <= {wall.color for level in every_level(size) for wall in level.walls}


@pytest.mark.parametrize(
    ("grade", "usual", "others"),
    [("easy", "RYB", {"RYBG"}), ("medium", "RYBG", {"RYB", "RYBGO"}), ("hard", "RYBGO", {"RYBG"})],
)
def test_the_colours_follow_the_difficulty(grade, usual, others):
    palettes = [level.colors for size in SIZES for level in levels(size, grade)]
    assert set(palettes) == {usual} | others
    assert 0.65 < palettes.count(usual) / len(palettes) < 0.95


@pytest.mark.parametrize(("colors", "palette"), [("ogr", "RGO"), ("B", "B")])
def test_a_palette_can_be_forced(colors, palette):
    level = generate(rows=5, columns=5, difficulty="Medium", seed=3, colors=colors)
    assert Level.parse(level.code).colors == palette
    assert len(solve(level).solution) == level.par


def test_a_seed_gives_the_same_level_on_every_machine():
    """A change to the generator may change this code; a change of machine or Python may not."""
    assert (
        generate(rows=5, columns=5, difficulty="hard", seed=1).code
        == "L10oBEApHftP86vGu365U5SsSXCM0hG38Av3RIUaqqDSVdDcEs"
    )
    assert len({level.code for level in every_level((6, 6))}) == len(GRADES) * len(SEEDS)


def test_the_survey_rates_every_gate_as_the_grade_would():
    solvable = 0
    for level in levels((4, 4), "hard"):
        start = level.start[0] * 4 + level.start[1]
        figures = survey(board_of(Walk.start(level)), start, 10**9)
        chances, pars, knots = (each.reshape(4, 4, -1) for each in figures)
        at, side, _ = level.gates[0]
        for pattern, chance in enumerate(chances[at]):
            measured = measure(replace(level, gates=(Gate(at, side, lights_in(pattern)),)))
            assert chance == pytest.approx(1 / measured.odds if measured else 0)
            if measured:
                assert (pars[at][pattern], knots[at][pattern]) == (measured.par, measured.knot)
                solvable += 1
    assert solvable > 2 * len(SEEDS)


def test_the_dice_are_fair():
    dice = Dice("fair")
    rolls = [dice.below(6) for _ in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(6))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": 3}, "size must be 4 to 8"),
        ({"columns": 9}, "size must be 4 to 8"),
        ({"difficulty": "evil"}, "easy, medium or hard"),
        ({"colors": "RX"}, "not one of the colours"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        generate(**options)
