"""Guests."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from wallwise.site import accounts
from wallwise.web.dependencies import CurrentNode, remember

router = APIRouter(tags=["Players"])


class NewGuest(BaseModel):
    bot: bool = False


class Credentials(TypedDict):
    token: str
    id: str
    name: str


@router.post("/api/guests")
async def create_guest(
    request: Request, response: Response, node: CurrentNode, body: NewGuest | None = None
) -> Credentials:
    """A new player. Programs send the token as `Authorization: Bearer TOKEN`."""
    player, token = await node.write(accounts.create_guest, bot=body is not None and body.bot)
    remember(request, response, token)
    return {"token": token, "id": player.id, "name": player.name}
