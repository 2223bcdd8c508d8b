"""The boards on which the solver keeps silent. Even a verdict after each step would be a hint."""

from contextlib import suppress

from fastapi import Request

from wallwise.db import Connection
from wallwise.db.errors import Unavailable
from wallwise.lights import Level
from wallwise.lights.board import board_name
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.web.dependencies import current_node
from wallwise.words import tr


async def refuse(request: Request, level: Level) -> None:
    node = await current_node(request)
    with suppress(Unavailable):  # without its database, a race stands still too
        await node.read(_check, board_name(level))


def _check(connection: Connection, now: Now, board: str) -> None:
    if any(feature.withholds(connection, now, board) for feature in now.features):
        message = tr("This level is part of a race. Hints and solutions wait until it is over.")
        raise Refusal("no_analysis", message)
