"""The best few moves of a position. Every legal move is weighed, without the AI's manners."""

from wallwise.walls.engine.levels import MAX_NODES, Strength
from wallwise.walls.engine.memory import LEFT_OUT, NO_MOVE, Memory, fresh_memory
from wallwise.walls.engine.network import weights_for
from wallwise.walls.engine.races import Race
from wallwise.walls.engine.root import in_race, limited, settled, spent
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.sequels import raced, remembered
from wallwise.walls.engine.thought import Thought
from wallwise.walls.notation import move_codes, move_names
from wallwise.walls.position import Position


def compare(position: Position, strength: Strength, lines: int) -> list[Thought]:
    """The best moves of an unfinished position, best first, on one budget for them all."""
    lines = min(lines, len(position.legal_moves()))
    if position.mode.seats > 2:
        from wallwise.walls.engine.table_analysis import survey  # a duel need not load it

        thoughts = survey(position, strength, lines)
    elif any(position.stocks):
        thoughts = _deepen(position, strength, lines)
    else:
        thoughts = _race(position)
    return sorted(thoughts, key=lambda each: -each.score)[:lines]


def _race(position: Position) -> list[Thought]:
    race = Race.solved(position)
    # Of moves that last equally long, the one that leads nearest to the goal comes first.
    moves = position.legal_moves()
    moves.sort(key=lambda move: len(position.play(move).route(position.turn)))
    return [
        in_race(race, position, move)._replace(sequel=raced(race, position.play(move)))
        for move in moves
    ]


def _deepen(position: Position, strength: Strength, lines: int) -> list[Thought]:
    """Scores from different depths do not compare, so an unfinished round is dropped."""
    memory = fresh_memory(weights_for(position.mode.name))
    memory["node_limit"] = MAX_NODES
    thoughts = _round(memory, position, 1, lines, [])
    with limited(memory, strength):
        for depth in range(2, strength.depth + 1):
            if all(settled(each.score, each.depth) for each in thoughts):
                break
            deeper = _round(memory, position, depth, lines, [each.move for each in thoughts])
            if len(deeper) < lines:
                break
            thoughts = deeper
    return [each._replace(nodes=int(memory["nodes"])) for each in thoughts]


def _round(
    memory: Memory, position: Position, depth: int, lines: int, favourites: list[str]
) -> list[Thought]:
    """Find the best move, leave it out, and search again, until the budget is spent."""
    codes, names = move_codes(position.mode.name), move_names(position.mode.name)
    memory["handicaps"] = LEFT_OUT
    memory["handicaps"][[codes[move] for move in position.legal_moves()]] = 0
    found: dict[str, Thought] = {}
    for _ in range(lines):
        untaken = (codes[move] for move in favourites if move not in found)
        memory["best_move"] = next(untaken, NO_MOVE)
        score = search_from(memory, position.words, depth)
        if spent(memory):
            break
        move = names[memory["best_move"]]
        sequel = remembered(memory, position.play(move), depth)
        found[move] = Thought(move, score, depth, nodes=0, sequel=sequel)
        memory["handicaps"][codes[move]] = LEFT_OUT
    return list(found.values())
