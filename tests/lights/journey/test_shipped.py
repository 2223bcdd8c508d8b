"""All 120 levels are proved again, by a walker that knows nothing of the search."""

import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import pytest

from tests.lights.journey.proofs import IDEAS, PROOFS
from tests.lights.journey.walker import Maze, Solved, route
from wallwise.lights import InvalidMoves, replay, solve
from wallwise.lights.journey import chapters

SHIPPED = files("wallwise.lights.journey").joinpath("shipped.txt").read_text().split("\n\n")


def ideas_of(chapter, number):
    return SHIPPED[chapter - 1].splitlines()[number - 1].split()[1:]


def without_one_piece(level):
    for wall in level.walls:
        yield replace(level, walls=tuple(other for other in level.walls if other != wall))
    for y, row in enumerate(level.tiles):
        for x, tile in enumerate(row):
            if tile != ".":
                grayed = f"{row[:x]}.{row[x + 1 :]}"
                yield replace(level, tiles=(*level.tiles[:y], grayed, *level.tiles[y + 1 :]))


def has_other_solutions(variant, solutions):
    try:
        if not all(replay(variant, moves).escaped for moves in solutions):
            return True
    except InvalidMoves:
        return True
    maze = Maze(variant)
    return any(w[-1] in maze.gates and maze.moves(w) not in solutions for w in maze.walks())


def floors(level):
    """Its tiles and start, turned and mirrored, with colours numbered as they first appear."""
    rows = [list(row) for row in level.tiles]
    rows[level.start[0]][level.start[1]] = "@"
    for _ in range(4):
        rows = list(zip(*reversed(rows), strict=True))
        for view in (rows, rows[::-1]):
            text = "/".join(map("".join, view))
            colors = "".join(sorted(level.colors, key=text.index))
            yield text.translate(str.maketrans(colors, "12345"[: len(colors)]))


def test_the_boards_that_have_shipped_are_still_there():
    """Results are stored by these names. Add to the file; never change or drop a line."""
    pinned = (Path(__file__).parent / "boards.txt").read_text().splitlines()
    shipped = [
        f"{chapter}.{number} {stop.board} {stop.par}"
        for chapter, each in enumerate(chapters(), start=1)
        for number, stop in enumerate(each.levels, start=1)
    ]
    assert shipped == pinned


def test_twelve_chapters_of_ten_and_no_two_levels_alike():
    assert [len(chapter.levels) for chapter in chapters()] == [10] * 12
    stops = [stop for chapter in chapters() for stop in chapter.levels]
    assert len({stop.board for stop in stops}) == 120
    assert all(stop.level.code == stop.code and not stop.level.title for stop in stops)


def test_no_two_levels_have_the_same_tiles_and_start_in_any_view_or_colours():
    """Stricter than a board's name: another wall or gate does not make another level."""
    levels = [stop.level for chapter in chapters() for stop in chapter.levels]
    assert len({min(floors(level)) for level in levels}) == len(levels)


def test_eight_chapters_turn_on_one_idea_each_and_four_combine_them():
    names = [idea.__name__ for idea in IDEAS]
    mixes = [
        [set(ideas_of(chapter, number)) & set(names) for number in range(1, 11)]
        for chapter in range(1, 13)
    ]
    assert mixes[:8] == [[{name}] * 10 for name in names]
    combined = [mix for chapter in mixes[8:] for mix in chapter]
    assert min(map(len, combined)) == 2
    assert set().union(*combined) == set(names)


@pytest.mark.parametrize("chapter", range(1, 13))
def test_every_level_needs_its_ideas_and_all_of_its_pieces_and_the_chapter_rises(chapter):
    odds = []
    for number, stop in enumerate(chapters()[chapter - 1].levels, start=1):
        maze, level = Solved(stop.level), stop.level
        solutions = [maze.moves(walk) for walk in maze.solutions]
        assert all(replay(level, moves).escaped for moves in solutions), number
        assert stop.par == len(solutions[0]) == len(solve(level).solution), number
        assert len(solutions) <= 4, number
        assert maze.par - 1 - maze.steps_from(level.start)[maze.gate.at] >= 4, number

        for idea in ideas_of(chapter, number):
            assert PROOFS[idea](maze), (number, idea)

        assert {walk[-1][0] for walk in maze.every_walk} == set(maze.tiles), number
        crossed = {frozenset(route(walk[-2:])) for walk in maze.every_walk}
        assert all(color == "W" or wall in crossed for wall, color in maze.walls.items()), number
        assert set(level.colors) <= set(maze.tiles.values()), number
        for variant in without_one_piece(level):
            assert has_other_solutions(variant, solutions), (number, variant)
        odds.append(maze.odds())
    assert all(easier < harder for easier, harder in pairwise(odds))


def test_reading_the_journey_loads_no_numba():
    program = (
        "import sys; from wallwise.lights.journey import chapters; chapters();"
        "sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
