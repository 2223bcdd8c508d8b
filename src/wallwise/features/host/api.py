"""The calls of a host's page, and those of a password link."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from wallwise.features.gallery.api import GallerySwitch
from wallwise.features.host import actions, gallery, overview, password_links, views
from wallwise.features.host.views import (
    FoundView,
    LinkView,
    LogView,
    ManagedPlayer,
    NameView,
    OverviewView,
)
from wallwise.features.players import cookies, passwords
from wallwise.features.players.api import LONGEST_TEXT
from wallwise.features.players.callers import Actor, Caller
from wallwise.features.players.sign_in import device_proof
from wallwise.node import limits
from wallwise.play.player import Player
from wallwise.web.allowances import spend_for_address
from wallwise.web.dependencies import CurrentNode, Id

PLAYERS_SHOWN = 10
ENTRIES_SHOWN = 10
LARGEST_NUMBER = 2**31 - 1


async def _host(caller: Caller) -> None:
    actions.check_is_host(caller.player)


async def _link_attempt(request: Request) -> None:
    spend_for_address(request, limits.PASSWORDS_PER_ADDRESS)


router = APIRouter(prefix="/api/host", tags=["Hosting"], dependencies=[Depends(_host)])
link_router = APIRouter(
    prefix="/api/password-link", tags=["Players"], dependencies=[Depends(_link_attempt)]
)


class NameChange(BaseModel):
    name: str | None = Field(None, max_length=LONGEST_TEXT)
    name_locked: bool | None = None


class LinkToken(BaseModel):
    token: str = Field(max_length=LONGEST_TEXT)


class NewPassword(LinkToken):
    password: str = Field(max_length=LONGEST_TEXT)


@router.get("/overview")
async def get_overview(node: CurrentNode, caller: Caller) -> OverviewView:
    """The site's health, its newest live games, and its unfinished events."""
    return views.overview_view(await node.read_slowly(overview.look), node, caller.id)


@router.get("/players")
async def find_players(
    node: CurrentNode, text: Annotated[str, Query(max_length=LONGEST_TEXT)] = ""
) -> FoundView:
    """By id, or by any part of the name, whatever its case and accents."""
    found = await node.read_slowly(actions.search, text, PLAYERS_SHOWN + 1)
    shown = found[:PLAYERS_SHOWN]
    names = await node.read(actions.event_names, shown)
    return {"players": [*map(views.player_view, shown, names)], "more": len(found) > PLAYERS_SHOWN}


@router.patch("/players/{player_id}")
async def rename_player(player_id: Id, body: NameChange, caller: Caller) -> ManagedPlayer:
    """A player cannot change a name that is locked."""
    change = body.name, body.name_locked
    return await _shown(caller, await caller.write(actions.rename, player_id, *change, caller.id))


@router.put("/players/{player_id}/ban")
async def ban_player(player_id: Id, caller: Caller) -> ManagedPlayer:
    """Take a player out of games, rooms, events and leaderboards, and keep them out."""
    return await _shown(caller, await caller.write(actions.ban, player_id, caller.id))


@router.delete("/players/{player_id}/ban")
async def unban_player(player_id: Id, caller: Caller) -> ManagedPlayer:
    """Let a banned player back in, with all that they had."""
    return await _shown(caller, await caller.write(actions.unban, player_id, caller.id))


@router.post("/players/{player_id}/password-link")
async def give_password_link(player_id: Id, request: Request, caller: Caller) -> LinkView:
    """The token stands after the `#`, which a browser sends to no server and in no referrer."""
    token = await caller.write(password_links.give, player_id, caller.id)
    path = request.app.url_path_for("new_password_page")
    return {"path": f"{path}#{token}", "expires_ms": password_links.LIFE_MS}


@router.get("/log")
async def get_log(
    node: CurrentNode, before: Annotated[int | None, Query(ge=0, le=LARGEST_NUMBER)] = None
) -> LogView:
    """What hosts and the admin commands have done, newest first."""
    return views.log_view(await node.read(actions.read_log, before, ENTRIES_SHOWN))


@router.get("/gallery")
async def get_gallery(
    node: CurrentNode, skip: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0
) -> gallery.HostedGallery:
    """Whether the gallery is on, its most reported levels, and a page of hidden ones."""
    return await node.read_slowly(gallery.look, skip)


@router.put("/gallery", status_code=204)
async def switch_gallery(body: GallerySwitch, caller: Caller) -> None:
    """Switch the gallery off or on. Its levels are kept."""
    await caller.write(gallery.switch, body.on, caller.id)


@router.put("/gallery/{level_id}/hidden", status_code=204)
async def hide_level(level_id: Id, caller: Caller) -> None:
    """Take a level out of the gallery, and keep its board out."""
    await caller.write(gallery.set_hidden, level_id, True, caller.id)


@router.delete("/gallery/{level_id}/hidden", status_code=204)
async def show_level(level_id: Id, caller: Caller) -> None:
    """Put a hidden level back."""
    await caller.write(gallery.set_hidden, level_id, False, caller.id)


@router.delete("/gallery/{level_id}/reports", status_code=204)
async def dismiss_reports(level_id: Id, caller: Caller) -> None:
    """Keep a level, and forget its reports."""
    await caller.write(gallery.dismiss_reports, level_id, caller.id)


@link_router.post("/check")
async def check_password_link(body: LinkToken, node: CurrentNode) -> NameView:
    """Whom a link is for. This does not use it up."""
    return {"name": (await node.read(password_links.holder, body.token)).name}


@link_router.post("/use")
async def use_password_link(
    body: NewPassword, request: Request, response: Response, node: CurrentNode
) -> NameView:
    """Sets the password, and signs the player out everywhere."""
    await node.read(password_links.holder, body.token)  # before the work of hashing
    password_hash = await passwords.hashed(body.password)
    player = await node.write(password_links.use, body.token, password_hash)
    # The guesses that came before the link must not keep them from signing in.
    cookies.remember_device(request, response, device_proof(password_hash))
    return {"name": player.name}


async def _shown(caller: Actor, player: Player) -> ManagedPlayer:
    [names] = await caller.node.read(actions.event_names, [player])
    return views.player_view(player, names)
