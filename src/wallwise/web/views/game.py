"""A game as one viewer sees it at one moment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, get_args

from typing_extensions import TypedDict

from wallwise.arena import points
from wallwise.arena.game import EndReason, Game
from wallwise.arena.history import LastMove, last_turn_of, moves_of
from wallwise.arena.names import DELETED_PLAYER, PAWN_COLOURS
from wallwise.arena.ranks import rank_of
from wallwise.arena.seat import MOVE_MS, Millis, OutReason
from wallwise.store.saved_game import Kind, SavedGame, Sitter
from wallwise.walls import Position, Record
from wallwise.walls.modes import Mode

Reaction = Literal["👋", "👍", "👏", "😮", "😅", "🤔"]
LastMoveView = TypedDict("LastMoveView", {"seat": int, "move": str, "from": str | None})


class SeatView(TypedDict):
    name: str
    rank: str | None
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
    resign_cost: int | None
    bank_seconds: int | None
    move_ms: Millis | None
    clock_starts_ms: Millis
    over: bool
    winner: int | None
    end_reason: EndReason | None
    next_game: str | None
    next_room: str | None
    seats: list[SeatView]


def game_view(saved: SavedGame, viewer_id: str | None, now: Millis) -> GameView:
    game = saved.game
    record, result, last = game.record, game.result, game.last_move
    you = saved.seat_of(viewer_id)
    position, legal = _spelled_out(record.position)
    return {
        "id": saved.id,
        "version": saved.version,
        "kind": saved.kind,
        "mode": record.position.mode.name,
        "start": _spelled_out(record.start)[0],
        "position": position,
        "moves": record.entries,
        "ply": record.ply,
        "turn": game.turn,
        "legal": () if result else legal,
        "last_move": _move_view(last) if last else None,
        "recent_moves": [_move_view(move) for move in _recent_moves(game)],
        "you": you,
        "can_undo": not saved.online and _has_moved(saved, viewer_id),
        "resign_cost": None if you is None else _resign_cost(saved, you),
        "bank_seconds": saved.bank_seconds,
        "move_ms": game.move_time_left(now),
        "clock_starts_ms": game.clock_starts_in(now),
        "over": game.over,
        "winner": result.winner if result else None,
        "end_reason": result.reason if result else None,
        "next_game": saved.next_game,
        "next_room": None if you is None else saved.next_room,
        "seats": [_seat_view(saved, seat, now) for seat in range(len(game.seats))],
    }


def game_page_data(saved: SavedGame, viewer_id: str | None, now: Millis) -> dict[str, object]:
    mode = saved.game.record.start.mode
    return {
        "game": game_view(saved, viewer_id, now),
        "board": board_view(mode),
        "limits": {"move_ms": MOVE_MS, "fewest_moves": points.TARIFFS[mode.seats].fewest_moves},
        "reactions": get_args(Reaction),
    }


def board_view(mode: Mode) -> dict[str, object]:
    return {"width": mode.width, "height": mode.height, "starts": mode.starts, "goals": mode.goals}


def seat_name(saved: SavedGame, seat: int) -> str:
    sitter = saved.sitters[seat]
    if saved.kind == "device":
        return PAWN_COLOURS[seat]
    if sitter.ai_level:
        return "AI" if len(saved.sitters) == 2 else f"{PAWN_COLOURS[seat]} AI"
    return sitter.name or DELETED_PLAYER


@lru_cache(maxsize=256)
def _spelled_out(position: Position) -> tuple[str, Sequence[str]]:
    """Its text and its legal moves: once for all who watch it."""
    return str(position), position.legal_moves()


def _move_view(last: LastMove) -> LastMoveView:
    return {"seat": last.seat, "move": last.move, "from": last.origin}


def _recent_moves(game: Game) -> Sequence[LastMove]:
    if game.last_move is None:
        return ()
    # With two seats it is the last move alone, which needs no replay.
    return (game.last_move,) if len(game.seats) == 2 else _last_round(game.record)


@lru_cache(maxsize=256)
def _last_round(record: Record) -> Sequence[LastMove]:
    """The last move, and before it each other seat's since the seat to move had its turn."""
    moves: list[LastMove] = []
    for _, position, move in reversed(list(moves_of(record))):
        if moves and position.turn in (record.position.turn, *(later.seat for later in moves)):
            break
        moves.insert(0, LastMove.made_in(position, move))
    return moves


def _has_moved(saved: SavedGame, player_id: str | None) -> bool:
    return last_turn_of(saved.game.record, frozenset(saved.seats_of(player_id))) is not None


def _resign_cost(saved: SavedGame, seat: int) -> int:
    if saved.kind != "public" or not saved.game.playing(seat):
        return 0
    return points.resign_cost(_standings(saved.sitters), seat, saved.game.record.move_count)


def _standings(sitters: Sequence[Sitter]) -> list[points.Standing]:
    return [points.Standing(rating := one.points_at_start or 0, rating) for one in sitters]


def _seat_view(saved: SavedGame, seat: int, now: Millis) -> SeatView:
    game, sitter = saved.game, saved.sitters[seat]
    return {
        "name": seat_name(saved, seat),
        "rank": None if sitter.points_at_start is None else rank_of(sitter.points_at_start).name,
        "ai_level": sitter.ai_level,
        "bot": bool(sitter.bot),
        "out": game.seats[seat].out is not None,
        "out_reason": game.seats[seat].out,
        "away": bool(sitter.gone) if game.over else game.seats[seat].away,
        "away_ms": game.away_time_left(seat, now),
        "bank_ms": game.bank_left(seat, now),
        "points_change": sitter.points_change,
        "points_reason": sitter.points_reason,
        "points": sitter.points_after,
        "rematch_worth": sitter.rematch_worth,
        "wants_rematch": sitter.rematch_asked_at is not None,
    }
