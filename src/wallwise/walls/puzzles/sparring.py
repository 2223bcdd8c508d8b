"""The AI for games that nobody watches: a skill's nodes and errors, without its manners.

Weighing each move's manners costs `best_move` several times what a low skill's search does.
"""

from random import Random

import numpy as np

from wallwise.walls.engine.levels import MAX_NODES, SKILLS
from wallwise.walls.engine.memory import LEFT_OUT, NO_MOVE, fresh_memory
from wallwise.walls.engine.network import weights_for
from wallwise.walls.engine.search import search_from
from wallwise.walls.notation import HORIZONTAL, MOVE_CODES, move_names
from wallwise.walls.position import Position
from wallwise.walls.rules import calls
from wallwise.walls.rules.moves import MAX_MOVES


class Sparring:
    """Plays both seats of one game."""

    def __init__(self, mode: str, random: Random) -> None:
        self._memory, self._names = fresh_memory(weights_for(mode)), move_names(mode)
        self._random = np.random.default_rng(random.getrandbits(64))

    def move(self, position: Position, skill: int) -> str:
        memory, random, strength = self._memory, self._random, SKILLS[skill]
        legal = np.empty(MAX_MOVES, np.int64)
        legal = legal[: calls.legal_moves(legal, position.words)]
        noticed = legal[(legal < HORIZONTAL) | (random.random(len(legal)) < strength.attention)]
        handicaps = np.full(MOVE_CODES, LEFT_OUT)
        handicaps[noticed] = random.integers(strength.noise + strength.whim, size=len(noticed))
        memory["handicaps"], memory["best_move"] = handicaps, NO_MOVE
        memory["nodes"], memory["node_limit"] = 0, MAX_NODES
        for depth in range(1, strength.depth + 1):
            search_from(memory, position.words, depth)
            memory["node_limit"] = strength.nodes
            if memory["nodes"] > strength.nodes:
                break
        return self._names[int(memory["best_move"])]
