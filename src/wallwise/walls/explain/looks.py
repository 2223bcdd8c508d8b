"""What the engine makes of one position. A look knows only its position, so it can be stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from wallwise.walls.engine.levels import Strength, budget
from wallwise.walls.engine.thought import Thought, chance
from wallwise.walls.position import Position

NODES = 32_000
"""For each position."""
GLANCE_NODES = 1_000
TABLE_NODE_COST = 8
"""A simulation in `four` takes about as long as this many nodes with two seats."""
NODES_PER_PROOF_NODE = 80
"""The solver's nodes are slower still, and it gets about an eighth of the search's time."""
FEW_WALLS = 8
"""With more in stock, the solver is asked only if one seat has none."""
LINES = 3
LINE_LENGTH = 8
DIGITS = 3

Proved = int | Literal["draw"] | None


@dataclass(frozen=True)
class Line:
    move: str
    chance: float
    """That the seat to move wins if it plays this."""
    line: tuple[str, ...]
    """The move, and those expected to follow it."""


@dataclass(frozen=True)
class Look:
    chances: tuple[float, ...]
    """For each seat. They add up to 1, but for rounding."""
    lines: tuple[Line, ...] = ()
    """Up to three, the best first. None once the game is over."""
    proved: Proved = None
    """The seat that the solver proves to win, or "draw"."""

    @property
    def best(self) -> str | None:
        return self.line[0] if self.line else None

    @property
    def line(self) -> tuple[str, ...]:
        return self.lines[0].line if self.lines else ()


def look(position: Position, nodes: int = NODES) -> Look:
    """Each seat's chances, the three best moves, and a proof where one is cheap."""
    if position.winner is not None:
        return _result(position, position.winner)

    from wallwise.walls.engine.analysis import compare  # the search loads on first use

    thoughts = compare(position, _strength(position, nodes), LINES)
    lines = tuple(_line(position, each) for each in thoughts)
    proved, move = proof(position, nodes)
    if proved is None:
        return Look(_chances(position, thoughts[0]), lines)
    chances = _result(position, proved).chances
    return Look(chances, _settled(position, lines, chances[position.turn], move, nodes), proved)


def glance(position: Position, nodes: int = GLANCE_NODES) -> Look:
    """A look with one line and no proof. The default budget is for a first graph."""
    if position.winner is not None:
        return _result(position, position.winner)
    moves = position.legal_moves()
    if len(moves) > 1:
        return _searched(position, nodes)
    # A search that has no choice stops at once, and so sees little.
    onward = _searched(position.play(moves[0]), nodes)
    line = Line(moves[0], onward.chances[position.turn], (moves[0], *onward.line))
    return Look(onward.chances, (line,))


def level(position: Position) -> Look:
    """For a game that ended here without a winner."""
    return Look(_shares(position, [1] * position.mode.seats))


def proof(position: Position, nodes: int) -> tuple[Proved, str | None]:
    """The result, if a small share of `nodes` proves it, and a move that keeps a win or a draw."""
    if position.winner is not None:
        return position.winner, None
    if position.mode.seats > 2 or (all(position.stocks) and sum(position.stocks) > FEW_WALLS):
        return None, None

    from wallwise.walls.solver.root import prove

    verdict, move, _ = prove(position, max(1, nodes // NODES_PER_PROOF_NODE))
    results: dict[str, Proved] = {"win": position.turn, "loss": 1 - position.turn, "draw": "draw"}
    return results.get(verdict), move


def share_of(proved: Proved, seat: int) -> float:
    return 0.5 if proved == "draw" else float(proved == seat)


def _settled(
    position: Position, lines: tuple[Line, ...], best: float, move: str | None, nodes: int
) -> tuple[Line, ...]:
    """The search's lines with what the solver knows of them, so that the first keeps the result."""
    if move is None:
        return tuple(replace(each, chance=0.0) for each in lines)
    if all(each.move != move for each in lines):
        lines = (*lines, Line(move, 0, (move,)))

    def settled(line: Line) -> tuple[float, bool, Line]:
        if line.move == move:
            return best, True, replace(line, chance=best)
        proved, _ = proof(position.play(line.move), nodes)
        share = min(best, line.chance if proved is None else share_of(proved, position.turn))
        return share, proved is not None, replace(line, chance=share)

    ranked = sorted(map(settled, lines), key=lambda each: each[:2], reverse=True)
    return tuple(line for *_, line in ranked[:LINES])


def _searched(position: Position, nodes: int) -> Look:
    from wallwise.walls.engine.root import think

    if position.winner is not None:
        return _result(position, position.winner)
    thought = think(position, _strength(position, nodes), Random(0), ())
    return Look(_chances(position, thought), (_line(position, thought),))


def _strength(position: Position, nodes: int) -> Strength:
    is_table = position.mode.seats > 2
    return budget(None, None, max(1, nodes // TABLE_NODE_COST) if is_table else nodes)


def _line(position: Position, thought: Thought) -> Line:
    share = _chances(position, thought)[position.turn]
    return Line(thought.move, share, thought.line[:LINE_LENGTH])


def _chances(position: Position, thought: Thought) -> tuple[float, ...]:
    if position.mode.seats > 2:
        return _shares(position, thought.table)
    own = chance(thought.score)
    return _shares(position, (1 - own, own) if position.turn else (own, 1 - own))


def _result(position: Position, proved: Proved) -> Look:
    return Look(tuple(share_of(proved, seat) for seat in range(position.mode.seats)))


def _shares(position: Position, weights: Sequence[float]) -> tuple[float, ...]:
    kept = [weights[seat] if square else 0 for seat, square in enumerate(position.pawns)]
    return tuple(round(weight / sum(kept), DIGITS) for weight in kept)
