"""A game as one viewer sees it at one moment."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from wallwise.arena.game import EndReason
from wallwise.arena.history import last_turn_of
from wallwise.arena.seat import Millis
from wallwise.store.saved_game import Kind, SavedGame
from wallwise.walls.modes import Mode

PAWN_COLOURS = ("Blue", "Orange", "Green", "Violet")

LastMoveView = TypedDict("LastMoveView", {"seat": int, "move": str, "from": str | None})


class SeatView(TypedDict):
    name: str
    rank: str | None
    ai_level: int | None
    bot: bool
    out: bool
    away: bool
    away_ms: Millis | None
    bank_ms: Millis | None
    points_change: int | None


class GameView(TypedDict):
    """Times are what is left as of sending."""

    id: str
    version: int
    kind: Kind
    mode: str
    start: str
    position: str
    moves: Sequence[str]
    ply: int
    turn: int
    legal: Sequence[str]
    last_move: LastMoveView | None
    you: int | None
    can_undo: bool
    move_ms: Millis | None
    over: bool
    winner: int | None
    end_reason: EndReason | None
    seats: list[SeatView]


def game_view(saved: SavedGame, viewer_id: str | None, now: Millis) -> GameView:
    game = saved.game
    record, result, last = game.record, game.result, game.last_move
    return {
        "id": saved.id,
        "version": saved.version,
        "kind": saved.kind,
        "mode": record.position.mode.name,
        "start": str(record.start),
        "position": str(record.position),
        "moves": record.entries,
        "ply": record.ply,
        "turn": game.turn,
        "legal": () if result else record.position.legal_moves(),
        "last_move": {"seat": last.seat, "move": last.move, "from": last.origin} if last else None,
        "you": saved.seat_of(viewer_id),
        "can_undo": not saved.online and _has_moved(saved, viewer_id),
        "move_ms": game.move_time_left(now),
        "over": game.over,
        "winner": result.winner if result else None,
        "end_reason": result.reason if result else None,
        "seats": [_seat_view(saved, seat, now) for seat in range(len(game.seats))],
    }


def board_view(mode: Mode) -> dict[str, object]:
    return {"width": mode.width, "height": mode.height, "starts": mode.starts, "goals": mode.goals}


def seat_name(saved: SavedGame, seat: int) -> str:
    sitter = saved.sitters[seat]
    if saved.kind == "device":
        return PAWN_COLOURS[seat]
    if sitter.ai_level:
        return "AI" if len(saved.sitters) == 2 else f"{PAWN_COLOURS[seat]} AI"
    return sitter.name or "Deleted player"


def _has_moved(saved: SavedGame, player_id: str | None) -> bool:
    return last_turn_of(saved.game.record, frozenset(saved.seats_of(player_id))) is not None


def _seat_view(saved: SavedGame, seat: int, now: Millis) -> SeatView:
    game, sitter = saved.game, saved.sitters[seat]
    return {
        "name": seat_name(saved, seat),
        "rank": None,
        "ai_level": sitter.ai_level,
        "bot": bool(sitter.bot),
        "out": game.seats[seat].out is not None,
        "away": game.seats[seat].away and not game.over,
        "away_ms": game.away_time_left(seat, now),
        "bank_ms": game.bank_left(seat, now),
        "points_change": None,
    }
