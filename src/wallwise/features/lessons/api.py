"""The call by which a browser reports the lessons that were done in it."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wallwise.features.lessons import actions
from wallwise.features.players.callers import Caller

router = APIRouter(prefix="/api", tags=["Players"])


class LessonsDone(BaseModel):
    done: list[str] = Field(examples=[["step", "jump"]])


@router.post("/me/lessons")
async def note_lessons(body: LessonsDone, caller: Caller) -> LessonsDone:
    """Add to the Walls lessons that the caller has done, and get them all."""
    return LessonsDone(done=await caller.write(actions.note_done, caller.id, set(body.done)))
