"""The home page, and what a browser needs to go on without the site."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from wallwise.features.games import skills
from wallwise.features.games.boards import LAYOUTS
from wallwise.features.players.callers import AnySignIn
from wallwise.features.streaks.actions import streak_of
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import PACKAGE, render

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request, node: CurrentNode, sign_in: AnySignIn) -> Response:
    """The scripts fill the page in. It is told here how much room to leave, so nothing shifts."""
    player = sign_in.player if sign_in and not sign_in.player.banned else None
    restorable = player and (await node.read(streak_of, player)).to_bridge
    data: dict[str, object] = {"boards": LAYOUTS}
    if player and (duels := (await node.read(skills.progress, player.id)).get("duel")):
        data["skill"] = duels["next"]
    return render(request, "home/home.html", known=bool(player), restorable=restorable, data=data)


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, since a worker only serves the addresses below its own."""
    return FileResponse(PACKAGE / "web/static/service-worker.js", media_type="text/javascript")


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    return render(request, "home/offline.html")
