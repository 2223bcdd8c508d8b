"""The two-seat search: alpha-beta with principal variations, a table, and reductions.

A score belongs to the seat to move. Each node is handed both route lengths, since its parent
can tell cheaply whether a move changed them. Importing this module compiles the search.
"""

from numba import types

from wallwise.walls.engine.evaluation import DECIDED, INFINITE, WIN, decided_score, plain_score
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
from wallwise.walls.engine.network import add_wall, correction, sum_walls
from wallwise.walls.engine.ordering import fill_queue, move_of, promise_of, reduction, take_best
from wallwise.walls.notation import HORIZONTAL, PASS, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import nothing, only
from wallwise.walls.rules.board import goal
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import (
    NO_ROUTE,
    Maze,
    Route,
    distance,
    maze_of,
    shortest_route,
    with_wall,
)
from wallwise.walls.rules.state import WORDS, State, Words, after, pawn, stock, to_state, to_words

SAFE_MARGIN = 150
"""The most that one more turn is taken to change a score."""
IDLE_WALL_MARGIN = 40
"""The same, for a wall that delays nobody."""

_INT = types.int64


@compiled
def _steps(state: State, maze: Maze, seat: int) -> int:
    return distance(maze, pawn(state, seat), goal(state.mode, seat))


@compiled
def _route(state: State, maze: Maze, seat: int, length: int) -> Route:
    """Only walls need the route itself."""
    if stock(state, state.turn) == 0:
        return Route(length, nothing(), nothing())
    return shortest_route(maze, pawn(state, seat), goal(state.mode, seat))


@compiled
def _steps_after(state: State, maze: Maze, seat: int, route: Route, wall: int) -> int:
    """A wall that touches no current route needs no flood fill."""
    if only(wall & SQUARE_MASK) & (route.horizontal if wall < VERTICAL else route.vertical):
        return _steps(state, with_wall(maze, wall), seat)
    return route.length


@searching(_INT(MEMORY, WORDS, _INT, _INT, _INT, _INT, _INT, _INT))
def _search(
    memory: Memory, words: Words, own: int, other: int, ply: int, depth: int, alpha: int, beta: int
) -> int:
    """`own` and `other` are the steps left. The score means nothing past the node limit."""
    state = to_state(words)
    maze, seat = maze_of(state), state.turn
    memory.nodes += 1

    # 1. Stop at the end of the game, at a race that is decided, or at the horizon.
    if other == 0:
        return ply - WIN
    decided = decided_score(state, own, other)
    if decided and ply:
        return decided
    standing = plain_score(state, own, other) + correction(memory, state, maze, own, other)
    standing = max(1 - DECIDED, min(DECIDED - 1, standing))
    if depth <= 0 or memory.nodes > memory.node_limit:
        return standing

    # 2. Trust an earlier search of this state that was deep enough.
    key, narrow = key_of(words), beta - alpha == 1
    best_move, score, known_depth, known = recall(memory, key, ply)
    bounded = (known == AT_LEAST and score >= beta) or (known == AT_MOST and score <= alpha)
    if ply and known_depth >= depth and (known == EXACT or bounded):
        return score

    # 3. Off the main line, stop if the position is far too good for the rival to allow it,
    #    or still good enough after a pass.
    if narrow and other > 2 and abs(beta) < DECIDED and standing >= beta:
        if depth <= 6 and standing - SAFE_MARGIN * depth >= beta:
            return standing
        if depth >= 3 and stock(state, seat):
            passed, less = to_words(after(state, PASS)), depth - 3 - depth // 4
            score = -_search(memory, passed, other, own, ply + 1, less, -beta, 1 - beta)
            if score >= beta:
                return min(score, DECIDED - 1)
    if known == 0 and depth > 3 and ply:
        depth -= 1  # with no move to try first, a deep search here would be dear

    # 4. Try the moves, the most promising first.
    ours, theirs = _route(state, maze, seat, own), _route(state, maze, 1 - seat, other)
    best, bound, tried = -INFINITE, AT_MOST, 0
    for waiting in range(fill_queue(memory, state, maze, theirs, ply, depth, best_move), 0, -1):
        entry = take_best(memory, ply, waiting)
        move = move_of(entry)
        child = after(state, move)
        if move < HORIZONTAL:
            own_next, other_next = _steps(child, maze, seat), other
        else:
            other_next = _steps_after(state, maze, 1 - seat, theirs, move)
            futile = standing + IDLE_WALL_MARGIN * depth <= alpha < DECIDED
            if other_next == NO_ROUTE or (tried and other_next == other and depth <= 3 and futile):
                continue
            own_next = _steps_after(state, maze, seat, ours, move)
            if own_next == NO_ROUTE:
                continue
            add_wall(memory, state, move)

        # 5. Later moves need only be shown to be no better: a narrow window, and less depth.
        #    One that surprises is searched again, first at full depth, then with the full window.
        gain = other_next - other + own - own_next
        cut = reduction(promise_of(entry), depth, tried, gain)
        ceiling, next_words = alpha + 1 if tried else beta, to_words(child)
        while True:
            score = -_search(
                memory, next_words, other_next, own_next, ply + 1, depth - 1 - cut, -ceiling, -alpha
            )
            if score > alpha and cut:
                cut = 0
            elif ceiling <= score < beta and depth > 1:
                ceiling = beta
            else:
                break
        if memory.nodes > memory.node_limit:
            return 0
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

    store(memory, key, ply, (best_move, best, depth, bound))
    return best


@searching(_INT(MEMORY, WORDS, _INT, _INT, _INT, _INT))
def search_from(memory: Memory, words: Words, ply: int, depth: int, alpha: int, beta: int) -> int:
    state = to_state(words)
    maze = maze_of(state)
    sum_walls(memory, state)
    own, other = _steps(state, maze, state.turn), _steps(state, maze, 1 - state.turn)
    return _search(memory, words, own, other, ply, depth, alpha, beta)
