"""From the search's answers to a verdict and a move."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from math import inf

from wallwise.walls.notation import move_names
from wallwise.walls.position import Position
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.state import pawn, to_state
from wallwise.walls.solver import Solution, Verdict, with_stocks
from wallwise.walls.solver.memory import EXITS, FROM, ROUND, TO, fresh_memory
from wallwise.walls.solver.pairs import Pairs, add, row
from wallwise.walls.solver.search import settle
from wallwise.walls.solver.zones import DRAWN

BRIEF_NODES = 100_000
"""A search of about a second at most, which Ctrl+C can wait for."""


class _Spent(Exception):
    """The budget has run out."""


class _Prover:
    """Asks the search about positions of one mode, on one budget."""

    def __init__(self, position: Position, nodes: int) -> None:
        self._memory, self._findings = fresh_memory(position.mode, nodes)

    @property
    def nodes(self) -> int:
        return int(self._memory["nodes"])

    def wins(self, position: Position) -> bool:
        return self._succeeds(position, favoured=1 - position.turn)

    def holds(self, position: Position) -> bool:
        """Whether the seat to move wins or draws."""
        return self._succeeds(position, favoured=position.turn)

    def verdict(self, position: Position) -> Verdict:
        if self.wins(position):
            return "win"
        is_draw = self._counted_on_draw(1 - position.turn) and self.holds(position)
        return "draw" if is_draw else "loss"

    def _succeeds(self, position: Position, favoured: int) -> bool:
        memory, (square, rival) = self._memory, _squares(position)
        memory["favoured"], memory["asked"][0] = favoured, 0
        add(memory["asked"][0], square, only(rival))
        arguments = memory, self._findings, position.words, 0
        if not any(position.stocks) or memory["node_limit"] <= BRIEF_NODES:
            settle(*arguments)
        else:
            # Compiled code does not hear Ctrl+C, so this thread listens while another searches.
            with ThreadPoolExecutor(1) as searcher:
                try:
                    searcher.submit(settle, *arguments).result()
                except BaseException:
                    memory["node_limit"] = 0
                    raise
        if any(position.stocks) and memory["nodes"] > memory["node_limit"]:
            raise _Spent
        return bool(row(memory["answer"][0], square))

    def _exits(self, seat: int) -> Pairs:
        exits: Pairs = self._findings[self._memory["slot"], seat, EXITS]
        return exits

    def _counted_on_draw(self, seat: int) -> bool:
        return bool(row(self._memory["zones"][0, seat], 0) & only(DRAWN))

    def placed_walls(self, seat: int) -> bool:
        return bool(self._exits(seat).any())

    def planned(self, position: Position) -> tuple[float, str]:
        """By the last plan, the mover's moves to its goal or to a wall, and the first of them."""
        memory, seat, (square, rival) = self._memory, position.turn, _squares(position)
        names = move_names(position.mode.name)
        if row(self._exits(seat), square) & only(rival):
            return 1, names[memory["walls"][seat]]
        steps = memory["steps"][seat, : memory["step_count"][seat]]
        for at in (steps[:, FROM] == square).nonzero()[0]:
            if row(memory["step_rivals"][seat], at) & only(rival):
                return int(steps[at, ROUND]), names[steps[at, TO]]
        return inf, ""

    def doubt(self, position: Position) -> bool:
        """Have the next search try the mover's walls here too. False if it already does."""
        doubted, (square, rival) = self._memory["doubted"], _squares(position)
        is_new = not row(doubted, rival) & only(square)
        add(doubted, rival, only(square))
        return is_new


def prove(position: Position, nodes: int) -> Solution:
    """The solution of an unfinished position, but with no move for a loss."""
    prover = _Prover(position, nodes)
    with suppress(_Spent):
        verdict = prover.verdict(position)
        if verdict == "win":
            return Solution(verdict, _quickest(prover, position), prover.nodes)
        move = prover.planned(position)[1] if verdict == "draw" else None
        return Solution(verdict, move, prover.nodes)
    return Solution("unknown", None, prover.nodes)


def judge(position: Position, nodes: int) -> Verdict:
    with suppress(_Spent):
        return _Prover(position, nodes).verdict(position)
    return "unknown"


def winning_moves(
    position: Position, nodes: int, moves: Iterable[str], most: int | None
) -> list[str] | None:
    prover = _Prover(position, nodes)
    wins = (
        move
        for move in moves
        if (after := position.play(move)).winner is not None or not prover.holds(after)
    )
    with suppress(_Spent):
        return list(islice(wins, most))
    return None


def _quickest(prover: _Prover, position: Position) -> str:
    """A winning move that the next call will build on, and not take back.

    The search tries the winner's walls only if it cannot simply run, and then takes the first that
    it finds. Two calls might head for different walls for ever, so each heads for the nearest.
    """
    if prover.placed_walls(position.turn):
        while sum(map(prover.doubt, _shortcuts(prover, position))):
            prover.wins(position)
    return prover.planned(position)[1]


def _shortcuts(prover: _Prover, position: Position) -> Iterator[Position]:
    """The positions where a winning wall would come sooner than planned, however the rival ran."""
    front = {with_stocks(position, 0, 0)}
    for moves_left in range(int(prover.planned(position)[0]) - 1, 0, -1):
        yield from front
        waiting = {each.play(move) for each in front for move in each.legal_moves()}
        front = set()
        for each in waiting:
            replies = [each.play(move) for move in each.legal_moves()]
            if replies and all(reply.winner is None for reply in replies):
                slowest = max(replies, key=lambda reply: prover.planned(reply)[0])
                if prover.planned(slowest)[0] >= moves_left:  # or else the rival has a wall here
                    front.add(slowest)


def _squares(position: Position) -> tuple[int, int]:
    state = to_state(position.words)
    return pawn(state, state.turn), pawn(state, 1 - state.turn)
