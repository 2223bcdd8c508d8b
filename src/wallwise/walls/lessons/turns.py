"""What follows each move that a learner can try. It is shipped, so a lesson needs no search."""

import json
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from wallwise.walls.lessons.course import Lesson
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position, steps

LINES = Path(__file__).with_name("lines.json")
"""By lesson, for each turn, the moves that follow each legal move."""

LEARNER, RIVAL = 0, 1

Fault = Literal["walled", "own_way", "no_delay", "short_delay", "jumped", "outrun"]


class Answer(NamedTuple):
    line: list[str]
    """To the end of the game, unless the move is taught and the lesson has another turn."""
    fault: Fault | None


class Turn(NamedTuple):
    position: Position
    answers: dict[str, Answer]


def delay(position: Position, move: str, seat: int) -> int:
    return steps(position.play(move), seat) - steps(position, seat)


def is_jump(position: Position, move: str) -> bool:
    pawn = position.pawns[position.turn]
    if pawn is None or is_wall(move):
        return False
    return abs(ord(pawn[0]) - ord(move[0])) + abs(int(pawn[1:]) - int(move[1:])) > 1


@cache
def turns_of(lesson: Lesson) -> list[Turn]:
    position, turns = Position.parse(lesson.start), []
    shipped = json.loads(LINES.read_text())[lesson.name]
    for taught, lines in zip(lesson.taught, shipped, strict=True):
        answers = {}
        for move, text in lines.items():
            line = text.split()
            fault = None if move in taught.split() else _fault(position, move, line)
            answers[move] = Answer(line, fault)
        turns.append(Turn(position, answers))
        move = taught.split()[0]
        for entry in (move, *answers[move].line):
            position = position.play(entry)
    return turns


def _fault(position: Position, move: str, line: list[str]) -> Fault:
    positions = accumulate(line, Position.play, initial=position.play(move))
    played = zip(positions, line, strict=False)
    replies = [(before, reply) for before, reply in played if before.turn == RIVAL]
    if any(is_wall(reply) for _, reply in replies):
        return "walled"
    if is_wall(move) and not delay(position, move, RIVAL):
        return "no_delay"
    if is_wall(move):
        return "own_way" if delay(position, move, LEARNER) else "short_delay"
    return "jumped" if any(is_jump(*reply) for reply in replies) else "outrun"
