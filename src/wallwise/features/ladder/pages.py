"""The leaderboards. Their script fills them from the API."""

from fastapi import APIRouter, Request, Response

from wallwise.features.players.callers import Visitor
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/leaderboards")
async def leaderboards(request: Request, _not_banned: Visitor) -> Response:
    return render(request, "ladder/leaderboards.html")
