"""For load balancers and monitors."""

from fastapi import APIRouter

router = APIRouter(tags=["Hosting"])


@router.get("/healthz")
async def health() -> dict[str, bool]:
    """200 when the site is ready."""
    return {"ready": True}
