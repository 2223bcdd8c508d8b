"""The call that reads a level in any of its spellings."""

import codecs
from datetime import date
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from wallwise.db import Connection
from wallwise.features.dailies import actions as dailies
from wallwise.features.dailies import help
from wallwise.features.dailies.api import prepared_day
from wallwise.features.dailies.pages import linked_day
from wallwise.features.maker import inspection
from wallwise.features.puzzles.api import parse_level
from wallwise.lights import InvalidLevel
from wallwise.lights.board import board_name
from wallwise.node.now import Now
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr

TEXT_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}

router = APIRouter()
router.include_router(inspection.router)


class ReadLevel(BaseModel):
    code: str
    level: dict[str, Any]
    file: str
    board: str = Field(description="The same for a level that is turned, mirrored or recoloured.")
    daily: date | None = Field(description="The caller's unfinished daily on this board.")


@router.post("/api/lights/read", tags=["Lights"], openapi_extra={"requestBody": TEXT_BODY})
async def read_level(request: Request, node: CurrentNode) -> ReadLevel:
    """Check the level file, share code or link that is the body, and spell its level each way."""
    text = _as_text(await request.body())
    if day := linked_day(text):
        level = (await node.read(dailies.look, await prepared_day(day, request, node), None)).level
    else:
        level = await parse_level(request, await node.read(_follow_link, text))
    board = board_name(level)
    return ReadLevel(
        code=level.code,
        level=level.to_dict(),
        file=level.to_json() + "\n",
        board=board,
        daily=await help.at_stake(request, board),
    )


def _follow_link(connection: Connection, now: Now, text: str) -> str:
    """Some links name a level without spelling it. A file's title may hold one, and is no link."""
    if "{" in text:
        return text
    linked = (feature.linked_level(connection, now, text) for feature in now.features)
    return next(filter(None, linked), text)


def _as_text(body: bytes) -> str:
    if b"\0" in body and not body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        message = tr("That is not a text file. A level file is the .json that Export makes.")
        raise InvalidLevel(message)
    try:
        return body.decode()
    except UnicodeDecodeError as error:
        cause = tr("byte {byte}: not UTF-8 text; save the file as UTF-8", byte=error.start)
        raise InvalidLevel(cause) from None
