"""The profile. Later features add their cards to it, and scripts fill it from the API."""

from fastapi import APIRouter, Request, Response

from wallwise.features.players import passwords
from wallwise.play.names import LONGEST_NAME
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/profile")
async def profile(request: Request) -> Response:
    return render(
        request,
        "players/profile.html",
        longest_name=LONGEST_NAME,
        shortest_password=passwords.LENGTHS[0],
    )
