"""The rules of Lights, and its tutorial."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from wallwise.lights.board import board_name
from wallwise.lights.tutorial import LESSONS
from wallwise.play.errors import Refusal
from wallwise.web.rendering import render
from wallwise.words import tr

router = APIRouter(prefix="/lights", include_in_schema=False)


@router.get("/rules")
async def rules_page(request: Request) -> HTMLResponse:
    return render(request, "lights/rules.html")


@router.get("/tutorial")
async def tutorial_page(request: Request, lesson: str = "1") -> HTMLResponse:
    numbers = {str(number): number for number in range(1, len(LESSONS) + 1)}
    if lesson not in numbers:
        raise Refusal("not_found", tr("The tutorial has lessons 1 to {last}.", last=len(LESSONS)))
    shown = LESSONS[numbers[lesson] - 1]
    data = {
        "code": shown.level.code,
        "board": board_name(shown.level),
        "name": shown.title,
        "level": shown.level.to_dict(),
        "lesson": numbers[lesson],
        "lessons": len(LESSONS),
    }
    return render(request, "lights/tutorial.html", data=data, lesson=shown)
