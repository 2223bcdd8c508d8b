"""The alpha-beta search, with principal variations, a transposition table and reductions.

There are two sides: the hero, and everybody else. A score belongs to the side that is to move.
With several rivals that is a paranoid search, softened by one rule: between two turns of the
hero, only one of them places a wall.

Importing this module compiles the search, or loads it from the cache.
"""

from numba import types

from wallwise.walls.engine.evaluation import INFINITE, WIN, evaluate
from wallwise.walls.engine.memory import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    MEMORY,
    Memory,
    key_of,
    recall,
    store,
)
from wallwise.walls.engine.ordering import fill_queue, move_of, promise_of, reduction, take_best
from wallwise.walls.notation import HORIZONTAL, PASS
from wallwise.walls.rules.jit import searching
from wallwise.walls.rules.state import NOBODY, WORDS, Words, after, to_state, to_words, winner
from wallwise.walls.rules.walls import loose, seals

_INT = types.int64


@searching(_INT(MEMORY, WORDS, _INT, _INT, _INT, _INT, types.boolean))
def search(
    memory: Memory, words: Words, ply: int, depth: int, alpha: int, beta: int, may_wall: bool
) -> int:
    """The score of a state. It means nothing if the search has passed its node limit."""
    state, hero = to_state(words), memory.hero
    ours = state.turn == hero
    memory.nodes += 1

    # 1. Stop at the end of the game, or at the horizon.
    victor = winner(state)
    if victor != NOBODY:
        return WIN - ply if (victor == hero) == ours else ply - WIN
    if depth <= 0:
        score = evaluate(state, hero)
        return score if ours else -score
    if memory.nodes > memory.node_limit:
        return 0

    # 2. Trust an earlier search of this state that was deep enough.
    key = key_of(words, may_wall)
    best_move, score, known_depth, known = recall(memory, key, ply)
    if known_depth >= depth and (
        known == EXACT
        or (known == AT_LEAST and score >= beta)
        or (known == AT_MOST and score <= alpha)
    ):
        return score

    # 3. Try the moves, the most promising first.
    best, bound, tried, harmless = -INFINITE, AT_MOST, 0, loose(state)
    for waiting in range(fill_queue(memory, state, ply, depth, best_move, may_wall), 0, -1):
        entry = take_best(memory, ply, waiting)
        move = move_of(entry)
        is_wall = HORIZONTAL <= move < PASS
        if is_wall and seals(state, harmless, move):
            continue
        child = after(state, move)
        same_side = not ours and child.turn != hero
        child_may_wall = not same_side or (may_wall and not is_wall)

        # 4. Later moves need only be shown to be no better: a narrow window, and less depth.
        #    One that surprises is searched again, first at full depth, then with the full window.
        cut = reduction(promise_of(entry), depth, tried)
        ceiling = alpha + 1 if tried else beta
        while True:
            low, high = (alpha, ceiling) if same_side else (-ceiling, -alpha)
            score = search(
                memory, to_words(child), ply + 1, depth - 1 - cut, low, high, child_may_wall
            )
            score = score if same_side else -score
            if score > alpha and cut:
                cut = 0
            elif ceiling <= score < beta and depth > 1:
                ceiling = beta
            else:
                break
        if memory.nodes > memory.node_limit:
            return 0
        tried += 1

        # 5. Keep the best, and stop at one that the other side would never allow.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
        if score >= beta:
            bound = AT_LEAST
            memory.killers[ply] = move
            memory.merit[state.turn, move] += depth * depth
            break

    store(memory, key, ply, (best_move, best, depth, bound))
    return best
