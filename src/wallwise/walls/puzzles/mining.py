"""Finding the puzzles in a game."""

from wallwise.walls.position import Position
from wallwise.walls.puzzles.difficulty import lowest_skill
from wallwise.walls.puzzles.puzzle import Puzzle
from wallwise.walls.record import Record
from wallwise.walls.solver import verdict_of, winning_moves

NODES = 20_000


def mine(record: Record, nodes: int = NODES) -> list[Puzzle]:
    """The puzzles of a game, often none. `nodes` is the budget of each proof."""
    if record.start.mode.name not in ("duel", "race"):
        return []
    for position in record.positions()[:-1]:
        if puzzle := _puzzle_at(position, nodes):
            return [puzzle]
    return []


def _puzzle_at(position: Position, nodes: int) -> Puzzle | None:
    route = position.route(position.turn)
    if not 1 <= sum(position.stocks) <= 3 or len(route) < 5:
        return None
    for move in position.legal_moves()[:5]:
        after = position.play(move)
        if len(after.route(position.turn)) < len(route) and verdict_of(after, nodes) == "loss":
            return None
    if verdict_of(position, nodes) != "win":
        return None
    wins = winning_moves(position, nodes)
    if not wins or len(wins) > 3:
        return None
    return Puzzle(position, tuple(wins), lowest_skill(position, wins))
