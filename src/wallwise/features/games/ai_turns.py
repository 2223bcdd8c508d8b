"""The AI's turn is a deadline in the store, so it survives a restart and any node may play it."""

import asyncio
import logging
import secrets
from collections.abc import Set
from functools import partial

from wallwise.db import Connection
from wallwise.db.errors import Unavailable
from wallwise.db.locks import narrow
from wallwise.features.games import store
from wallwise.features.games.actions import advance, find
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.search_pool import Lane
from wallwise.node.search_queue import Asker
from wallwise.play.errors import Refusal
from wallwise.play.events import Moved
from wallwise.play.saved_game import SavedGame
from wallwise.walls import Record, best_move
from wallwise.walls.engine.levels import SKILLS

CLAIM_MS = 5_000
"""How long other nodes leave a turn to the one that claimed it."""
PAUSE_MS = 300
"""Lets the last move's animation finish."""
QUICK_NODES = 100_000
"""They take about 70 ms, and the top skill more than a second."""
QUICK_SKILLS = {skill for skill, strength in SKILLS.items() if strength.nodes <= QUICK_NODES}
NEW_TURNS_AT_ONCE = 100
"""Loading games holds up moves, so a backlog is taken in by parts."""

log = logging.getLogger(__name__)


def due(connection: Connection, now: Now, besides: Set[str]) -> list[SavedGame]:
    new = [key for key in store.ai_turns_due(connection, now.ms - PAUSE_MS) if key not in besides]
    return store.load_many(connection, new[:NEW_TURNS_AT_ONCE])


@narrow
def claim(connection: Connection, now: Now, game_id: str) -> SavedGame | None:
    if not store.postpone_ai_turn(connection, game_id, now.ms, until=now.ms + CLAIM_MS):
        return None
    return find(connection, now, game_id)


@narrow
def play(connection: Connection, now: Now, searched: SavedGame, move: str) -> None:
    saved = find(connection, now, searched.id)
    record = searched.game.record
    # An undo during the search can lead to another position at the same ply.
    if saved.game.record == record and not saved.game.over:
        advance(connection, now, saved, Moved(record.position.turn, record.ply, move))


def choose_move(record: Record, skill: int) -> str:
    history = record.positions()[:-1]
    return best_move(record.position, skill=skill, seed=secrets.randbits(31), history=history)


def asker_of(saved: SavedGame) -> Asker:
    """The AI thinks in the turn of the game's first player, whose address is not stored."""
    return Asker(next(filter(None, (occupant.player_id for occupant in saved.occupants)), saved.id))


class AiTurns:
    """Every node queues every turn that is due. The first to have a process for it claims it."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._queued: dict[str, asyncio.Task[None]] = {}

    async def start_due(self) -> None:
        for saved in await self._node.read(due, besides=set(self._queued)):
            self._queued[saved.id] = asyncio.create_task(self._take_turn(saved))

    async def _take_turn(self, seen: SavedGame) -> None:
        node = self._node
        lane: Lane = "quick" if seen.ai_to_move in QUICK_SKILLS else "dear"
        try:
            async with node.searches.turn(asker_of(seen), lane) as process:
                saved = await node.write(claim, seen.id)
                if not (saved and saved.ai_to_move):
                    return
                move = await process.run(partial(choose_move, saved.game.record, saved.ai_to_move))
            await node.write(play, saved, move)
        except (Refusal, Unavailable) as error:
            log.warning("The AI's turn in game %s will be tried again: %s", seen.id, error)
        finally:
            del self._queued[seen.id]


def load_engine() -> None:
    from wallwise.walls.engine import warm_up

    warm_up()
