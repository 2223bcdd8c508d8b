"""The AI's turn is a deadline in the store, so it survives a restart and any node may play it."""

import asyncio
import logging
import secrets

from wallwise.arena.errors import Refusal
from wallwise.arena.events import Moved
from wallwise.site.games import advance, find
from wallwise.site.node import Node
from wallwise.site.now import Now
from wallwise.store import Connection, games
from wallwise.store.errors import Unavailable
from wallwise.store.saved_game import SavedGame
from wallwise.walls import Record, best_move

CLAIM_MS = 5_000
"""How long other nodes leave a turn to the one that claimed it."""
PAUSE_MS = 300
"""Lets the last move's animation finish."""

log = logging.getLogger(__name__)


def due(connection: Connection, now: Now, limit: int) -> list[str]:
    return games.ai_turns_due(connection, now.ms - PAUSE_MS, limit)


def claim(connection: Connection, now: Now, game_id: str) -> SavedGame | None:
    if not games.postpone_ai_turn(connection, game_id, now.ms, until=now.ms + CLAIM_MS):
        return None
    return find(connection, now, game_id)


def play(connection: Connection, now: Now, searched: SavedGame, move: str) -> None:
    saved = find(connection, now, searched.id)
    record = searched.game.record
    # An undo during the search can lead to another position at the same ply.
    if saved.game.record == record and not saved.game.over:
        advance(connection, now, saved, Moved(record.position.turn, record.ply, move))


def choose_move(record: Record, level: int) -> str:
    history = record.positions()[:-1]
    return best_move(record.position, level=level, seed=secrets.randbits(31), history=history)


class AiTurns:
    """The turns that this node is thinking about: one for each process. The rest wait stored."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._thinking: dict[str, asyncio.Task[None]] = {}

    async def start_due(self) -> None:
        capacity = self._node.workers.processes
        for game_id in await self._node.read(due, limit=2 * capacity):
            if game_id not in self._thinking and len(self._thinking) < capacity:
                self._thinking[game_id] = asyncio.create_task(self._take_turn(game_id))

    async def _take_turn(self, game_id: str) -> None:
        node = self._node
        try:
            saved = await node.write(claim, game_id)
            if saved and saved.ai_to_move:
                move = await node.workers.run_next(choose_move, saved.game.record, saved.ai_to_move)
                await node.write(play, saved, move)
        except (Refusal, Unavailable) as error:
            log.warning("The AI's turn in game %s will be tried again: %s", game_id, error)
        finally:
            del self._thinking[game_id]
