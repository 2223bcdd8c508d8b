"""Making, joining and running events."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.events import board, entering, lifecycle, rounds, store
from wallwise.features.events.event import Event, Format
from wallwise.features.events.lookup import FoundEvent, OrganisedEvent
from wallwise.features.events.race.levels import draw_levels
from wallwise.features.events.sheet import Separator, standings_csv
from wallwise.features.events.views import EventBrief, EventView, brief_view, event_view
from wallwise.features.games.actions import start_position
from wallwise.features.games.api import ModeName
from wallwise.features.players import guards, searches
from wallwise.features.players.callers import Actor, Caller, ViewerId, Visitor
from wallwise.features.players.quotas import Quota
from wallwise.node.ids import ID_PATTERN
from wallwise.node.limits import EVENTS_PER_PLAYER
from wallwise.node.now import Now, wall_clock
from wallwise.play.errors import Refusal
from wallwise.play.names import has_hidden_marks, one_line
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr, trn

router = APIRouter(prefix="/api/events", tags=["Events"])

LONGEST_TITLE = 60
USUAL_MINUTES = {"arena": 30, "lights": 15}
LONGEST_RACE_MINUTES = 60
EVENT_QUOTA = Quota(
    EVENTS_PER_PLAYER,
    store.unfinished_of,
    lambda held: trn(
        "You are organising {count} event. End one first.",
        "You are organising {count} events. End one first.",
        held,
    ),
)

EventBank = Literal[180, 300, 600]
PlayerId = Annotated[str, Path(pattern=ID_PATTERN)]
TypedName = Annotated[str | None, Field(max_length=200)]


class NewEvent(BaseModel):
    """What does not apply to the format is ignored."""

    format: Format
    title: str = Field("", max_length=1000, description=f"Up to {LONGEST_TITLE} characters.")
    mode: ModeName = "duel"
    rounds: int = Field(5, ge=1, le=15)
    auto: bool = Field(False, description="Each Swiss round starts 20 seconds after the last.")
    minutes: int | None = Field(None, ge=5, le=120, description="30 for an arena, 15 for a race.")
    move_seconds: Literal[30, 60, 120] = 30
    bank_seconds: EventBank | None = None
    levels: int = Field(5, ge=3, le=10)
    listed: bool = False

    def planned(self, organiser_id: str) -> Event:
        event = Event("", self.format, self._title(), organiser_id, 0, listed=self.listed)
        minutes = self.minutes or USUAL_MINUTES.get(self.format)
        if self.format == "lights":
            if (minutes or 0) > LONGEST_RACE_MINUTES:
                message = tr("A race lasts at most {most} minutes.", most=LONGEST_RACE_MINUTES)
                raise Refusal("invalid", message)
            return event._replace(minutes=minutes, levels=self.levels)
        mode = start_position(self.mode, None).mode
        if mode.seats != 2:
            raise Refusal("invalid", tr("An event's games have two seats."))
        event = event._replace(
            mode=mode.name, move_seconds=self.move_seconds, bank_seconds=self.bank_seconds
        )
        if self.format == "arena":
            return event._replace(minutes=minutes)
        return event._replace(rounds=self.rounds, auto=self.auto)

    def _title(self) -> str:
        title = one_line(self.title)
        if has_hidden_marks(title):
            raise Refusal("invalid", tr("A title cannot hold control characters or hidden marks."))
        if len(title) > LONGEST_TITLE:
            message = tr("A title has at most {most} characters.", most=LONGEST_TITLE)
            raise Refusal("invalid", message)
        return title


class EventSettings(BaseModel):
    listed: bool | None = None
    open: bool | None = Field(None, description="Whether new players may join.")
    auto: bool | None = None


class Joining(BaseModel):
    name: TypedName = Field(None, description="For this event alone.")


class Starting(BaseModel):
    round: int | None = Field(None, description="The round last seen. If past, nothing is done.")


class Amendment(BaseModel):
    name: TypedName = Field(None, description="The player cannot change it back.")
    paused: bool | None = None


class EventLists(TypedDict):
    listed: list[EventBrief]
    yours: list[EventBrief]


@router.post("", dependencies=[guards.START])
async def create_event(body: NewEvent, request: Request, caller: Caller) -> EventView:
    """The caller is its organiser, and plays only by joining."""
    planned, levels = body.planned(caller.id), []
    if planned.levels:
        seed = secrets.randbits(64)
        levels = await searches.quick_search(request, draw_levels, planned.levels, seed)
    create = EVENT_QUOTA.guarding(lifecycle.create, caller.id, caller.node.settings.limit_scale)
    return await _shown(caller, await caller.write(create, planned, levels))


@router.get("")
async def list_events(node: CurrentNode, viewer: ViewerId) -> EventLists:
    """The unfinished events that are listed, and the caller's own. Newest first, up to 50 each."""
    return await node.read(_lists, viewer)


@router.get("/{code}")
async def get_event(event: FoundEvent, node: CurrentNode, viewer: Visitor) -> EventView:
    """Anyone with the code may watch."""
    return event_view(await node.read_slowly(board.look, event.code), viewer, wall_clock())


@router.patch("/{code}")
async def adjust_event(event: OrganisedEvent, body: EventSettings, caller: Caller) -> EventView:
    """For the organiser."""
    await caller.write(lifecycle.adjust, event.code, body.model_dump(exclude_none=True))
    return await _shown(caller, event)


@router.post("/{code}/join")
async def join_event(event: FoundEvent, caller: Caller, body: Joining | None = None) -> EventView:
    """Before or after the start. Joining again ends a pause."""
    await caller.write(entering.join, event.code, caller.player, body.name if body else None)
    return await _shown(caller, event)


@router.post("/{code}/leave")
async def leave_event(event: FoundEvent, caller: Caller) -> EventView:
    """A pause: results stay, and a game that has begun goes on."""
    await caller.write(entering.leave, event.code, caller.id)
    return await _shown(caller, event)


@router.post("/{code}/start")
async def start_event(
    event: OrganisedEvent, caller: Caller, body: Starting | None = None
) -> EventView:
    """For the organiser: start the event, or the next round of a Swiss."""
    if event.format == "swiss":
        seen = event.round if body is None or body.round is None else body.round
        await rounds.start_round(caller.node, event.code, seen)
    else:
        await caller.write(lifecycle.start_clock, event.code)
    if event.format == "arena":
        await rounds.pair_arena(caller.node, event.code)
    return await _shown(caller, event)


@router.post("/{code}/end")
async def end_event(event: OrganisedEvent, caller: Caller) -> EventView:
    """For the organiser. Games that have begun are played out, and count."""
    await caller.write(lifecycle.end, event.code)
    return await _shown(caller, event)


@router.patch("/{code}/players/{player_id}")
async def amend_entry(
    event: OrganisedEvent, player_id: PlayerId, body: Amendment, caller: Caller
) -> EventView:
    """For the organiser: replace a player's name, pause them, or end their pause."""
    await caller.write(entering.amend, event.code, player_id, body.name, body.paused)
    return await _shown(caller, event)


@router.delete("/{code}/players/{player_id}")
async def remove_entry(event: OrganisedEvent, player_id: PlayerId, caller: Caller) -> EventView:
    """For the organiser. The player loses a game in progress, and cannot join again."""
    await caller.write(entering.remove, event.code, player_id)
    return await _shown(caller, event)


@router.get("/{code}/standings.csv", response_class=Response)
async def download_standings(
    event: FoundEvent, node: CurrentNode, separator: Separator = "comma"
) -> Response:
    """A name that a spreadsheet would take for a formula or a number gets an apostrophe."""
    sheet = standings_csv(await node.read_slowly(board.look, event.code), separator)
    headers = {"content-disposition": f'attachment; filename="standings-{event.code}.csv"'}
    return Response(sheet, media_type="text/csv", headers=headers)


async def _shown(caller: Actor, event: Event) -> EventView:
    return await get_event(event, caller.node, caller.player)


def _lists(connection: Connection, _now: Now, viewer: str | None) -> EventLists:
    own = store.of_player(connection, viewer, store.MOST_LISTED) if viewer else []
    return {
        "listed": [brief_view(*counted, viewer) for counted in store.listed(connection)],
        "yours": [brief_view(*counted, viewer) for counted in own],
    }
