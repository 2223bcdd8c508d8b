"""The profile and the leaderboards. Their scripts fill them from the API."""

from fastapi import APIRouter, Request, Response

from wallwise.arena.ranks import RANKS
from wallwise.arena.streak import LOOKS
from wallwise.web.rendering import render
from wallwise.web.routes.pages import MODE_TITLES

router = APIRouter(include_in_schema=False)


@router.get("/profile")
async def profile(request: Request) -> Response:
    data = {
        "ranks": [{"name": rank.name, "points": rank.points} for rank in RANKS],
        "looks": LOOKS,
        "titles": MODE_TITLES,
    }
    return render(request, "profile/profile.html", data=data)


@router.get("/leaderboards")
async def leaderboards(request: Request) -> Response:
    return render(request, "profile/leaderboards.html")
