"""What the search processes do for a player."""

from wallwise.walls import Record
from wallwise.walls.puzzles import Answer, Puzzle, answer, shipped, solution


def judge(played: Record, move: str) -> Answer:
    return answer(played.position, move, played.positions()[:-1])


def solved_line(puzzle: Puzzle, played: Record) -> tuple[str, ...]:
    """From the start: the player's own moves, and how to go on from there."""
    if rest := solution(played.position):
        return played.entries + rest
    return solution(puzzle.position) or puzzle.wins[:1]


def load_solver() -> None:
    easiest = min(shipped(), key=lambda puzzle: puzzle.difficulty)
    solution(easiest.position)
