"""A game as one viewer sees it at one moment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from typing_extensions import TypedDict

from wallwise.features.games.columns import spelled
from wallwise.play import points as points
from wallwise.play import reasons
from wallwise.play.game import EndReason
from wallwise.play.history import LastMove
from wallwise.play.names import AIS_BY_COLOUR, DELETED_PLAYER, ONLY_AI, PAWN_COLOURS
from wallwise.play.ranks import rank_of
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import Millis, OutReason
from wallwise.play.terms import Kind, Pace, Terms
from wallwise.walls import Position
from wallwise.walls.engine.levels import SKILLS, TOP_SKILL
from wallwise.walls.modes import Mode
from wallwise.web.languages import say

Reaction = Literal["👋", "👍", "👏", "😮", "😅", "🤔"]
LastMoveView = TypedDict("LastMoveView", {"seat": int, "move": str, "from": str | None})


class TermsView(TypedDict):
    pace: Pace
    online: bool
    scores: bool
    help_allowed: bool
    one_device: bool
    paired: bool


class Named(TypedDict):
    id: str | None
    name: str


class SeatView(Named):
    rank: str | None
    ai_skill: int | None
    ai_level: int | None
    bot: bool
    out: bool
    out_reason: OutReason | None
    away: bool
    away_ms: Millis | None
    bank_ms: Millis | None
    points_change: int | None
    points_reason: str | None
    points: int | None
    rematch_worth: int | None
    wants_rematch: bool


class GameView(TypedDict):
    """Times are what is left as of sending."""

    id: str
    version: int
    kind: Kind
    terms: TermsView
    mode: str
    start: str
    position: str
    moves: Sequence[str]
    ply: int
    turn: int
    legal: Sequence[str]
    last_move: LastMoveView | None
    recent_moves: list[LastMoveView]
    you: int | None
    can_undo: bool
    unaided: bool
    resign_cost: int | None
    bank_seconds: int | None
    days: int | None
    move_ms: Millis | None
    clock_starts_ms: Millis
    over: bool
    winner: int | None
    end_reason: EndReason | None
    next_game: str | None
    next_room: str | None
    event: str | None
    seats: list[SeatView]


class LiveGame(TypedDict):
    """An unfinished game in a player's list."""

    id: str
    kind: Kind
    terms: TermsView
    mode: str
    days: int | None
    position: str
    ply: int
    you: int | None
    your_turn: bool
    move_ms: Millis | None
    opponents: list[Named]
    event: str | None


def game_view(saved: SavedGame, viewer_id: str | None, now: Millis) -> GameView:
    game = saved.game
    record, result = game.record, game.result
    you = saved.seat_of(viewer_id)
    return {
        "id": saved.id,
        "version": saved.version,
        "kind": saved.terms.kind,
        "terms": terms_view(saved.terms),
        "mode": record.position.mode.name,
        "start": spelled(record.start),
        "position": spelled(record.position),
        "moves": record.entries,
        "ply": record.ply,
        "turn": game.turn,
        "legal": () if result else _legal_moves(record.position),
        "last_move": move_view(game.recent[-1]) if game.recent else None,
        "recent_moves": [move_view(move) for move in game.last_round],
        "you": you,
        "can_undo": _can_undo(saved, viewer_id),
        "unaided": bool(saved.occupants[0].unaided),
        "resign_cost": None if you is None else _resign_cost(saved, you),
        "bank_seconds": saved.bank_seconds,
        "days": saved.days,
        "move_ms": game.move_time_left(now),
        "clock_starts_ms": game.clock_starts_in(now),
        "over": game.over,
        "winner": result.winner if result else None,
        "end_reason": result.reason if result else None,
        "next_game": saved.next_game,
        "next_room": None if you is None else saved.next_room,
        "event": saved.event,
        "seats": [_seat_view(saved, seat, now) for seat in range(len(game.seats))],
    }


def live_game_view(saved: SavedGame, player_id: str, now: Millis) -> LiveGame:
    record, you = saved.game.record, saved.seat_of(player_id)
    return {
        "id": saved.id,
        "kind": saved.terms.kind,
        "terms": terms_view(saved.terms),
        "mode": record.start.mode.name,
        "days": saved.days,
        "position": spelled(record.position),
        "ply": record.ply,
        "you": you,
        "your_turn": you == saved.game.turn,
        "move_ms": saved.game.move_time_left(now),
        "opponents": opponents_view(saved, player_id),
        "event": saved.event,
    }


def opponents_view(saved: SavedGame, player_id: str) -> list[Named]:
    own = saved.seats_of(player_id)
    return [named_view(saved, seat) for seat in range(len(saved.occupants)) if seat not in own]


def named_view(saved: SavedGame, seat: int) -> Named:
    player_id = saved.occupants[seat].player_id if saved.terms.online else None
    return {"id": player_id, "name": say(seat_name(saved, seat))}


def terms_view(terms: Terms) -> TermsView:
    return {
        "pace": terms.pace,
        "online": terms.online,
        "scores": terms.scores,
        "help_allowed": terms.help_allowed,
        "one_device": terms.one_device,
        "paired": terms.paired,
    }


def game_page_data(saved: SavedGame, viewer_id: str | None, now: Millis) -> dict[str, object]:
    mode = saved.game.record.start.mode
    return {
        "game": game_view(saved, viewer_id, now),
        "board": board_view(mode),
        "limits": {
            "move_ms": saved.game.seats[0].move_ms,
            "fewest_moves": points.TARIFFS[mode.seats].fewest_moves,
        },
        "top_skill": TOP_SKILL,
        "reactions": get_args(Reaction),
    }


def board_view(mode: Mode) -> dict[str, object]:
    return {"width": mode.width, "height": mode.height, "starts": mode.starts, "goals": mode.goals}


def seat_name(saved: SavedGame, seat: int) -> str:
    """In English, as exports and game texts keep it. A view that a page shows must `say` it."""
    occupant = saved.occupants[seat]
    if saved.terms.one_device:
        return PAWN_COLOURS[seat]
    if occupant.ai_skill:
        return ONLY_AI if len(saved.occupants) == 2 else AIS_BY_COLOUR[seat]
    return occupant.alias or occupant.name or DELETED_PLAYER


@lru_cache(maxsize=256)
def _legal_moves(position: Position) -> Sequence[str]:
    """Once for all who watch it."""
    return position.legal_moves()


def move_view(last: LastMove) -> LastMoveView:
    return {"seat": last.seat, "move": last.move, "from": last.origin}


def _can_undo(saved: SavedGame, player_id: str | None) -> bool:
    own = (saved.game.seats[seat] for seat in saved.seats_of(player_id))
    return saved.terms.help_allowed and any(seat.moved or seat.out for seat in own)


def _resign_cost(saved: SavedGame, seat: int) -> int:
    if not saved.terms.scores or not saved.game.playing(seat):
        return 0
    return points.resign_cost(_standings(saved.occupants), seat, saved.game.record.move_count)


def _standings(occupants: Sequence[Occupant]) -> list[points.Standing]:
    return [points.Standing(rating := one.points_at_start or 0, rating) for one in occupants]


def _seat_view(saved: SavedGame, seat: int, now: Millis) -> SeatView:
    game, occupant = saved.game, saved.occupants[seat]
    why = occupant.points_reason
    return {
        **named_view(saved, seat),
        "rank": None
        if occupant.points_at_start is None
        else say(rank_of(occupant.points_at_start).name),
        "ai_skill": occupant.ai_skill,
        "ai_level": occupant.ai_skill and SKILLS[occupant.ai_skill].level,
        "bot": bool(occupant.bot),
        "out": game.seats[seat].out is not None,
        "out_reason": game.seats[seat].out,
        "away": bool(occupant.gone) if game.over else game.seats[seat].away,
        "away_ms": game.away_time_left(seat, now),
        "bank_ms": game.bank_left(seat, now),
        "points_change": occupant.points_change,
        "points_reason": why and say(reasons.in_words(reasons.from_text(why))),
        "points": occupant.points_after,
        "rematch_worth": occupant.rematch_worth,
        "wants_rematch": occupant.rematch_asked_at is not None,
    }
