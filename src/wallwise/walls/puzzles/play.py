"""Playing a puzzle out against the best defence."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wallwise.walls.position import Position, steps
from wallwise.walls.solver import Verdict, solve, verdict_of, winning_moves

NODES = 60_000
LATER_NODES = 5_000
"""For each move of a refutation after its first, which only shows how play might go on."""
REFUTATION_PLIES = 5
MOST_VISITS, MOST_PLIES = 2, 80
"""Play stalls when it would reach one position more often than this, or go on longer."""

Outcome = Literal["kept", "solved", "lost", "drawn", "stalled", "unknown"]


class Answer(NamedTuple):
    outcome: Outcome
    """
    kept: the win is still there, and the player moves again after the reply.
    solved: after the reply, if there is one, only a won race is left.
    lost, drawn: the move is wrong, and `line` refutes it.
    stalled: the move keeps the win, but play has gone in circles, and should begin again.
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
    from wallwise.walls.solver import lengths

    after = position.play(move)
    verdict = verdict_of(after, NODES)
    if verdict == "unknown":
        return Answer("unknown")
    if verdict != "loss":
        return Answer("lost" if verdict == "win" else "drawn", _refutation(after, verdict))
    if lengths.is_won_race(after, position.turn):
        return Answer("solved")
    reply = lengths.longest_defence(after, NODES)
    reached = after.play(reply)
    if lengths.is_won_race(reached, position.turn):
        return Answer("solved", (reply,))
    if history.count(reached) >= MOST_VISITS or len(history) >= MOST_PLIES:
        return Answer("stalled")
    return Answer("kept", (reply,))


def solution(position: Position, plies: int = MOST_PLIES) -> tuple[str, ...]:
    """Best play by both, the player first, until it is solved or has about so many plies.

    Empty if no win is proved.
    """
    line: list[str] = []
    while len(line) < plies and (move := _quickest_win(position)):
        outcome, reply = answer(position, move)
        line += move, *reply
        if outcome != "kept":
            break
        position = position.play(move).play(reply[0])
    return tuple(line)


def _quickest_win(position: Position) -> str | None:
    from wallwise.walls.solver import lengths

    if not lengths.is_countable(position):
        verdict, move, _ = solve(position, NODES)
        return move if verdict == "win" else None
    return lengths.quickest_win(position)


def _refutation(position: Position, verdict: Verdict) -> tuple[str, ...]:
    """The rival's proved moves and the player's tries, until the rival need only run."""
    from wallwise.walls.solver import lengths

    rival, line = position.turn, list[str]()
    while len(line) < REFUTATION_PLIES:
        nodes = LATER_NODES if line else NODES
        if verdict == "win" and position.turn == rival:
            move = _plainest_win(position, nodes)
        else:
            move = solve(position, nodes).move
        if move is None:
            break
        line.append(move)
        position = position.play(move)
        if not position.stocks[1 - rival] and lengths.is_won_race(position, rival):
            break
    return tuple(line)


def _plainest_win(position: Position, nodes: int) -> str | None:
    """Running on if that wins, or else the winning move that gains the most steps."""
    seat, own = position.turn, steps(position, position.turn)

    def appeal(move: str) -> tuple[bool, int]:
        after = position.play(move)
        return steps(after, seat) < own, steps(after, 1 - seat) - steps(after, seat)

    moves = sorted(position.legal_moves(), key=appeal, reverse=True)
    wins = winning_moves(position, nodes, among=moves, most=1)
    return wins[0] if wins else None
