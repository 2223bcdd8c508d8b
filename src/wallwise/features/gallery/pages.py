"""The gallery's pages of pictures, and the page that plays one of its levels."""

import json
import re
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from wallwise.features.dailies import help
from wallwise.features.gallery import actions, views
from wallwise.features.gallery.api import Browsing
from wallwise.features.gallery.entry import GALLERY
from wallwise.features.players.callers import ViewerId
from wallwise.features.puzzles.pages import GRADE_NAMES
from wallwise.node import limits
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import render

router = APIRouter(prefix=GALLERY, include_in_schema=False)


@router.get("")
async def gallery_page(
    request: Request, asked: Annotated[Browsing, Query()], node: CurrentNode, viewer: ViewerId
) -> HTMLResponse:
    def address(**changes: object) -> str:
        """Of the first page of this choice, with some of it changed."""
        changed = asked.model_copy(update={"after": "", **changes})
        query = urlencode(changed.model_dump(exclude_defaults=True))
        return f"{GALLERY}?{query}" if query else GALLERY

    page = await node.read(views.page, asked.choice, viewer, asked.mine)
    context = {"asked": asked, "address": address, "grades": GRADE_NAMES}
    return render(request, "gallery/gallery.html", 200, page=page, **context)


@router.get("/{link_end}")
async def level_page(request: Request, link_end: str, node: CurrentNode) -> Response:
    """It holds no like or result, since browsers keep it for offline play."""
    level_id = re.sub(r"[^A-Za-z0-9]", "", link_end)  # chat apps leave punctuation after a link
    entry = await node.read(actions.find_playable, level_id)
    if entry.state == "withdrawn" or not await node.read(actions.is_on):
        return RedirectResponse(f"/lights/play/{entry.code}")
    data = {"id": entry.id, "code": entry.code, "board": entry.board, "name": entry.title}
    return render(
        request,
        "gallery/level.html",
        data={**data, "level": json.loads(entry.file)},
        entry=entry,
        is_daily=await help.at_stake(request, entry.board),
        longest_reason=limits.REPORT_CHARACTERS,
    )
