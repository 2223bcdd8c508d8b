"""Monte Carlo tree search in which every seat plays for itself, with a network for playouts.

A simulation walks down the tree, each seat taking the move that promises it most, evaluates the
state where it leaves the tree, and adds all the seats' chances to every node on the way. So the
search learns who will have to wall whom, and does not expect three rivals to act as one.

Importing this module compiles the search, or loads it from the cache.
"""

from math import sqrt

from numba import types

from wallwise.walls.engine.table.chances import evaluate
from wallwise.walls.engine.table.desk import DESK, MAX_LINE, Desk
from wallwise.walls.engine.table.tree import (
    MAX_CHILDREN,
    ROOT,
    TREE,
    Tree,
    expand,
    share_out_priors,
)
from wallwise.walls.rules.board import MAX_SEATS, goal
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import Maze, maze_of
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import WORDS, State, Words, after, to_state

CURIOSITY = 0.7
WAVERING = 0.05
"""The curiosity that never fades. Without it, a long search would stake all on each rival's very
best move, though a move that is nearly as good for that rival may make another seat the winner."""
SPITE = 0.12
"""What a seat would give to see the leader fall. Even one without hope uses its walls for that."""
RELUCTANCE = 0.1
"""By how much an untried move is taken to be worse than its parent, in spreads."""
MIN_SPREAD = 0.2
FADING = 0.998
"""What is left of a certainty one turn earlier. So a winner hurries, and the others resist."""
_EVEN = 1 / MAX_SEATS
_DOUBT, _SHARPNESS = 0.02, 7


@compiled
def appeal(tree: Tree, parent: int, index: int, mover: int) -> float:
    """The mover's chance in a visited node, less a little for each rival's, by how far it led."""
    before, node, envy = tree[parent], tree[index], 0.0
    for seat in range(MAX_SEATS):
        envy += before.totals[seat] * node.totals[seat] * (seat != mover)
    return float((node.totals[mover] - SPITE * envy / before.visits) / node.visits)


@compiled
def _select(tree: Tree, index: int, mover: int) -> int:
    """The child with the best sum of its appeal so far and a bonus for being little tried."""
    node = tree[index]
    expected = node.totals[mover] / node.visits
    # Chances near 0 or 1 differ by less, so the bonus shrinks with them.
    spread = max(sqrt(max(expected * (1 - expected), 0.0)), MIN_SPREAD)
    curiosity = spread * (CURIOSITY * sqrt(node.visits) + WAVERING * node.visits)
    untried = appeal(tree, index, index, mover) - RELUCTANCE * spread
    best, best_promise = 0, -1e9
    for candidate in range(node.first, node.first + node.children):
        child = tree[candidate]
        if child.proved:
            promise = 2.0 if child.victor == mover else -1.0
        elif not child.visits:
            promise = untried
        elif index == ROOT:
            promise = child.totals[mover] / child.visits
        else:
            promise = appeal(tree, index, candidate, mover)
        promise += curiosity * child.prior / (1 + child.visits) - child.handicap
        if promise > best_promise:
            best, best_promise = candidate, promise
    return best


@compiled
def _prove(tree: Tree, index: int, proved_child: int, mover: int) -> None:
    """A seat wins if it has a winning move, or if every move of the mover lets it win."""
    node, victor, plies = tree[index], tree[proved_child].victor, tree[proved_child].plies
    if victor != mover:
        if not node.complete:
            return
        for child in range(node.first, node.first + node.children):
            if not tree[child].proved or tree[child].victor != victor:
                return
            plies = max(plies, tree[child].plies)
    node.proved, node.victor, node.plies = True, victor, plies + 1


@compiled
def _judge(desk: Desk, tree: Tree, index: int, state: State, maze: Maze) -> None:
    """Write a leaf's chances on the desk."""
    node = tree[index]
    if not node.proved and pawn_moves(state, maze) & goal(state.mode, state.turn):
        node.proved, node.victor, node.plies = True, state.turn, 1
    if node.proved:
        certainty = FADING**node.plies
        for seat in range(MAX_SEATS):
            desk.chances[seat] = (1 - certainty) * _EVEN + certainty * (seat == node.victor)
    else:
        evaluate(desk, state, maze)


@compiled
def _deserves_children(desk: Desk, tree: Tree, index: int, ply: int) -> bool:
    """On a second visit. Or on the first while room is plentiful, which saves an evaluation."""
    if tree[index].proved or ply >= MAX_LINE or desk.size + MAX_CHILDREN > len(tree):
        return False
    return bool(tree[index].visits or (ply > 1 and 2 * desk.size < len(tree)))


@compiled
def _weigh_glances(tree: Tree, mover: int) -> None:
    """At the root, a move's own evaluation is a better prior than the policy."""
    for index in range(tree[ROOT].first, tree[ROOT].first + tree[ROOT].children):
        child = tree[index]
        chance = max(child.totals[mover] - child.handicap, 0.0)
        child.prior = ((chance + _DOUBT) / (1 - chance + _DOUBT)) ** _SHARPNESS
    share_out_priors(tree, ROOT)


@searching(types.void(DESK, TREE, WORDS, types.int64, types.boolean))
def simulate(desk: Desk, tree: Tree, words: Words, simulations: int, each_once: bool) -> None:
    """Grow the tree of an unfinished state. `each_once` takes the root's children in order.

    No node is a finished state: the one before it is proved, since its mover can reach the goal.
    """
    for number in range(simulations):
        # 1. Walk down to a new leaf or a proved node, and judge it.
        state, index, ply = to_state(words), ROOT, 0
        while True:
            node = tree[index]
            if node.proved or not node.children:
                maze = maze_of(state)
                _judge(desk, tree, index, state, maze)
                if _deserves_children(desk, tree, index, ply):
                    expand(desk, tree, index, state, maze)
                if not node.visits or not node.children or node.proved:
                    break
            desk.line[ply] = index * MAX_SEATS + state.turn
            index = node.first + number if each_once else _select(tree, index, state.turn)
            state = after(state, tree[index].move)
            ply += 1
        desk.deepest = max(desk.deepest, ply)

        # 2. Carry its chances, and any proof, back up to the root.
        while True:
            node = tree[index]
            node.visits += 1
            for seat in range(MAX_SEATS):
                node.totals[seat] += desk.chances[seat]
                desk.chances[seat] = _EVEN + FADING * (desk.chances[seat] - _EVEN)
            if ply == 0:
                break
            ply -= 1
            parent, mover = divmod(desk.line[ply], MAX_SEATS)
            if node.proved and parent != ROOT:
                _prove(tree, parent, index, mover)
            index = parent
    if each_once:
        _weigh_glances(tree, to_state(words).turn)
