"""The call by which a browser reports the lessons that were done in it."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wallwise.features.lessons import actions
from wallwise.features.players.callers import Caller

router = APIRouter(prefix="/api", tags=["Players"])


class LessonsDone(BaseModel):
    done: list[str] = Field(examples=[["step", "jump"]])


class LessonsReport(LessonsDone):
    game: actions.Game = "walls"


@router.post("/me/lessons")
async def note_lessons(body: LessonsReport, caller: Caller) -> LessonsDone:
    """Add to the lessons of one game that the caller has done, and get them all."""
    done = await caller.write(actions.note_done, caller.id, set(body.done), body.game)
    return LessonsDone(done=done)
