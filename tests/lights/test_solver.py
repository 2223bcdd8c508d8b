from random import Random

import numpy as np
import pytest

from tests.lights.samples import CASES, EXAMPLE, painted_at_random, shortest_by_brute_force
from wallwise.lights import InvalidMoves, Level, Walk, replay, search, solve
from wallwise.lights.grade import Measure, measure
from wallwise.lights.graph import graph_of


@pytest.mark.parametrize("case", CASES["verdicts"])
def test_verdict_case(case):
    level = Level.from_dict(case["level"])
    result = solve(level)
    if case["par"] is None:
        assert (result.verdict, result.solution, result.shortest) == ("unsolvable", None, False)
    else:
        assert (result.verdict, result.shortest) == ("solvable", True)
        assert len(result.solution) == case["par"]
        assert replay(level, result.solution).escaped


def test_solver_and_grade_equal_brute_force_on_small_levels():
    random, solvable = Random(1), 0
    for _ in range(300):
        level = painted_at_random(random, random.randint(2, 3), random.randint(2, 4))
        chances = dict(shortest_by_brute_force(Walk.start(level)))
        result = solve(level)
        if chances:
            solvable += 1
            assert result.shortest
            assert result.solution in chances, level.code
            assert measure(level).odds == pytest.approx(1 / sum(chances.values()))
        else:
            assert (result.verdict, measure(level)) == ("unsolvable", None), level.code
    assert 60 < solvable < 240


def test_solving_from_where_a_player_stands_equals_brute_force():
    random, verdicts = Random(2), set()
    for _ in range(200):
        walk = Walk.start(painted_at_random(random, 3, 4))
        for _ in range(5):
            walk = walk.step(random.choice("UDLR"))
        solutions = dict(shortest_by_brute_force(walk))
        result = solve(walk.level, after=walk.moves)
        verdicts.add(result.verdict)
        assert walk.moves + result.solution in solutions if solutions else result.solution is None
    assert verdicts == {"solvable", "unsolvable"}


def test_a_small_budget_is_inconclusive_but_never_wrong():
    outcomes = set()
    for case in CASES["verdicts"]:
        for nodes in 1, 100, 1_000, 5_000, 20_000:
            result = solve(Level.from_dict(case["level"]), nodes=nodes)
            outcomes.add((result.verdict, result.shortest))
            if result.verdict == "solvable":
                assert len(result.solution) >= case["par"]
                assert not result.shortest or len(result.solution) == case["par"]
            if result.verdict == "unsolvable":
                assert case["par"] is None
    assert {("inconclusive", False), ("solvable", False)} <= outcomes


def test_watched_borders_may_fill_several_words():
    for case in CASES["verdicts"][:16]:
        graph = graph_of(Walk.start(Level.from_dict(case["level"])))
        every_border = np.arange(graph.border_count, dtype=np.int64) * 2
        _, path, _ = search.find_path(graph, every_border, 4, True, 200_000)
        assert len(path) == (case["par"] or 0)


def test_a_claimed_par_is_not_believed():
    level = Level.from_dict(CASES["verdicts"][0]["level"] | {"par": 1, "grade": "hard"})
    assert (len(solve(level).solution), measure(level).grade) == (5, "easy")


def test_forced_steps_ask_nothing():
    walls = [{"at": [0, column], "side": "down", "color": "W"} for column in range(5)]
    gates = [{"at": [1, 0], "side": "left", "on": ""}]
    corridor = EXAMPLE | {"tiles": ["." * 6] * 2, "start": [0, 0], "walls": walls, "gates": gates}
    assert measure(Level.from_dict(corridor)) == Measure("RRRRRDLLLLLL", odds=1, straight=True)


@pytest.mark.parametrize(
    ("odds", "grade"), [(149, "easy"), (150, "medium"), (999, "medium"), (1000, "hard")]
)
def test_the_odds_set_the_grade(odds, grade):
    assert Measure("", odds).grade == grade


def test_bad_arguments_are_refused():
    with pytest.raises(InvalidMoves, match="move 2"):
        solve(Level.from_dict(EXAMPLE), after="UD")
    with pytest.raises(ValueError, match="nodes must be at least 1"):
        solve(Level.from_dict(EXAMPLE), nodes=0)
