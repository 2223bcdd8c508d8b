"""Guests, accounts, and signing in and out."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.features.players import actions, cookies, guards, passwords
from wallwise.features.players.callers import (
    PLAYER_HEADER,
    Caller,
    CallerEvenIfBanned,
    token_of,
    zone_of,
)
from wallwise.features.players.sign_in import device_proof, spend_on_own_password, verified
from wallwise.features.players.views import Me, export_file, me_view
from wallwise.play.errors import Refusal
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr

router = APIRouter(prefix="/api", tags=["Players"])

LONGEST_TEXT = 1000
"""Names and passwords have shorter limits, whose refusals say more."""


class NewGuest(BaseModel):
    bot: bool = False


class Name(BaseModel):
    name: str = Field(max_length=LONGEST_TEXT)


class Login(Name):
    password: str = Field(max_length=LONGEST_TEXT)


class PasswordChange(BaseModel):
    old_password: str = Field(max_length=LONGEST_TEXT)
    new_password: str = Field(max_length=LONGEST_TEXT)


class Credentials(TypedDict):
    token: str
    id: str
    name: str


@router.post("/guests", dependencies=[guards.NEW_GUEST])
async def create_guest(
    request: Request, response: Response, node: CurrentNode, body: NewGuest | None = None
) -> Credentials:
    """A new player. Programs send the token as `Authorization: Bearer TOKEN`."""
    bot = body is not None and body.bot
    player, token = await node.write(actions.create_guest, bot, zone_of(request))
    cookies.remember(request, response, token, player.id)
    return {"token": token, "id": player.id, "name": player.name}


@router.post("/sessions")
async def sign_in(
    body: Login, request: Request, response: Response, node: CurrentNode
) -> Credentials:
    """A new token for an account."""
    account = await node.read(actions.named, body.name)
    player = await verified(request, body.name, account, body.password)
    token = await node.write(actions.sign_in, player, token_of(request))
    cookies.remember_device(request, response, device_proof(player.password_hash or ""))
    cookies.remember(request, response, token, player.id)
    return {"token": token, "id": player.id, "name": player.name}


@router.delete("/sessions", status_code=204)
async def sign_out(request: Request, response: Response, node: CurrentNode) -> None:
    """The caller's token stops working."""
    await node.write(actions.sign_out, token_of(request), request.headers.get(PLAYER_HEADER))
    cookies.forget(request, response)


@router.patch("/me")
async def rename(body: Name, node: CurrentNode, caller: Caller) -> Me:
    """No name may pass for another, by its letter case or by its look."""
    await caller.write(actions.rename, caller.id, body.name)
    return await node.read(me_view, caller.id)


@router.post("/me/account")
async def sign_up(
    body: Login, request: Request, response: Response, node: CurrentNode, caller: Caller
) -> Me:
    """Give a guest a name and a password. They keep everything."""
    spend_on_own_password(request, caller.player)
    password_hash = await passwords.hashed(body.password)
    await caller.write(actions.sign_up, caller.id, body.name, password_hash)
    cookies.remember_device(request, response, device_proof(password_hash))
    return await node.read(me_view, caller.id)


@router.put("/me/password")
async def change_password(
    body: PasswordChange, request: Request, response: Response, node: CurrentNode, caller: Caller
) -> Me:
    """Signs out every other device."""
    spend_on_own_password(request, caller.player)
    if not await passwords.matches(caller.player.password_hash, body.old_password):
        raise Refusal("wrong_password", tr("That is not your current password."))
    password_hash = await passwords.hashed(body.new_password)
    await caller.write(actions.change_password, caller.sign_in, password_hash)
    cookies.remember_device(request, response, device_proof(password_hash))
    return await node.read(me_view, caller.id)


@router.delete("/me", status_code=204)
async def delete_me(request: Request, response: Response, caller: CallerEvenIfBanned) -> None:
    """Delete the caller and their data. In a live game this is a walk-out."""
    await caller.write(actions.delete, caller.id)
    cookies.forget(request, response)


@router.get("/me")
async def me(request: Request, response: Response, node: CurrentNode, caller: Caller) -> Me:
    """The caller's name, points, rank and streak, and where they are seated."""
    if (token := token_of(request)) == cookies.token(request):
        cookies.remember(request, response, token, caller.id)  # for another 400 days
    return await node.read(me_view, caller.id)


@router.get("/me/export", dependencies=[guards.EXPORT], response_model=dict[str, object])
async def export(request: Request, node: CurrentNode, caller: CallerEvenIfBanned) -> Response:
    """All that the site keeps about the caller, but for the hashes of password and tokens."""
    headers = {"Content-Disposition": 'attachment; filename="wallwise.json"'}
    packed = "gzip" in request.headers.get("accept-encoding", "")
    if packed:  # there, since the middleware would do it on the event loop
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    as_file = partial(export_file, now=node.now(), player_id=caller.id, packed=packed)
    body = await node.slow_lane.read_in_bulk(as_file)
    return Response(body, media_type="application/json", headers=headers)
