"""An event as one viewer sees it at one moment."""

from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from wallwise.features.events.board import Board
from wallwise.features.events.event import Entrant, Event, Format, Pairing, PauseReason, State
from wallwise.play.names import DELETED_PLAYER
from wallwise.play.player import Player
from wallwise.play.seat import Millis
from wallwise.play.standings import Standing
from wallwise.web.languages import Language, current_language, say

Status = Literal[
    "removed",
    "playing",
    "over",
    "paused",
    "waiting_for_start",
    "bye",
    "round_done",
    "next_round",
    "in_other_game",
    "waiting_for_opponent",
    "racing",
    "all_solved",
]


class StandingView(TypedDict):
    id: str | None
    entrant: int
    name: str
    place: int
    score: float
    tie_break: float
    tie_breaks: tuple[float, float]
    played: int
    paused: bool


class PairedGame(TypedDict):
    id: str
    players: list[str | None]
    names: list[str]
    entrants: tuple[int, ...]
    over: bool
    winner: int | None


class OwnEntry(TypedDict):
    entrant: int
    name: str
    name_locked: bool
    status: Status
    pause_reason: PauseReason | None


class EventHead(TypedDict):
    code: str
    title: str
    format: Format
    state: State


class EventBrief(EventHead):
    players: int
    organiser: bool


class EventView(EventHead):
    """Times are what is left as of sending."""

    version: int
    mode: str | None
    final: bool
    cancelled: bool
    listed: bool
    open: bool
    auto: bool
    rounds: int | None
    round: int
    minutes: int | None
    move_seconds: int | None
    bank_seconds: int | None
    levels: int | None
    ends_ms: Millis | None
    next_round_ms: Millis | None
    may_organise: bool
    you: OwnEntry | None
    your_game: str | None
    standings: list[StandingView]
    games: list[PairedGame]
    bye: int | None


def event_view(board: Board, viewer: Player | None, now: Millis) -> EventView:
    event = board.event
    you, your_game = own_news(board, viewer)
    standings, games = _tables(board, current_language())
    return {
        **_head(event),
        "version": event.version,
        "mode": event.mode,
        "final": event.over and not board.being_played,
        "cancelled": event.over and event.started_at is None,
        "listed": event.listed,
        "open": event.open,
        "auto": event.auto,
        "rounds": event.rounds,
        "round": event.round,
        "minutes": event.minutes,
        "move_seconds": event.move_seconds,
        "bank_seconds": event.bank_seconds,
        "levels": event.levels,
        "ends_ms": _left(event.ends_at, now) if event.up_at else None,
        "next_round_ms": _left(event.next_round_at, now),
        "may_organise": event.run_by(viewer),
        "you": you,
        "your_game": your_game,
        "standings": standings,
        "games": games,
        "bye": next((one.meeting.first for one in board.current if not one.game_id), None),
    }


def own_news(board: Board, viewer: Player | None) -> tuple[OwnEntry | None, str | None]:
    """The viewer's entry, and the game that they are to play."""
    entrant = board.entrant_of(viewer.id if viewer else None)
    if viewer is None or entrant is None:
        return None, None
    pairing = board.pairing_of(entrant)
    entry: OwnEntry = {
        "entrant": entrant.number,
        "name": name_of(entrant),
        "name_locked": entrant.name_locked or viewer.name_locked,
        "status": _status(board, entrant, pairing),
        "pause_reason": entrant.pause_reason,
    }
    return entry, pairing.game_id if pairing and not pairing.meeting.finished else None


def brief_view(event: Event, players: int, viewer_id: str | None) -> EventBrief:
    organiser = viewer_id is not None and event.organiser_id == viewer_id
    return {**_head(event), "players": players, "organiser": organiser}


def name_of(entrant: Entrant) -> str:
    return entrant.name or say(DELETED_PLAYER)


@lru_cache(maxsize=32)
def _tables(board: Board, _language: Language) -> tuple[list[StandingView], list[PairedGame]]:
    """The bulk of a view, which all who read one language share."""
    return (
        [_standing_view(board, standing) for standing in board.standings],
        [_game_view(board, one.game_id, one) for one in board.current if one.game_id],
    )


def _head(event: Event) -> EventHead:
    return {"code": event.code, "title": event.title, "format": event.format, "state": event.state}


def _left(instant: Millis | None, now: Millis) -> Millis | None:
    return None if instant is None else max(0, instant - now)


def _status(board: Board, entrant: Entrant, pairing: Pairing | None) -> Status:
    event = board.event
    if entrant.removed:
        return "removed"
    if pairing and not pairing.meeting.finished:
        return "playing"
    if event.over:
        return "over"
    if entrant.pause_reason:
        return "paused"
    if event.state == "waiting":
        return "waiting_for_start"
    if event.format == "lights":
        solved = next(one.score for one in board.standings if one.entrant == entrant.number)
        return "all_solved" if solved == event.levels else "racing"
    if pairing:
        return "round_done" if pairing.game_id else "bye"
    if entrant.in_other_game:
        return "in_other_game"
    return "next_round" if event.format == "swiss" else "waiting_for_opponent"


def _standing_view(board: Board, standing: Standing) -> StandingView:
    entrant = board.entrants[standing.entrant]
    return {
        "id": entrant.player_id,
        "entrant": entrant.number,
        "name": name_of(entrant),
        "place": standing.place,
        "score": standing.score,
        "tie_break": standing.tie_breaks[0],
        "tie_breaks": standing.tie_breaks,
        "played": standing.played,
        "paused": not (entrant.active or board.event.over),
    }


def _game_view(board: Board, game_id: str, pairing: Pairing) -> PairedGame:
    numbers, winner = pairing.meeting.entrants, pairing.meeting.winner
    return {
        "id": game_id,
        "players": [board.entrants[number].player_id for number in numbers],
        "names": [name_of(board.entrants[number]) for number in numbers],
        "entrants": numbers,
        "over": pairing.meeting.finished,
        "winner": None if winner is None else numbers.index(winner),
    }
