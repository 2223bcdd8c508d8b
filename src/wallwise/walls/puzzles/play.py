"""Playing a puzzle out against the best defence."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wallwise.walls.position import Position
from wallwise.walls.solver import solve, verdict_of

NODES = 60_000
MOST_PLIES = 60
REFUTATION_PLIES = 5

Outcome = Literal["kept", "solved", "lost", "drawn", "stalled", "unknown"]


class Answer(NamedTuple):
    outcome: Outcome
    """
    kept: the win is still there, and the player moves again after the reply.
    solved: after the reply, if there is one, only a won race is left.
    lost, drawn: the move is wrong, and `line` refutes it.
    stalled: the move keeps the win, but play has gone in circles. It ends here, unsolved.
    unknown: the budget ran out. The move is not wrong: take it back, and count nothing.
    """
    line: tuple[str, ...] = ()
    """What follows the move, the rival first: its one reply, or the refutation."""

    @property
    def is_wrong(self) -> bool:
        return self.outcome in ("lost", "drawn")


def answer(position: Position, move: str, history: Sequence[Position] = ()) -> Answer:
    """Judge the player's move, or raise IllegalMove. The same question gets the same answer.

    `history` is the puzzle's earlier positions, with either seat to move.
    """
    after = position.play(move)
    if after.winner is not None:
        return Answer("solved")
    verdict, reply, _ = solve(after, NODES)
    if reply is None:
        return Answer("unknown")
    if verdict != "loss":
        return Answer("lost" if verdict == "win" else "drawn", _line(after, REFUTATION_PLIES))
    if _is_won_race(after, position.turn):
        return Answer("solved")
    if _is_won_race(after.play(reply), position.turn):
        return Answer("solved", (reply,))
    if history.count(position) >= 2 or len(history) >= MOST_PLIES:
        return Answer("stalled")
    return Answer("kept", (reply,))


def solution(position: Position) -> tuple[str, ...]:
    """Best play by both, the player first, until it is solved. Empty if no win is proved."""
    line: list[str] = []
    while len(line) < MOST_PLIES:
        verdict, move, _ = solve(position, NODES)
        if verdict != "win" or move is None:
            break
        outcome, reply = answer(position, move)
        line += move, *reply
        if outcome != "kept":
            break
        position = position.play(move).play(reply[0])
    return tuple(line)


def _line(position: Position, plies: int) -> tuple[str, ...]:
    move = solve(position, NODES).move if plies else None
    return (move, *_line(position.play(move), plies - 1)) if move else ()


def _is_won_race(position: Position, seat: int) -> bool:
    mode, pawns, _, walls, turn = str(position).split()
    verdict = verdict_of(Position.parse(f"{mode} {pawns} 0,0 {walls} {turn}"))
    return not position.stocks[1 - seat] and verdict == ("win" if position.turn == seat else "loss")
