"""New puzzles from games of the AI against itself.

Most games are decided too early to have one. So whoever trails plays better, and the ending of
a close game is played again until it gives a puzzle.
"""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from wallwise.walls.position import Position
from wallwise.walls.puzzles.mining import CLEAR_LEAD, is_close_ending, lead, puzzle_at
from wallwise.walls.puzzles.puzzle import Puzzle
from wallwise.walls.puzzles.sparring import Sparring


class Kind(NamedTuple):
    mode: str
    stock: int
    walls_left: int
    """At most, in both stocks together."""


KINDS = (
    Kind("duel", 10, 2),
    Kind("race", 10, 3),
    Kind("duel", 10, 3),
    Kind("duel", 10, 2),
    Kind("duel", 10, 3),
    Kind("duel", 10, 2),
    Kind("race", 15, 3),
    Kind("duel", 10, 3),
)
"""They take turns, so that any number of puzzles has the same mix."""
LEADER_SKILLS, TRAILER_SKILLS = range(5, 10), range(9, 13)
ENDINGS = 20
OPENING_PLIES, ENDING_PLIES = 150, 12


def mined(seed: int) -> Iterator[Puzzle]:
    """Without end, and no twins. A seed repeats exactly within a release."""
    keys, games = set(), (Random(f"{seed} {game}") for game in count())
    for kind in cycle(KINDS):
        for random in games:
            puzzle = _from_one_game(kind, random)
            if puzzle and puzzle.key not in keys:
                keys.add(puzzle.key)
                yield puzzle
                break


def _from_one_game(kind: Kind, random: Random) -> Puzzle | None:
    player = Sparring(kind.mode, random)

    def play(position: Position, plies: int, walls_left: int) -> Iterator[Position]:
        for _ in range(plies):
            yield position
            if position.winner is not None or sum(position.stocks) <= walls_left:
                return
            skill = random.choice(LEADER_SKILLS if lead(position) > 0 else TRAILER_SKILLS)
            position = position.play(player.move(position, skill))

    start = Position.start(kind.mode, kind.stock, first=random.randrange(2))
    *_, ending = play(start, OPENING_PLIES, kind.walls_left + 1)
    tried = {ending}
    for _ in range(ENDINGS):
        for position in play(ending, ENDING_PLIES, 0):
            if abs(lead(position)) > CLEAR_LEAD:
                break
            is_new = position not in tried and sum(position.stocks) <= kind.walls_left
            tried.add(position)
            if is_new and is_close_ending(position) and (puzzle := puzzle_at(position)):
                return puzzle
    return None
