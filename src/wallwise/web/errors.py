"""The one place where errors become answers."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from wallwise.db.errors import Unavailable
from wallwise.lights import InvalidLevel, InvalidMoves
from wallwise.node.limits import SHORT_WAIT_SECONDS, TooMany
from wallwise.play.errors import Refusal
from wallwise.walls import InvalidPosition
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.words import tr

STATUSES = {
    "invalid": 400,
    "bad_name": 400,
    "bad_password": 400,
    "illegal_move": 400,
    "invalid_game": 400,
    "invalid_level": 400,
    "invalid_position": 400,
    "not_a_solution": 400,
    "unknown_service": 400,
    "no_token": 401,
    "bad_link": 403,
    "banned": 403,
    "bots_not_ranked": 403,
    "gallery_off": 403,
    "hosts_only": 403,
    "joining_closed": 403,
    "level_hidden": 403,
    "name_locked": 403,
    "no_analysis": 403,
    "no_bots": 403,
    "not_handed_out": 403,
    "not_host": 403,
    "not_invited": 403,
    "not_joined": 403,
    "not_maker": 403,
    "not_organiser": 403,
    "not_solved": 403,
    "not_your_seat": 403,
    "other_origin": 403,
    "own_level": 403,
    "removed": 403,
    "wrong_password": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "already_playing": 409,
    "already_published": 409,
    "event_full": 409,
    "event_over": 409,
    "game_over": 409,
    "has_account": 409,
    "is_banned": 409,
    "is_host": 409,
    "limit_reached": 409,
    "level_changed": 409,
    "name_taken": 409,
    "no_hint": 409,
    "no_rematch": 409,
    "no_undo": 409,
    "not_finished": 409,
    "not_your_turn": 409,
    "nothing_to_undo": 409,
    "other_player": 409,
    "room_closed": 409,
    "room_full": 409,
    "stale_ply": 409,
    "too_few_players": 409,
    "too_late": 409,
    "too_large": 413,
    "url_too_long": 414,
    "busy": 429,
    "too_many": 429,
    "server_error": 500,
    "unavailable": 503,
}
MISTYPED_ADDRESS = tr("This address is mistyped or cut off.")

EXPECTED = (Refusal, InvalidLevel, InvalidMoves, InvalidPosition, Unavailable)


class ErrorView(TypedDict):
    error: str
    message: str


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case InvalidLevel():
            return Refusal("invalid_level", str(error))
        case InvalidMoves():
            return Refusal("illegal_move", str(error))
        case InvalidPosition():
            return Refusal("invalid_position", str(error))
        case RequestValidationError() | ValidationError():
            return Refusal("invalid", _first_problem(error.errors()))
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return Refusal("not_found", tr("There is nothing at this address."))
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return Refusal("method_not_allowed", tr("This address does not take that method."))
        case HTTPException():
            return Refusal("invalid", error.detail)
        case Unavailable():
            return Refusal(
                "unavailable", tr("The site cannot use its database. Try again shortly.")
            )
    raise error


def error_view(refusal: Refusal) -> ErrorView:
    # A message may quote the caller, and JSON can spell half a character, which UTF-8 cannot.
    return {
        "error": refusal.code,
        "message": say(refusal.message).encode(errors="replace").decode(),
    }


def as_json(refusal: Refusal) -> Response:
    return JSONResponse(error_view(refusal), STATUSES[refusal.code], _retry_after(refusal))


async def answer(request: Request, error: Exception) -> Response:
    refusal = as_refusal(error)
    if request.scope["path"].startswith(("/api/", "/healthz")):
        response = as_json(refusal)
    else:
        # A validator's words are for programs, and a page's only input is its address.
        mistyped = isinstance(error, RequestValidationError)
        message = MISTYPED_ADDRESS if mistyped else error_view(refusal)["message"]
        response = render(request, "web/error.html", STATUSES[refusal.code], message=message)
        response.headers.update(_retry_after(refusal))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def install(app: FastAPI) -> None:
    for kind in (*EXPECTED, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, answer)
    app.add_exception_handler(Exception, _answer_fault)


async def _answer_fault(request: Request, _fault: Exception) -> Response:
    """The fault itself is raised again after this, and goes to the log."""
    return await answer(
        request, Refusal("server_error", tr("The site has run into a fault of its own."))
    )


def _retry_after(refusal: Refusal) -> dict[str, str]:
    if STATUSES[refusal.code] not in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        return {}
    seconds = refusal.seconds if isinstance(refusal, TooMany) else SHORT_WAIT_SECONDS
    return {"Retry-After": str(seconds)}


def _first_problem(problems: Sequence[Mapping[str, Any]]) -> str:
    problem = problems[0]
    place = ".".join(str(part) for part in problem["loc"] if part != "body")
    text = problem["msg"].removeprefix("Value error, ")
    return f"{place}: {text}" if place else str(text)
