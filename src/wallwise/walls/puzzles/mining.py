"""Finding the puzzles in a game."""

from wallwise.walls.position import Position, steps
from wallwise.walls.puzzles.difficulty import measure
from wallwise.walls.puzzles.play import solution
from wallwise.walls.puzzles.proof import proved_wins
from wallwise.walls.puzzles.puzzle import Puzzle
from wallwise.walls.puzzles.taste import LONGEST_SOLUTION, is_a_long_count, is_guessable
from wallwise.walls.record import Record

NODES = 10_000
MODES = ("duel", "race")
MOST_IN_STOCK = 3
CLEAR_LEAD, WALL_WORTH = 6, 2
"""In steps."""
MOST_POSITIONS = 40


def mine(record: Record, nodes: int = NODES) -> list[Puzzle]:
    """A game's first puzzle, if it has one: any later one would be the same ending again.

    `nodes` is the budget of each proof, and at most 40 positions are tried.
    """
    if record.start.mode.name not in MODES:
        return []
    close = [each for each in dict.fromkeys(record.positions()) if is_close_ending(each)]
    puzzles = (puzzle_at(position, nodes) for position in close[:MOST_POSITIONS])
    first = next(filter(None, puzzles), None)
    return [first] if first else []


def lead(position: Position) -> int:
    """Roughly, in steps, for the seat to move."""
    seat, rival, stocks = position.turn, 1 - position.turn, position.stocks
    walls = WALL_WORTH * (stocks[seat] - stocks[rival])
    return steps(position, rival) - steps(position, seat) + walls


def is_close_ending(position: Position) -> bool:
    is_ending = position.winner is None and 1 <= sum(position.stocks) <= MOST_IN_STOCK
    return is_ending and abs(lead(position)) < CLEAR_LEAD


def puzzle_at(position: Position, nodes: int = NODES) -> Puzzle | None:
    from wallwise.walls.solver.lengths import is_countable

    if is_guessable(position) or is_a_long_count(position):
        return None
    wins = proved_wins(position, nodes)
    # From its first reply on, the site's defence is to be exactly the longest.
    if not wins or not all(is_countable(position.play(move)) for move in wins):
        return None
    line = solution(position, plies=LONGEST_SOLUTION + 1)
    difficulty = None if len(line) > LONGEST_SOLUTION else measure(position, wins, line)
    return Puzzle(position, wins, difficulty) if difficulty else None
