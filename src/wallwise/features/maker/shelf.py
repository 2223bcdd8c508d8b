"""The calls that keep a maker's own levels on the site, finished or not."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import BaseModel, Field

from wallwise.features.maker import actions
from wallwise.features.maker.inspection import Side
from wallwise.features.maker.store import OwnLevel
from wallwise.features.players.callers import Caller
from wallwise.lights.parts import MAX_SIZE, MAX_TITLE_LENGTH, MIN_SIZE
from wallwise.node import limits
from wallwise.web.allowances import spend_for_address
from wallwise.web.dependencies import CurrentNode

NAME = "^[0-9A-Za-z]{1,32}$"
LARGEST_JAVASCRIPT_DATE = 8_640_000_000_000_000

LevelId = Annotated[str, Path(pattern=NAME)]
Revision = Annotated[str, Field(pattern=NAME)]
Index = Annotated[int, Field(ge=0, lt=MAX_SIZE)]
Size = Annotated[int, Field(ge=MIN_SIZE, le=MAX_SIZE)]
Row = Annotated[str, Field(pattern=f"^[RYBGOKW.]{{{MAX_SIZE}}}$")]

router = APIRouter(prefix="/api/me/levels", tags=["Lights"])


class DraftPiece(BaseModel):
    at: tuple[Index, Index]
    side: Side | None = None


class DraftWall(DraftPiece):
    side: Side
    color: str = Field(pattern="^[RYBGOW]$")


class DraftSlot(BaseModel):
    side: Side
    index: Index


class DraftGate(DraftSlot):
    on: str = Field(pattern="^[RYBGO]{0,5}$")


class Draft(BaseModel):
    """A level being made, with what its size hides. It need not be playable."""

    title: str = Field(max_length=MAX_TITLE_LENGTH)
    colors: str = Field(pattern="^[RYBGO]{1,5}$")
    rows: Size
    columns: Size
    tiles: list[Row] = Field(min_length=MAX_SIZE, max_length=MAX_SIZE)
    start: tuple[Index, Index]
    walls: list[DraftWall] = Field(max_length=2 * MAX_SIZE * MAX_SIZE)
    gates: list[DraftGate] = Field(max_length=4 * MAX_SIZE)
    needed: list[DraftPiece | DraftSlot] = Field([], max_length=limits.NEEDED_PIECES)


class SavedDraft(BaseModel):
    revision: Revision = Field(description="A new name for each change, of the caller's choice.")
    saved_at: int = Field(ge=0, le=LARGEST_JAVASCRIPT_DATE)
    draft: Draft


class DraftChange(SavedDraft):
    over: list[Revision] = Field([], max_length=20, description="The revisions it may replace.")


class ListedLevel(BaseModel):
    id: str
    revision: str
    deleted: bool


class OwnLevels(BaseModel):
    levels: list[ListedLevel]


@router.get("")
async def list_own_levels(node: CurrentNode, caller: Caller) -> OwnLevels:
    """The caller's levels, latest first, and those that they deleted lately."""
    listed = await node.read(actions.listing, caller.id)
    return OwnLevels(levels=[ListedLevel(**level._asdict()) for level in listed])


@router.get("/{level_id}", response_model_exclude_none=True)
async def get_own_level(level_id: LevelId, node: CurrentNode, caller: Caller) -> SavedDraft:
    """One of the caller's levels."""
    level = await node.read(actions.look, caller.id, level_id)
    return SavedDraft.model_validate(actions.opened(level))


@router.put("/{level_id}", status_code=204)
async def save_own_level(
    level_id: LevelId, body: DraftChange, request: Request, node: CurrentNode, caller: Caller
) -> None:
    """Keep a level, unless the site has a revision of it that is not in `over`."""
    draft = body.draft.model_dump_json(exclude_none=True)
    level = OwnLevel(level_id, body.revision, body.saved_at, draft)
    if not await node.read(actions.has, caller.id, level_id):
        spend_for_address(request, limits.NEW_LEVELS_PER_ADDRESS)
    await caller.write(actions.save, caller.id, level, body.over)


@router.delete("/{level_id}", status_code=204)
async def delete_own_level(
    level_id: LevelId, over: Annotated[list[Revision], Query()], caller: Caller
) -> None:
    """Delete a level, unless the site has a revision of it that is not in `over`."""
    await caller.write(actions.delete, caller.id, level_id, over)
