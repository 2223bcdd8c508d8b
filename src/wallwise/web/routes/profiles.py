"""One's own standing and history, and the leaderboards."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from wallwise.site import profiles, streaks
from wallwise.store.history import Place
from wallwise.store.points import Period
from wallwise.web import cookies, guards
from wallwise.web.dependencies import (
    Caller,
    CallerEvenIfBanned,
    CurrentNode,
    Visitor,
    token_of,
)
from wallwise.web.views.history import (
    HistoryView,
    LeaderboardView,
    export_view,
    history_view,
    leaderboard_view,
)
from wallwise.web.views.player import Me, me_view

router = APIRouter(prefix="/api", tags=["Players"])

Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,15}-[A-Za-z0-9]{1,32}$")]


@router.get("/me")
async def me(request: Request, response: Response, node: CurrentNode, caller: Caller) -> Me:
    """The caller's name, points, rank and streak, and where they are seated."""
    if (token := token_of(request)) == cookies.token(request):
        cookies.remember(request, response, token, caller.id)  # for another 400 days
    return me_view(await node.read(profiles.profile, caller.id))


@router.post("/me/streak/restore")
async def restore_streak(node: CurrentNode, caller: Caller) -> Me:
    """Get the streak back. With nothing to bridge, nothing changes."""
    await caller.write(streaks.restore, caller.player)
    return me_view(await node.read(profiles.profile, caller.id))


@router.get("/me/games")
async def history(node: CurrentNode, caller: Caller, before: Cursor = None) -> HistoryView:
    """Past games, newest first. Send a page's `next` as `before` for the one after it."""
    left_at, _, game_id = (before or "").partition("-")
    place = Place(int(left_at), game_id) if before else None
    return history_view(await node.read(profiles.history_page, caller.id, place), caller.id)


@router.get("/me/export", dependencies=[guards.EXPORT])
async def export(
    response: Response, node: CurrentNode, caller: CallerEvenIfBanned
) -> dict[str, object]:
    """All that the site keeps about the caller, but for the hashes of password and tokens."""
    response.headers["Content-Disposition"] = 'attachment; filename="wallwise.json"'
    return export_view(await node.read(profiles.export, caller.id))


@router.get("/leaderboards/{period}")
async def leaderboard(period: Period, node: CurrentNode, player: Visitor) -> LeaderboardView:
    """The top players by points gained in the site day, in its week, or in all."""
    board = await node.read(profiles.leaderboard, period, player)
    return leaderboard_view(board, period, player.id if player else None)
