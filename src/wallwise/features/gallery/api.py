"""The calls of the gallery."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import AfterValidator, BaseModel, Field

from wallwise.features.gallery import actions, measuring, plays, views
from wallwise.features.gallery.entry import BOOKMARK_PATTERN, Bookmark, Choice, Order, Size
from wallwise.features.gallery.views import GalleryPage, OpenedLevel
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.features.puzzles.api import MAX_MOVES_LENGTH, parse_level
from wallwise.features.results.actions import checked_solution
from wallwise.lights.board import board_name
from wallwise.lights.parts import MAX_TITLE_LENGTH, Grade
from wallwise.node import limits
from wallwise.play.errors import Refusal
from wallwise.play.names import has_hidden_marks, name_key, one_line
from wallwise.web.allowances import spend_for_address
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.words import tr

router = APIRouter(prefix="/api/lights/gallery", tags=["Lights"])

Line = Annotated[str, AfterValidator(one_line)]


class Browsing(BaseModel):
    order: Order = "new"
    size: Size | None = None
    grade: Grade | None = None
    mine: bool = Field(False, description="Only the caller's own.")
    after: str = Field("", pattern=BOOKMARK_PATTERN, description="The last page's `next`.")

    @property
    def choice(self) -> Choice:
        after = Bookmark.read(self.after) if self.after else None
        return Choice(self.order, self.size, self.grade, after)


class Publication(BaseModel):
    level: str | dict[str, Any] = Field(description="A share code or a level file.")
    title: Line
    moves: str = Field(max_length=MAX_MOVES_LENGTH, description="The maker's own solution.")


class Complaint(BaseModel):
    reason: Line = Field("", max_length=limits.REPORT_CHARACTERS)


class GallerySwitch(BaseModel):
    on: bool


@router.get("")
async def browse(
    asked: Annotated[Browsing, Query()], node: CurrentNode, viewer: ViewerId
) -> GalleryPage:
    """A page of published levels."""
    return await node.read(views.page, asked.choice, viewer, asked.mine)


@router.post("")
async def publish(body: Publication, request: Request, caller: Caller) -> OpenedLevel:
    """Publish a level by solving it. The site measures its par and grade."""
    level = replace(await parse_level(request, body.level), title=_checked_title(body.title))
    checked_solution(level, body.moves)
    board = board_name(level)
    await caller.node.read(actions.check_may_publish, caller.id, board)  # before the search
    level = await measuring.measured(request, level)
    entry = await caller.write(actions.publish, caller.id, level, board)
    return {**views.level_view(entry), "stars": 0, "solvers": [], "liked": False}


@router.get("/switch")
async def get_switch(node: CurrentNode) -> GallerySwitch:
    """Whether this site's gallery is on."""
    return GallerySwitch(on=await node.read(actions.is_on))


@router.get("/{level_id}")
async def get_level(level_id: Id, node: CurrentNode, viewer: ViewerId) -> OpenedLevel:
    """One published level."""
    return await node.read(views.opened, level_id, viewer)


@router.delete("/{level_id}", status_code=204)
async def withdraw(level_id: Id, caller: Caller) -> None:
    """Take the caller's own level out of the gallery. Its link still plays."""
    await caller.write(actions.withdraw, caller.id, level_id)


@router.put("/{level_id}/like")
async def like(level_id: Id, caller: Caller) -> OpenedLevel:
    """Like a level that the caller has solved."""
    await caller.write(plays.like, caller.id, level_id, True)
    return await caller.node.read(views.opened, level_id, caller.id)


@router.delete("/{level_id}/like")
async def unlike(level_id: Id, caller: Caller) -> OpenedLevel:
    """Take a like back."""
    await caller.write(plays.like, caller.id, level_id, False)
    return await caller.node.read(views.opened, level_id, caller.id)


@router.post("/{level_id}/report", status_code=204)
async def report(
    level_id: Id, request: Request, caller: Caller, body: Complaint | None = None
) -> None:
    """List a level for the hosts."""
    reason = body.reason if body else ""
    if has_hidden_marks(reason):
        raise Refusal("invalid", tr("A reason cannot hold control characters or hidden marks."))
    spend_for_address(request, limits.REPORTS_PER_ADDRESS)
    await caller.write(actions.report, caller.id, level_id, reason)


def _checked_title(title: str) -> str:
    if has_hidden_marks(title):
        raise Refusal("invalid", tr("A title cannot hold control characters or hidden marks."))
    if not name_key(title) or len(title) > MAX_TITLE_LENGTH:
        raise Refusal("invalid", tr("A title has 1 to {most} characters.", most=MAX_TITLE_LENGTH))
    return title
