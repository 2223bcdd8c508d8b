import pytest

from tests.walls.puzzles.examples import EACH_A_WALL, ONE_WALL
from wallwise.walls import Position, Record
from wallwise.walls.notation import is_wall
from wallwise.walls.puzzles import Puzzle, mine, shipped
from wallwise.walls.puzzles.proof import proved_wins
from wallwise.walls.puzzles.taste import is_a_long_count, is_guessable


def image(puzzle, mirror=False, swap_seats=False):
    position, mode = puzzle.position, puzzle.position.mode

    def moved(move):
        short, kind = is_wall(move), move.lstrip("abcdefghi").lstrip("0123456789")
        file, rank = ord(move[0]) - ord("a"), int(move[1:].rstrip("hv"))
        file = mode.width - 1 - short - file if mirror else file
        rank = mode.height + 1 - short - rank if swap_seats and mode.name == "duel" else rank
        return f"{chr(ord('a') + file)}{rank}{kind}"

    order = -1 if swap_seats else 1
    pawns, stocks = map(moved, position.pawns[::order]), map(str, position.stocks[::order])
    fields = (",".join(each) for each in (pawns, stocks, map(moved, position.walls)))
    text = f"{mode.name} {' '.join(fields)} {position.turn ^ swap_seats}"
    return Puzzle(Position.parse(text), tuple(map(moved, puzzle.wins)), puzzle.difficulty)


def test_mirror_images_and_swapped_seats_are_one_puzzle():
    for puzzle in shipped()[:40]:
        for twin in (image(puzzle, True), image(puzzle, False, True), image(puzzle, True, True)):
            assert twin.position != puzzle.position
            assert twin.key == puzzle.key
    twin = image(Puzzle(EACH_A_WALL, ("h7h",), 5), True, True)
    assert proved_wins(twin.position, 10_000) == twin.wins == ("a2h",)


def test_a_step_or_a_far_wall_makes_a_twin_and_a_near_wall_does_not():
    def key(*moves):
        position = EACH_A_WALL
        for move in moves:
            position = position.play(move)
        return Puzzle(position, ("h7h",), 5).key

    assert key() == key("d3", "i7") == key("a1h", "i7") != key("h8v", "i7")


def test_a_game_gives_the_puzzle_that_its_player_missed():
    record = Record.begin(ONE_WALL).play("g2").play("c7")
    assert mine(record) == [Puzzle(ONE_WALL, ("c6h",), 2)]
    assert mine(record, nodes=1) == []


@pytest.mark.parametrize("mode", ["duel", "four", "duel-5x5"])
def test_an_opening_or_another_mode_gives_none(mode):
    assert mine(Record.begin(Position.start(mode, 1 if "x" in mode else None))) == []


@pytest.mark.parametrize(
    "text",
    [
        "duel e5,a9 1,0 - 0",  # running wins
        "duel e2,a3 1,0 - 0",  # nothing wins
        "duel a7,e2 2,0 - 0",  # the goal is too near
    ],
)
def test_these_are_no_puzzles(text):
    assert proved_wins(Position.parse(text), 10_000) == ()


def test_the_dull_kinds():
    assert is_guessable(Position.parse("duel e5,e6 0,1 - 0"))
    assert is_guessable(Position.parse("duel e5,e2 2,0 - 0"))
    assert is_a_long_count(Position.parse("race a1,b1 1,1 a1h,c1h,e1h 0"))
    assert not is_guessable(ONE_WALL)
    assert not is_a_long_count(ONE_WALL)
