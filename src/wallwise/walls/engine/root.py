"""Iterative deepening: search the candidates ever deeper until the budget is spent."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from threading import Timer

from wallwise.walls.engine.candidates import Candidate, candidates
from wallwise.walls.engine.evaluation import DECIDED, INFINITE, PROVEN, WIN
from wallwise.walls.engine.levels import Strength
from wallwise.walls.engine.memory import Memory, fresh_memory
from wallwise.walls.engine.network import weights_for
from wallwise.walls.engine.races import UNDECIDED, Race
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.thought import Thought
from wallwise.walls.position import Position

PROOF_MARGIN = 2
"""The search skips walls near its horizon, so a result counts as proved this far inside it."""
DECIDED_DEPTH = 12
"""A game that still looks decided this deep is not worth the rest of the budget."""


def think(
    position: Position, strength: Strength, random: Random, history: tuple[Position, ...] = ()
) -> Thought:
    """Search an unfinished position. One turn ahead is always searched, whatever the budget."""
    if position.mode.seats > 2:
        from wallwise.walls.engine.table import root as table  # a duel need not load it

        return table.think(position, strength, random, history)
    ranked = candidates(position, strength, random, history)
    if strength.expert and not any(position.stocks):
        return _run_race(position, ranked)
    memory = fresh_memory(weights_for(position.mode.name if strength.expert else None))
    with _limited(memory, strength):
        return _deepen_while_worth_it(memory, ranked, strength.depth)


def _run_race(position: Position, mannerly: list[Candidate]) -> Thought:
    """The quickest win, whatever it looks like. Without one, the pawn still runs on."""
    race = Race.solved(position)

    def thought(move: str) -> Thought:
        left = race.plies_left(position.play(move))
        score = 0 if left == UNDECIDED else left + 1 - WIN if left % 2 else WIN - left - 1
        return Thought(move, score, depth=max(1, left + 1), nodes=1)

    best = max(map(thought, position.legal_moves()), key=lambda each: each.score)
    if best.score > 0:
        return best
    runs = [thought(each.move) for each in sorted(mannerly, key=lambda each: each.handicap)]
    return max(runs, key=lambda each: each.score == 0)


def _deepen_while_worth_it(memory: Memory, ranked: list[Candidate], most_depth: int) -> Thought:
    glance = {each.move: _score(memory, each, 1, -INFINITE, INFINITE) for each in ranked}
    ranked.sort(key=lambda each: glance[each.move], reverse=True)
    score, depth = glance[ranked[0].move], 1
    while depth < most_depth and len(ranked) > 1 and not _settled(score, depth):
        favourite, hopeless = ranked[0].move, score <= -DECIDED
        deeper = _deepen(memory, ranked, depth + 1)
        score = score if deeper is None else deeper
        if score <= -DECIDED and (score <= -PROVEN or not hopeless) and not _spent(memory):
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
    proved = score == WIN - 1 or (score >= PROVEN and WIN - score + PROOF_MARGIN <= depth)
    return proved or (abs(score) >= DECIDED and depth >= DECIDED_DEPTH)


def _deepen(memory: Memory, ranked: list[Candidate], depth: int) -> int | None:
    """Bring each new best candidate to the front. Return its score, if the budget reached one."""
    best = _score(memory, ranked[0], depth, -INFINITE, INFINITE)
    if _spent(memory):
        return None
    for index, candidate in enumerate(ranked[1:], start=1):
        # The later a candidate stands, the less deep is its first trial.
        shallow = min(depth, max(3, depth - (index // 2).bit_length() * depth // 12))
        trials = sorted({shallow, depth})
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
    low = -INFINITE if alpha == -INFINITE else min(alpha + handicap, max(alpha, DECIDED - 1))
    high = min(beta + handicap, max(beta, DECIDED))
    score = -search_from(memory, candidate.after.words, 1, depth - 1, -high, -low)
    return score if score >= DECIDED else score - handicap
