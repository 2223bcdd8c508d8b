"""Puzzles from the site's own games, in spare time. They keep nothing of who played."""

from collections.abc import Iterable
from functools import partial

from wallwise.db import Connection
from wallwise.features.games import store as games_store
from wallwise.features.games.starts import given_kind
from wallwise.features.tactics import store, trainer
from wallwise.node.feature import Duty
from wallwise.node.limits import MINED_PUZZLES
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.warm_up import THE_SITE
from wallwise.walls import Record
from wallwise.walls.puzzles import Puzzle, mine, shipped
from wallwise.walls.puzzles.mining import MODES

PAUSE_SECONDS = 60
"""A node mines at most one game in this time."""
SETTLING_MS = 3_600_000
"""A flag counts from its own instant, so games are not stored quite in the order of their ends."""
LOOK_AHEAD = 25
PLIES = range(20, 201)


def duties(node: Node) -> list[Duty]:
    return [Duty(PAUSE_SECONDS, partial(mine_one, node))] if node.settings.mine_puzzles else []


async def mine_one(node: Node) -> None:
    if node.searches.jobs or not await node.read(waiting):
        return
    if record := await node.write(claim):
        found = await node.searches.run(THE_SITE, "dear", partial(mine, record))
        if found:
            await node.write(keep, found)


def waiting(connection: Connection, now: Now) -> list[store.Ending]:
    endings = store.next_to_mine(connection, now.ms - SETTLING_MS, LOOK_AHEAD)
    return endings if endings and store.count_mined(connection) < MINED_PUZZLES else []


def claim(connection: Connection, now: Now) -> Record | None:
    """The next game that is worth a search. No node takes it again, even if this one stops."""
    for ending in waiting(connection, now):
        store.note_mined(connection, ending)
        saved = games_store.load(connection, ending.game_id)
        if saved and _is_promising(saved.game.record):
            return saved.game.record
    return None


def keep(connection: Connection, _now: Now, found: Iterable[Puzzle]) -> None:
    shipped_keys = {puzzle.key for puzzle in shipped()}
    for puzzle in found:
        is_new = puzzle.key not in shipped_keys and not store.has_key(connection, puzzle.key)
        if is_new and store.count_mined(connection) < MINED_PUZZLES:
            store.add(connection, trainer.entry_of(puzzle), puzzle, mined=True)


def _is_promising(record: Record) -> bool:
    """A position that was set up by hand could be a drawing, which the site would show to all."""
    start = record.start
    return start.mode.name in MODES and record.ply in PLIES and given_kind(start) != "position"
