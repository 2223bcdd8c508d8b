"""The journey's map, and its levels' pages."""

import re

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from wallwise.db import Connection
from wallwise.features.dailies.days import link_end
from wallwise.features.journey import actions
from wallwise.features.journey.actions import SOLVED_TO_GO_ON, Place
from wallwise.features.players.callers import ViewerId
from wallwise.lights.journey import chapters
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.words import tr

MAP = "/lights/journey"

router = APIRouter(prefix=MAP, include_in_schema=False)


@router.get("")
async def map_page(request: Request, node: CurrentNode, viewer: ViewerId) -> HTMLResponse:
    progress = await node.read(actions.progress, viewer)
    return render(request, "journey/map.html", progress=progress, needed=SOLVED_TO_GO_ON)


@router.get("/next")
async def go_on(node: CurrentNode, viewer: ViewerId) -> RedirectResponse:
    place = (await node.read(actions.progress, viewer)).next
    return RedirectResponse(place.path if place else MAP)


@router.get("/{chapter}/{level}")
async def level_page(request: Request, chapter: str, level: str) -> HTMLResponse:
    """The same for every player, since browsers keep it for offline play, and friends share it."""
    place = _read_place(chapter, level)
    shown = chapters()[place.chapter - 1]
    stop = shown.levels[place.level - 1]
    data = {
        "code": stop.code,
        "board": stop.board,
        "name": say(tr("{chapter}, level {level}", chapter=shown.title, level=place.level)),
        "level": stop.level.to_dict(),
        "place": place._asdict(),
    }
    after = place._replace(level=place.level + 1) if place.level < len(shown.levels) else None
    return render(request, "journey/level.html", data=data, chapter=shown, after=after)


def linked_level(_connection: Connection, _now: Now, text: str) -> str | None:
    if not (link := re.search(rf"{MAP}/([0-9]+)/([0-9]+)", text)):
        return None
    place = _read_place(link[1], link[2])
    return chapters()[place.chapter - 1].levels[place.level - 1].code


def _read_place(chapter: str, level: str) -> Place:
    places = {
        (str(number), str(step)): Place(number, step)
        for number, one in enumerate(chapters(), start=1)
        for step in range(1, len(one.levels) + 1)
    }
    if place := places.get((chapter, link_end(level))):
        return place
    raise Refusal("not_found", tr("The journey has no such level."))
