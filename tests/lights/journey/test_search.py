"""The search that found the journey, against the plain walker."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.lights.journey.proofs import PROOFS
from tests.lights.journey.walker import Solved
from wallwise.lights import Level
from wallwise.lights.journey import chapters, finding, ideas
from wallwise.lights.journey.__main__ import SHIPPED_SEED, main
from wallwise.lights.journey.aims import aim_of
from wallwise.lights.journey.study import MAX_WALKS, Study
from wallwise.lights.journey.taste import is_flat
from wallwise.lights.journey.walks import tree_of
from wallwise.lights.parts import Gate, Wall

# Step on Red, then on Yellow, and walk out.
STROLL = Level("RY", ("...", "WRY", "..."), (2, 0), (), (Gate((0, 0), "up", "RY"),))


def study_of(level):
    return Study(level, tree_of(level, MAX_WALKS))


def test_the_shipped_seed_finds_a_shipped_level_again():
    find = finding.find_level(aim_of(1, 1), f"{SHIPPED_SEED} 1 1", others=[])
    assert find.level in [stop.level for stop in chapters()[0].levels]


def test_the_search_and_the_proofs_agree_on_the_ideas_of_other_chapters_too():
    verdicts = Counter()
    for level in (stop.level for chapter in chapters() for stop in chapter.levels[:2]):
        study, maze = study_of(level), Solved(level)
        assert len(study.tree.state) == len(maze.every_walk)
        assert study.odds == pytest.approx(maze.odds())
        for name, proof in PROOFS.items():
            holds = all(getattr(ideas, name)(study))
            assert holds == proof(maze), (level.code, name)
            verdicts[name, holds] += 1
    assert all(verdicts[name, False] for name in PROOFS)


def test_a_board_with_too_many_walks_is_given_up():
    walks = len(Solved(STROLL).every_walk)
    assert tree_of(STROLL, walks) is not None
    assert tree_of(STROLL, walks - 1) is None


def test_a_wall_that_stops_no_way_out_is_idle():
    level = Level("R", (".R", ".."), (0, 0), (), (Gate((1, 1), "down", "R"),))
    walled = replace(level, walls=(Wall((1, 0), "right", "W"),))
    assert list(study_of(level).idle_pieces()) == [False]
    assert list(study_of(walled).idle_pieces()) == [True, False]


def test_a_stroll_that_only_collects_lights_is_flat():
    assert is_flat(study_of(STROLL), aim_of(5, 1))
    assert not is_flat(study_of(chapters()[4].levels[0].level), aim_of(5, 1))


def test_the_command_says_when_it_finds_nothing(monkeypatch, capsys):
    monkeypatch.setattr(finding, "CHANGES_TO_FIND", 1)
    monkeypatch.setattr("sys.argv", ["journey", "--chapter", "12"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert capsys.readouterr() == ("", "chapter 12: no level meets the aim; try another seed\n")
