"""The room that a route's code names, and the limit on guessing codes, which events share."""

from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from wallwise.features.players.callers import ViewerId
from wallwise.features.rooms import actions
from wallwise.features.rooms.room import Room
from wallwise.node.limits import WRONG_CODES_PER_ADDRESS
from wallwise.play.errors import Refusal
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.dependencies import CurrentNode

TypedCode = Annotated[str, Path(description="In any case, with spaces or dashes.")]


def note_guess(caller: HTTPConnection, *, wrong: bool) -> None:
    """After too many wrong codes, a right one is refused too, or guessing would go on working."""
    allowances = allowances_of(caller)
    (allowances.spend if wrong else allowances.check)(WRONG_CODES_PER_ADDRESS, address_of(caller))


async def _found(
    code: TypedCode, caller: HTTPConnection, node: CurrentNode, viewer: ViewerId
) -> Room:
    try:
        room = await node.read(actions.find, code)
    except Refusal:
        note_guess(caller, wrong=True)
        raise
    if not (room.public or viewer in room.concerned):
        note_guess(caller, wrong=False)
    return room


FoundRoom = Annotated[Room, Depends(_found)]
