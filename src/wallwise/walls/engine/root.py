"""Iterative deepening: search the candidates ever deeper until the budget is spent."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from threading import Timer

from wallwise.walls.engine.candidates import Candidate, candidates
from wallwise.walls.engine.evaluation import DECIDED, PROVEN, WIN
from wallwise.walls.engine.levels import MAX_NODES, Strength
from wallwise.walls.engine.memory import LEFT_OUT, NO_MOVE, Memory, fresh_memory
from wallwise.walls.engine.network import weights_for
from wallwise.walls.engine.races import UNDECIDED, Race
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.sequels import raced, remembered
from wallwise.walls.engine.thought import Thought
from wallwise.walls.notation import move_codes, move_names
from wallwise.walls.position import Position

PROOF_MARGIN = 6
"""The search skips walls near its horizon, so a result counts as proved this far inside it."""
DECIDED_DEPTH = 24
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
    memory = fresh_memory(weights_for(position.mode.name))
    return _deepen(memory, position, ranked, strength)


def _run_race(position: Position, mannerly: list[Candidate]) -> Thought:
    """The quickest win, whatever it looks like. Without one, the pawn still runs on."""
    race = Race.solved(position)
    thoughts = {move: in_race(race, position, move) for move in position.legal_moves()}
    best = max(thoughts.values(), key=lambda each: each.score)
    if best.score <= 0:
        runs = [thoughts[each.move] for each in sorted(mannerly, key=lambda each: each.handicap)]
        best = max(runs, key=lambda each: each.score == 0)
    return best._replace(sequel=raced(race, position.play(best.move)))


def in_race(race: Race, position: Position, move: str) -> Thought:
    left = race.plies_left(position.play(move))
    score = 0 if left == UNDECIDED else left + 1 - WIN if left % 2 else WIN - left - 1
    return Thought(move, score, depth=max(1, left + 1), nodes=1)


def _deepen(
    memory: Memory, position: Position, weighed: list[Candidate], strength: Strength
) -> Thought:
    codes, names = move_codes(position.mode.name), move_names(position.mode.name)
    memory["handicaps"] = LEFT_OUT
    for each in weighed:
        memory["handicaps"][codes[each.move]] = each.handicap
    memory["node_limit"], memory["best_move"] = MAX_NODES, NO_MOVE
    score, depth = search_from(memory, position.words, 1), 1
    chosen, least_gloom = memory["best_move"], _gloom(score)
    with limited(memory, strength):
        while depth < strength.depth and len(weighed) > 1 and not settled(score, depth):
            favourite = memory["best_move"]
            deeper = search_from(memory, position.words, depth + 1)
            if spent(memory) and (memory["best_move"] == favourite or deeper <= -DECIDED):
                break
            score, depth = deeper, depth + 1
            # If everything loses to the best play, set the problem that took longest to see.
            if _gloom(score) <= least_gloom:
                chosen, least_gloom = memory["best_move"], _gloom(score)
            if spent(memory):
                break
    move = names[chosen]
    sequel = remembered(memory, position.play(move), depth)
    return Thought(move, score, depth, int(memory["nodes"]), sequel=sequel)


def _gloom(score: int) -> int:
    return (score <= -DECIDED) + (score <= -PROVEN)


@contextmanager
def limited(memory: Memory, strength: Strength) -> Iterator[None]:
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


def spent(memory: Memory) -> bool:
    return bool(memory["nodes"] > memory["node_limit"])


def settled(score: int, depth: int) -> bool:
    proved = score == WIN - 1 or (score >= PROVEN and WIN - score + PROOF_MARGIN <= depth)
    return proved or (abs(score) >= DECIDED and depth >= DECIDED_DEPTH)
