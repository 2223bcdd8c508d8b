"""The pages that are the same for everyone: home, and the set-up and rules of Walls."""

from fastapi import APIRouter, Request, Response

from wallwise.walls.modes import MODES
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

MODE_TITLES = {"duel": "Duel", "race": "Race", "four": "Four"}


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/walls")
async def walls_setup(request: Request) -> Response:
    seats = {name: {"seats": mode.seats} for name, mode in MODES.items()}
    return render(request, "walls/setup.html", modes=MODES, titles=MODE_TITLES, data=seats)


@router.get("/walls/rules")
async def walls_rules(request: Request) -> Response:
    return render(request, "walls/rules.html", modes=MODES, titles=MODE_TITLES)
