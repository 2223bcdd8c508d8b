"""The two-seat search: alpha-beta with principal variations, a table, and reductions.

A score belongs to the seat to move. Each node is handed both pawns' ways, since its parent can
tell cheaply whether a move changed them. Importing this module compiles the search.
"""

from typing import Any

from numba import types

from wallwise.walls.engine.evaluation import DECIDED, INFINITE, WIN, decided_score, plain_score
from wallwise.walls.engine.memory import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    MEMORY,
    Memory,
    recall,
    store,
)
from wallwise.walls.engine.network import add_wall, correction, sum_walls
from wallwise.walls.engine.ordering import appeal_of, fill_queue, move_of, reduction, take_best
from wallwise.walls.engine.ways import Ways, cutting_some, ways_of
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.hashing import key_of
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import NO_ROUTE, Maze, maze_of, with_wall
from wallwise.walls.rules.state import WORDS, State, Words, after, to_state, to_words

SAFE_MARGIN, SAFE_DEPTH = 95, 5
"""The most that one more turn is taken to change a score, and how near the horizon that holds."""
BLEAK_MARGIN, BLEAK_PER_PLY = 200, 30
"""A position that is this much too bad is searched one turn less deep."""

_INT = types.int64
_WAYS: Any = Ways(0, 0, 0, 0, 0)


@compiled
def _ways_after(memory: Memory, state: State, maze: Maze, seat: int, ways: Ways, wall: int) -> Ways:
    """A wall that touches no current route needs no flood fill."""
    cutting = cutting_some(ways, maze)
    if only(wall & SQUARE_MASK) & (cutting.horizontal if wall < VERTICAL else cutting.vertical):
        return ways_of(memory.layers, state, with_wall(maze, wall), seat)
    return ways


@searching(_INT(MEMORY, WORDS, _WAYS, _WAYS, _INT, _INT, _INT, _INT))
def _search(
    memory: Memory,
    words: Words,
    ours: Ways,
    theirs: Ways,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """The score means nothing past the node limit."""
    state = to_state(words)
    maze, seat = maze_of(state), state.turn
    memory.nodes += 1

    # 1. Stop at the end of the game, at a race that is decided, or at the horizon.
    if theirs.length == 0:
        return ply - WIN
    decided = decided_score(state, ours, theirs)
    if decided and ply:
        return decided
    standing = plain_score(state, ours.length, theirs.length)
    standing += correction(memory, state, maze, ours, theirs)
    standing = max(1 - DECIDED, min(DECIDED - 1, standing))
    if depth <= 0 or memory.nodes > memory.node_limit:
        return standing

    # 2. Off the main line, stop if the position is far too good for the rival to allow it.
    aside = ply and beta - alpha == 1 and theirs.length > 2 and abs(beta) < DECIDED
    if aside and depth <= SAFE_DEPTH and standing - SAFE_MARGIN * depth >= beta:
        return standing

    # 3. Trust an earlier search of this state that was deep enough.
    key = key_of(words)
    best_move, score, known_depth, known = recall(memory, key, ply)
    bounded = (known == AT_LEAST and score >= beta) or (known == AT_MOST and score <= alpha)
    if ply == 0:
        best_move = memory.best_move
    elif known_depth >= depth and (known == EXACT or bounded):
        return score
    elif known == 0 and depth > 4:
        depth -= 1  # with no move to try first, a deep search here would be dear
    if aside and standing + BLEAK_MARGIN + BLEAK_PER_PLY * depth <= alpha:
        depth -= 1
        if depth == 0:
            return standing

    # 4. Try the moves, the most appealing first. The last resorts are for a lost position.
    resorts, size, top = fill_queue(memory, state, maze, ours, theirs, ply, depth, best_move)
    best, bound, tried = -INFINITE, AT_MOST, 0
    for waiting in range(size, 0, -1):
        if waiting <= resorts and best > -DECIDED:
            break
        entry = take_best(memory, ply, resorts if waiting > resorts else waiting, waiting)
        move = move_of(entry)
        child = after(state, move)
        if move < HORIZONTAL:
            ours_next, theirs_next = ways_of(memory.layers, child, maze, seat), theirs
        else:
            theirs_next = _ways_after(memory, state, maze, 1 - seat, theirs, move)
            if theirs_next.length == NO_ROUTE:
                continue
            ours_next = _ways_after(memory, state, maze, seat, ours, move)
            if ours_next.length == NO_ROUTE:
                continue
            add_wall(memory, state, move)

        # 5. Later moves need only be shown to be no better: a narrow window, and less depth.
        #    One that surprises is searched again, first at full depth, then with the full window.
        cut = reduction(top - appeal_of(entry), depth, tried)
        ceiling, next_words = alpha + 1 if tried else beta, to_words(child)
        handicap = 0 if ply else memory.handicaps[move]
        while True:
            # A win has no handicap: the quickest is always played.
            low = min(alpha + handicap, max(alpha, DECIDED - 1))
            high = min(ceiling + handicap, max(ceiling, DECIDED))
            score = -_search(
                memory, next_words, theirs_next, ours_next, ply + 1, depth - 1 - cut, -high, -low
            )
            score -= handicap if score < DECIDED else 0
            if score > alpha and cut:
                cut = 0
            elif ceiling <= score < beta and depth > 1:
                ceiling = beta
            else:
                break
        if memory.nodes > memory.node_limit:
            return best
        tried += 1

        # 6. Keep the best, and stop at one that the rival would never allow.
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
            if ply == 0:
                memory.best_move = move
        if score >= beta:
            bound = AT_LEAST
            memory.killers[ply] = move
            memory.merit[seat, move] += depth * depth
            break

    if ply:
        store(memory, key, ply, (best_move, best, depth, bound))
    return best


@searching(_INT(MEMORY, WORDS, _INT))
def search_from(memory: Memory, words: Words, depth: int) -> int:
    """The score of `memory.best_move`, or -INFINITE if the nodes ran out before there was one."""
    state = to_state(words)
    maze, seat = maze_of(state), state.turn
    sum_walls(memory, state)
    ours = ways_of(memory.layers, state, maze, seat)
    theirs = ways_of(memory.layers, state, maze, 1 - seat)
    return _search(memory, words, ours, theirs, 0, depth, -INFINITE, INFINITE)
