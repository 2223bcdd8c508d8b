"""The Level Maker's page."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from wallwise.lights import Level, parts
from wallwise.node import limits
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


LIMITS = {
    "min_size": parts.MIN_SIZE,
    "max_size": parts.MAX_SIZE,
    "gates": parts.MAX_GATES,
    "needed": limits.NEEDED_PIECES,
    "title_length": parts.MAX_TITLE_LENGTH,
    "file_bytes": parts.MAX_FILE_BYTES,
}


@router.get("/lights/maker")
async def maker_page(
    request: Request, original: Annotated[str, Query(alias="from")] = ""
) -> HTMLResponse:
    data = {"original": Level.parse(original).to_dict() if original else None, "limits": LIMITS}
    return render(request, "maker/maker.html", data=data)
