"""Iterative deepening: search the candidates ever deeper until the budget is spent."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from threading import Timer

from wallwise.walls.engine.candidates import Candidate, candidates
from wallwise.walls.engine.evaluation import INFINITE, PROVEN, WIN
from wallwise.walls.engine.levels import Strength
from wallwise.walls.engine.memory import Memory, fresh_memory
from wallwise.walls.engine.search import search
from wallwise.walls.engine.thought import Thought
from wallwise.walls.position import Position

FULL_DEPTH_CANDIDATES = 8
"""The rest are first searched less deep."""
PROOF_MARGIN = 2
"""The search skips walls near its horizon, so a result counts as proved this far inside it."""


def think(
    position: Position, strength: Strength, random: Random, history: tuple[Position, ...] = ()
) -> Thought:
    """Search an unfinished position. One turn ahead is always searched, whatever the budget."""
    if position.mode.seats > 2:
        from wallwise.walls.engine.table import root as table

        return table.think(position, strength, random, history)

    memory = fresh_memory(hero=position.turn)
    with _limited(memory, strength):
        ranked = candidates(position, strength, random, history)
        glance = {each.move: _score(memory, each, 1, -INFINITE, INFINITE) for each in ranked}
        ranked.sort(key=lambda each: glance[each.move], reverse=True)
        score, depth = glance[ranked[0].move], 1

        while depth < strength.depth and len(ranked) > 1 and not _settled(score, depth):
            favourite = ranked[0].move
            deeper = _deepen(memory, ranked, depth + 1)
            score = score if deeper is None else deeper
            if score <= -PROVEN:
                # Everything loses to the best play, so set the problem that took longest to see.
                return Thought(favourite, score, depth + 1, int(memory["nodes"]))
            if _spent(memory):
                break
            depth += 1
    return Thought(ranked[0].move, score, depth, int(memory["nodes"]))


@contextmanager
def _limited(memory: Memory, strength: Strength) -> Iterator[None]:
    memory["node_limit"] = strength.nodes
    if strength.seconds is None:
        yield
        return
    # The search runs without the GIL, so a timer thread can stop it.
    timer = Timer(strength.seconds, memory.__setitem__, ("node_limit", 0))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _spent(memory: Memory) -> bool:
    return memory["nodes"] > memory["node_limit"]


def _settled(score: int, depth: int) -> bool:
    return score == WIN - 1 or (score >= PROVEN and WIN - score + PROOF_MARGIN <= depth)


def _deepen(memory: Memory, ranked: list[Candidate], depth: int) -> int | None:
    """Bring each new best candidate to the front. Return its score, if the budget reached one."""
    best = _score(memory, ranked[0], depth, -INFINITE, INFINITE)
    if _spent(memory):
        return None
    for index, candidate in enumerate(ranked[1:], start=1):
        is_late = index >= FULL_DEPTH_CANDIDATES and depth >= 4
        trials = (max(depth - 2, 3), depth) if is_late else (depth,)
        if all(_score(memory, candidate, trial, best, best + 1) > best for trial in trials):
            score = _score(memory, candidate, depth, best, INFINITE)
            if score > best and not _spent(memory):
                best = score
                ranked.insert(0, ranked.pop(index))
        if _spent(memory):
            break
    return best


def _score(memory: Memory, candidate: Candidate, depth: int, alpha: int, beta: int) -> int:
    """A candidate's score less its handicap. A win has none: the quickest is always played."""
    handicap = candidate.handicap
    low = -INFINITE if alpha == -INFINITE else min(alpha + handicap, max(alpha, PROVEN - 1))
    high = min(beta + handicap, max(beta, PROVEN))
    score = -search(memory, candidate.after.words, 1, depth - 1, -high, -low, True)
    return score if score >= PROVEN else score - handicap
