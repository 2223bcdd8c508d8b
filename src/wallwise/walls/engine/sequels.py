"""The moves that a two-seat search expects to follow its choice."""

from numba import types

from wallwise.walls.engine.memory import MEMORY, NO_MOVE, Memory, recall
from wallwise.walls.engine.races import UNDECIDED, Race
from wallwise.walls.notation import move_names
from wallwise.walls.position import Position
from wallwise.walls.rules.hashing import key_of
from wallwise.walls.rules.jit import searching
from wallwise.walls.rules.state import WORDS, Words


def remembered(memory: Memory, position: Position, most: int) -> tuple[str, ...]:
    """The best moves in the table, as far as it still holds them and no position comes again."""
    names, seen, moves = move_names(position.mode.name), {position}, list[str]()
    while len(moves) < most:
        code = _stored_move(memory, position.words)
        if code == NO_MOVE or names[code] not in position.legal_moves():  # two keys may be alike
            break
        position = position.play(names[code])
        if position in seen:
            break
        seen.add(position)
        moves.append(names[code])
    return tuple(moves)


def raced(race: Race, position: Position) -> tuple[str, ...]:
    """Best play up to the goal, or nothing if neither pawn can get there."""
    moves, left = list[str](), race.plies_left(position)
    while left not in (0, UNDECIDED):
        left -= 1
        onward = {move: position.play(move) for move in position.legal_moves()}
        best = [move for move, after in onward.items() if race.plies_left(after) == left]
        # The loser's moves often last equally long. It still runs for its goal.
        moves.append(min((len(onward[move].route(position.turn)), move) for move in best)[1])
        position = onward[moves[-1]]
    return tuple(moves)


@searching(types.int64(MEMORY, WORDS))
def _stored_move(memory: Memory, words: Words) -> int:
    return recall(memory, key_of(words), 0)[0]
