"""The home page, and what a browser needs to go on without the site."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from wallwise.web.rendering import PACKAGE, render

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home/home.html")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, since a worker only serves the addresses below its own."""
    return FileResponse(PACKAGE / "web/static/service-worker.js", media_type="text/javascript")


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    return render(request, "home/offline.html")
