"""The Level Maker's page, and the call that reads a level in any of its spellings."""

import codecs
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from wallwise.lights import InvalidLevel, Level, parts
from wallwise.lights.board import board_name
from wallwise.site import dailies
from wallwise.web import daily_help, guards
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import render
from wallwise.web.routes.dailies import prepared_day
from wallwise.web.routes.daily_pages import linked_day

TEXT_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
LIMITS = {
    "min_size": parts.MIN_SIZE,
    "max_size": parts.MAX_SIZE,
    "gates": parts.MAX_GATES,
    "title_length": parts.MAX_TITLE_LENGTH,
    "file_bytes": parts.MAX_FILE_BYTES,
}

router = APIRouter()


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
        level = await guards.read_level(request, text)
    board = board_name(level)
    return ReadLevel(
        code=level.code,
        level=level.to_dict(),
        file=level.to_json() + "\n",
        board=board,
        daily=await daily_help.at_stake(request, board),
    )


@router.get("/lights/maker", include_in_schema=False)
async def maker_page(
    request: Request, original: Annotated[str, Query(alias="from")] = ""
) -> HTMLResponse:
    data = {"original": Level.parse(original).to_dict() if original else None, "limits": LIMITS}
    return render(request, "lights/maker.html", data=data)


def _as_text(body: bytes) -> str:
    if b"\0" in body and not body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InvalidLevel("That is not a text file. A level file is the .json that Export makes.")
    try:
        return body.decode()
    except UnicodeDecodeError as error:
        raise InvalidLevel(f"byte {error.start}: not UTF-8 text; save the file as UTF-8") from None
