"""The page on which a Lights race is played, and its levels afterwards."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from wallwise.features.events import board
from wallwise.features.events.lookup import FoundEvent
from wallwise.features.events.race import actions
from wallwise.features.events.race.actions import Stage
from wallwise.features.events.race.api import level_view, levels_view
from wallwise.features.events.views import event_view
from wallwise.features.players.callers import Visitor
from wallwise.node.now import wall_clock
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.words import tr, trn

router = APIRouter(include_in_schema=False)


@router.get("/e/{code}/race")
async def race_page(
    request: Request,
    found: FoundEvent,
    node: CurrentNode,
    player: Visitor,
    level: str = "",
    after: str = "",
) -> Response:
    """The `level` that is asked for if it can be played, or else the one to play `after` another.

    Whoever has nothing to play goes to the event's page, which says why.
    """
    event = event_view(await node.read_slowly(board.look, found.code), player, wall_clock())
    racing = event["you"] is not None and event["you"]["status"] == "racing"
    practice = event["format"] == "lights" and event["state"] == "over" and not event["cancelled"]
    standings = RedirectResponse(f"/e/{found.code}", 303)
    if not (racing or (practice and not after)):
        return standings

    stages = await node.read(actions.stages, found.code, player.id if player else None)
    numbered = {str(stage.level.number): stage for stage in stages}
    asked, left = numbered.get(level), numbered.get(after)
    if practice:
        stage = asked or next((one for one in stages if one.state != "solved"), stages[0])
    elif asked and asked.state in ("open", "skipped"):
        stage = asked
    elif following := _next_to_play(stages, left):
        stage = following
    else:
        return standings

    number = stage.level.number
    data = {
        **level_view(stage),
        "board": stage.level.board,
        "name": say(tr("Level {number} of {levels}", number=number, levels=len(stages))),
        "saveKey": f"race/{found.code}",
    }
    if racing:
        data |= {"unaided": True, "event": event, "news": say(_news_of(left or asked, stage))}
    return render(
        request,
        "events/race.html" if racing else "events/race_over.html",
        data=data,
        event=event,
        title=event["title"] or say(tr("Lights race")),
        levels=levels_view(stages)["levels"],
        can_skip=sum(one.state != "solved" for one in stages) > 1,
    )


def _next_to_play(stages: Sequence[Stage], left: Stage | None) -> Stage | None:
    """A new level comes first. Then the skipped ones come round in turn."""
    start = left.level.number if left else 0
    in_turn = [*stages[start:], *stages[:start]]
    unsolved = (one for state in ("open", "skipped") for one in in_turn if one.state == state)
    return next(unsolved, None)


def _news_of(left: Stage | None, shown: Stage) -> str:
    """What became of the level that the player comes from."""
    if left is None or left == shown:
        return ""
    number = left.level.number
    if left.moves:
        return trn(
            "Level {number} is solved, in {count} move (par {par}).",
            "Level {number} is solved, in {count} moves (par {par}).",
            len(left.moves),
            number=number,
            par=left.level.par,
        )
    if left.state == "skipped":
        return tr("Level {number} is skipped. You can take it up again later.", number=number)
    return ""
