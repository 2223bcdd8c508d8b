"""For load balancers and monitors."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from wallwise.db.errors import Unavailable
from wallwise.features.host import overview
from wallwise.node import metrics
from wallwise.web.dependencies import CurrentNode

router = APIRouter(tags=["Hosting"])


@router.get("/healthz")
async def health(node: CurrentNode) -> dict[str, bool]:
    """200 when the site is ready, and 503 while it cannot write to its database."""
    if not node.writer.healthy:
        raise Unavailable
    return {"ready": True}


@router.get("/metrics", response_class=PlainTextResponse)
async def prometheus_metrics(node: CurrentNode) -> PlainTextResponse:
    """Figures for Prometheus. It answers during an outage too."""
    try:
        live_games = None if node.writer.failure else await node.read(overview.count_live_games)
    except Unavailable:
        live_games = None
    return PlainTextResponse(metrics.exposition(live_games), media_type=CONTENT_TYPE_LATEST)
