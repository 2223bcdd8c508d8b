"""The profile and the leaderboards. Their scripts fill them from the API."""

from fastapi import APIRouter, Request, Response

from wallwise.arena.names import LONGEST_NAME
from wallwise.arena.ranks import RANKS
from wallwise.arena.streak import LOOKS, RESTORE_DAYS
from wallwise.site import passwords
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/profile")
async def profile(request: Request) -> Response:
    return render(
        request,
        "profile/profile.html",
        data={"ranks": [rank._asdict() for rank in RANKS], "looks": LOOKS},
        restore_days=RESTORE_DAYS,
        longest_name=LONGEST_NAME,
        shortest_password=passwords.LENGTHS[0],
    )


@router.get("/leaderboards")
async def leaderboards(request: Request) -> Response:
    return render(request, "profile/leaderboards.html")
