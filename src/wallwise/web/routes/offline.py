"""What a browser needs to go on without the site. js/site/offline.js puts it to use."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from wallwise.web.rendering import STATIC, render

router = APIRouter(include_in_schema=False)


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, since a worker only serves the addresses below its own."""
    return FileResponse(STATIC / "service-worker.js", media_type="text/javascript")


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    return render(request, "offline.html")
