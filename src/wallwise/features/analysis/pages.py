"""The analysis board's page."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.features.games import skills
from wallwise.features.games.boards import LAYOUTS
from wallwise.features.players.callers import ViewerId
from wallwise.play.names import PAWN_COLOURS
from wallwise.play.terms import Days
from wallwise.walls.modes import MODES, MOST_WALLS
from wallwise.web.addresses import shareable
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/walls/analysis")
async def analysis_page(request: Request, node: CurrentNode, viewer: ViewerId) -> Response:
    """The position and its lines are in the address's fragment, so a link needs nothing stored."""
    link = shareable(request.url_for("analysis_page"), node.settings.host)
    data = {
        "boards": LAYOUTS,
        "stocks": {name: mode.stocks for name, mode in MODES.items()},
        "most_walls": MOST_WALLS,
        "names": [say(colour) for colour in PAWN_COLOURS],
        "link": str(link.url),
        "reach": link.reach,
    }
    progress = await node.read(skills.progress, viewer)
    return render(
        request,
        "analysis/analysis.html",
        data=data,
        modes=MODES,
        days=get_args(Days),
        progress=progress,
    )
