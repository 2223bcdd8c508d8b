"""Quick games of the two-seat search against itself, or against other weights."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from wallwise.walls import Position
from wallwise.walls.engine.evaluation import DECIDED
from wallwise.walls.engine.memory import NO_MOVE, Memory
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.thought import chance
from wallwise.walls.notation import is_wall, move_names
from wallwise.walls.rules.state import Words

LONGEST_GAME = 130
OTHER_STOCKS, ANY_OPENING = 0.1, 0.4
EXPLORATION = 0.04
HINDSIGHT = 0.7
"""How much a position's label owes to the next one's, rather than to its own search."""


class Turn(NamedTuple):
    position: Position
    best: int
    score: int
    explored: bool


def opening(mode: str, dice: Random) -> Position:
    """Some steps, mostly forward, and a few walls."""
    position = Position.start(mode)
    if dice.random() < OTHER_STOCKS:
        stocks = f"{dice.randint(2, position.stocks[0])},{dice.randint(2, position.stocks[0])}"
        position = Position.parse(f"{mode} {','.join(position.mode.starts)} {stocks} - 0")
    if dice.random() < ANY_OPENING:
        for _ in range(dice.randint(2, 6)):
            position = position.play(_any_move(position, dice))
        return position
    for _ in range(dice.randint(0, 9)):
        forward = position.route(position.turn)[1]
        sensible = dice.random() < 0.75 and forward in position.legal_moves()
        position = position.play(forward if sensible else _any_move(position, dice))
    return position


def play(
    position: Position, seats: Sequence[Memory], nodes: int, dice: Random | None = None
) -> list[Turn]:
    """Until the game is decided, or has gone on too long. With dice, some moves are random."""
    turns: list[Turn] = []
    while len(turns) < LONGEST_GAME:
        best, score = _think(seats[position.turn], position, nodes)
        move, explored = move_names(position.mode.name)[best], False
        if dice and dice.random() < EXPLORATION:
            move, explored = _any_move(position, dice), True
        turns.append(Turn(position, best, score, explored))
        position = position.play(move)
        if abs(score) >= DECIDED or position.winner is not None:
            break
    return turns


def labelled(turns: list[Turn]) -> Iterator[tuple[Words, float, int]]:
    """The mover's chances: its search's view, blended with what came of it."""
    label = 1 - chance(turns[-1].score)
    for turn in reversed(turns):
        hindsight = 0 if turn.explored else HINDSIGHT
        label = (1 - hindsight) * chance(turn.score) + hindsight * (1 - label)
        yield turn.position.words, label, turn.best


def match(
    mode: str, one: Memory, other: Memory, games: int, nodes: int, seed: int
) -> tuple[float, float]:
    """The first one's share of the points, and its 95% margin. Each opening is played twice."""
    dice, pairs = Random(seed), []
    for _ in range(games // 2):
        start, points = opening(mode, dice), 0.0
        for seat, seats in enumerate([(one, other), (other, one)]):
            last = play(start, seats, nodes)[-1]
            won = (last.score > 0) == (last.position.turn == seat)
            points += won if abs(last.score) >= DECIDED else 0.5
        pairs.append(points / 2)
    mean = sum(pairs) / len(pairs)
    return mean, 1.96 * math.sqrt(sum((pair - mean) ** 2 for pair in pairs)) / len(pairs)


def _think(memory: Memory, position: Position, nodes: int) -> tuple[int, int]:
    memory["nodes"], memory["node_limit"], memory["best_move"] = 0, nodes, NO_MOVE
    score = 0
    for depth in range(1, 30):
        found = search_from(memory, position.words, depth)
        if memory["nodes"] > nodes:
            break
        score = found
        if abs(score) >= DECIDED and depth >= 6:
            break
    return int(memory["best_move"]), score


def _any_move(position: Position, dice: Random) -> str:
    moves = position.legal_moves()
    steps = [move for move in moves if not is_wall(move)]
    return dice.choice(steps if dice.random() < 0.3 else moves)
