"""Dismissing a call."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wallwise.features.calls import actions
from wallwise.features.players.callers import Caller

router = APIRouter(prefix="/api", tags=["Players"])


class SeenCall(BaseModel):
    about: str = Field(pattern=r"^[a-z]{1,10}:[A-Za-z0-9]{1,32}$", examples=["room:K7M2QX"])
    at: int = Field(ge=0, lt=2**62, examples=[1800000000000])


@router.post("/me/calls/seen", status_code=204)
async def dismiss_call(body: SeenCall, caller: Caller) -> None:
    """The call leaves the inbox, and is not pushed. A newer one about the same thing stays."""
    await caller.write(actions.mark_seen, caller.id, body.about, body.at)
