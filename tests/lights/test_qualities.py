from dataclasses import replace
from random import Random

from tests.lights.samples import painted_at_random
from wallwise.lights import Level, Walk, replay
from wallwise.lights.claims import checked
from wallwise.lights.grade import measure
from wallwise.lights.parts import inner_borders, places
from wallwise.lights.qualities import count_solutions, detour, has_knot, scenery


def level_of(tiles, start, *gates, colors="R"):
    gates = [{"at": at, "side": side, "on": on} for at, side, on in gates]
    fields = {"colors": colors, "tiles": tiles, "start": start, "gates": gates}
    return Level.from_dict({"format": 1} | fields)


def every_solution(level):
    walks = [Walk.start(level)]
    for walk in walks:
        walks += map(walk.step, walk.legal_moves())
    return [walk.moves for walk in walks if walk.escaped]


def trail(level, moves):
    return [replay(level, moves[:count]).at for count in range(len(moves))]


def small_levels():
    """Levels painted at random, with more white walls, each with its plain maze as a level."""
    random = Random(17)
    for _ in range(120):
        size = random.choice([(2, 4), (3, 3), (4, 3)])
        data = painted_at_random(random, *size).to_dict()
        walls = {(tuple(wall["at"]), wall["side"]): wall["color"] for wall in data["walls"]}
        walls |= {border: "W" for border in inner_borders(*size) if random.random() < 0.15}
        data["walls"] = [{"at": at, "side": side, "color": c} for (at, side), c in walls.items()]
        plain = {
            "tiles": ["." * size[1]] * size[0],
            "walls": [wall for wall in data["walls"] if wall["color"] == "W"],
            "gates": [gate | {"on": ""} for gate in data["gates"]],
        }
        yield Level.from_dict(data), Level.from_dict(data | plain)


def test_the_qualities_agree_with_trying_every_walk():
    knots = detours = 0
    for level, plain in small_levels():
        solutions, ways_out = every_solution(level), every_solution(plain)
        visited = {at for moves in ways_out for at in trail(plain, moves)}
        assert scenery(level) == set(places(level.rows, level.columns)) - visited, level.code
        assert count_solutions(level) == len(solutions)
        if solutions:
            par = len(solutions[0])
            shortest = [moves for moves in solutions if len(moves) == par]
            knot = all(len(set(trail(level, moves))) < par for moves in shortest)
            assert count_solutions(level, longest=par) == len(shortest)
            assert has_knot(level, par) == measure(level).knot == knot, level.code
            assert detour(level, par) == par - len(ways_out[0])
            knots, detours = knots + knot, detours + (par > len(ways_out[0]))
    assert knots >= 3
    assert detours >= 10


def test_coming_back_to_the_start_is_a_knot():
    level = level_of(["..", ".R"], [0, 0], ([0, 0], "up", "R"))
    assert (detour(level, 5), has_knot(level, 5), count_solutions(level)) == (4, True, 2)
    assert has_knot(level, 5, nodes=2) is count_solutions(level, nodes=2) is None


def test_an_empty_board_crossed_in_a_straight_line_is_easy():
    measured = measure(level_of(["." * 8] * 8, [3, 0], ([3, 7], "right", "")))
    assert (measured.par, measured.grade) == (8, "easy")
    assert measured.odds > 1_000


def test_a_code_keeps_the_grade_that_its_odds_gave_it_but_no_other():
    level = level_of(["." * 8] * 8, [3, 0], ([3, 7], "right", ""))
    shown = {
        claimed: checked(Level.parse(replace(level, grade=claimed).code), nodes=10_000).grade
        for claimed in ("easy", "medium", "hard")
    }
    assert shown == {"easy": "easy", "medium": "easy", "hard": "hard"}


def test_a_nearer_gate_that_never_opens_makes_it_no_harder():
    level = level_of(["." * 8] * 8, [3, 0], ([3, 7], "right", ""), ([3, 0], "left", "R"))
    assert measure(level).grade == "easy"


def test_the_largest_empty_board_is_easy_though_its_solutions_are_too_many_to_count():
    level = level_of(["." * 12] * 12, [0, 0], ([11, 11], "down", ""))
    assert measure(level, nodes=20_000).grade == "easy"
