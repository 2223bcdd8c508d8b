"""The journey's call."""

from fastapi import APIRouter
from pydantic import BaseModel

from wallwise.features.journey import actions
from wallwise.features.players.callers import ViewerId
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say

router = APIRouter(prefix="/api/lights", tags=["Lights"])


class JourneyLevel(BaseModel):
    code: str
    par: int
    stars: int


class JourneyChapter(BaseModel):
    title: str
    open: bool
    levels: list[JourneyLevel]


class Journey(BaseModel):
    chapters: list[JourneyChapter]


@router.get("/journey")
async def get_journey(node: CurrentNode, viewer: ViewerId) -> Journey:
    """Every chapter, shut ones too, with the caller's stars."""
    progress = await node.read(actions.progress, viewer)
    return Journey(chapters=[_chapter_view(leg) for leg in progress.legs])


def _chapter_view(leg: actions.Leg) -> JourneyChapter:
    levels = [
        JourneyLevel(code=stop.code, par=stop.par, stars=stars)
        for stop, stars in zip(leg.chapter.levels, leg.stars, strict=True)
    ]
    return JourneyChapter(title=say(leg.chapter.title), open=leg.open, levels=levels)
