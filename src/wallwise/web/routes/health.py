"""For load balancers and monitors."""

from fastapi import APIRouter

from wallwise.store.errors import Unavailable
from wallwise.web.dependencies import CurrentNode

router = APIRouter(tags=["Hosting"])


@router.get("/healthz")
async def health(node: CurrentNode) -> dict[str, bool]:
    """200 when the site is ready, and 503 while it cannot write to its database."""
    if node.writer.failure:
        raise Unavailable
    return {"ready": True}
