"""The Level Maker's page, and the call that reads a level in any of its spellings."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from wallwise.lights import InvalidLevel, Level, parts
from wallwise.web import guards
from wallwise.web.rendering import render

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


@router.post("/api/lights/read", tags=["Lights"], openapi_extra={"requestBody": TEXT_BODY})
async def read_level(request: Request) -> ReadLevel:
    """Check the level file, share code or link that is the body, and spell its level each way."""
    level = await guards.read_level(request, await _text_of(request))
    return ReadLevel(code=level.code, level=level.to_dict(), file=level.to_json() + "\n")


@router.get("/lights/maker", include_in_schema=False)
async def maker_page(
    request: Request, original: Annotated[str, Query(alias="from")] = ""
) -> HTMLResponse:
    data = {"original": Level.parse(original).to_dict() if original else None, "limits": LIMITS}
    return render(request, "lights/maker.html", data=data)


async def _text_of(request: Request) -> str:
    try:
        return (await request.body()).decode()
    except UnicodeDecodeError as error:
        raise InvalidLevel(f"byte {error.start}: not UTF-8 text; save the file as UTF-8") from None
