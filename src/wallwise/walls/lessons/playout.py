"""Makes the lessons' lines with the solver: `python -m wallwise.walls.lessons.playout`."""

import json
from functools import reduce

from wallwise.walls.lessons.course import LESSONS, Lesson
from wallwise.walls.lessons.turns import LINES, is_jump
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position, steps
from wallwise.walls.solver import solve


def lines_of(lesson: Lesson) -> list[dict[str, str]]:
    position, turns = Position.parse(lesson.start), []
    for number, taught in enumerate(lesson.taught, start=1):
        lines = {move: _play_out(position.play(move)) for move in position.legal_moves()}
        if number < len(lesson.taught):
            lines[taught] = lines[taught][: position.mode.seats - 1]
            position = reduce(Position.play, [taught, *lines[taught]], position)
        turns.append({move: " ".join(line) for move, line in lines.items()})
    return turns


def _play_out(position: Position) -> list[str]:
    line = []
    while position.winner is None:
        line.append(_plain_move(position))
        position = position.play(line[-1])
    return line


def _plain_move(position: Position) -> str:
    """The loser runs. So does the winner, whenever that wins; or else it places its best wall."""
    seat = position.turn
    after = {move: position.play(move) for move in position.legal_moves()}
    walls = [move for move in after if is_wall(move)]
    run = min(
        (move for move in after if move not in walls),
        key=lambda move: (steps(after[move], seat), is_jump(position, move)),
    )
    if position.mode.seats > 2:
        return run
    verdict, best, _ = solve(position)
    if verdict == "loss":
        return run
    if verdict != "win" or best is None:
        raise ValueError(f"Nobody is proved to win {position}.")
    walls.sort(key=lambda move: steps(after[move], seat) - steps(after[move], 1 - seat))
    return next((move for move in [run, *walls] if solve(after[move]).verdict == "loss"), best)


if __name__ == "__main__":
    made = {lesson.name: lines_of(lesson) for lesson in LESSONS}
    LINES.write_text(json.dumps(made, indent=2) + "\n")
