"""Help on a board counts for its result and for its daily, wherever it was asked for.

Levels are read and solved without a player or a database, so neither is required here.
"""

from contextlib import suppress
from datetime import date

from fastapi import Request

from wallwise.db.errors import Unavailable
from wallwise.features.dailies import actions
from wallwise.features.players.callers import token_of
from wallwise.features.results import actions as results
from wallwise.lights import Level
from wallwise.lights.board import board_name
from wallwise.web.dependencies import current_node


async def at_stake(request: Request, board: str) -> date | None:
    """The caller's unfinished daily on this board."""
    node = await current_node(request)
    with suppress(Unavailable):
        return await node.read(actions.at_stake, token_of(request), board)
    return None


async def count(request: Request, level: Level, hint: bool = False, solution: bool = False) -> None:
    token, node = token_of(request), await current_node(request)
    if not token:
        return
    board = board_name(level)
    with suppress(Unavailable):  # the page's own report will name the help
        await node.write(results.count_help, token, board, results.Help(hint, solution))
    if day := await at_stake(request, board):
        await node.write(actions.count_help, token, day, hint, solution)
