"""Loading and saving games. The statements on a move's way are built once."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, get_args

from sqlalchemy import Connection, bindparam, select

from wallwise.arena.seat import Millis
from wallwise.store.errors import Conflict
from wallwise.store.saved_game import (
    Kind,
    SavedGame,
    Sitter,
    game_columns,
    game_from_columns,
    next_room_in,
)
from wallwise.store.tables import games, players, seats

IDS_PER_QUERY = 500

_GAME_COLUMNS = games.c["id", "version", "kind", "started_at", "bank_seconds", "next_game"]
_RECORD_COLUMNS = games.c["start", "entries", "position", "state"]
_SITTER_COLUMNS = [seats.c[name] if name in seats.c else players.c[name] for name in Sitter._fields]
_WITH_SITTERS = (
    select(*_GAME_COLUMNS, *_RECORD_COLUMNS, *_SITTER_COLUMNS)
    .select_from(games.join(seats).outerjoin(players))
    .order_by(games.c.id, seats.c.seat)
)
_ONE = _WITH_SITTERS.where(games.c.id == bindparam("id"))
_MANY = _WITH_SITTERS.where(games.c.id.in_(bindparam("ids", expanding=True)))
_SAVE = games.update().where(games.c.id == bindparam("key"), games.c.version == bindparam("read"))
_UPDATE_SEAT = seats.update().filter_by(game_id=bindparam("game"), seat=bindparam("number"))
_SEATED = select(seats.c.game_id).filter_by(player_id=bindparam("player"), left_at=None)
_LIVE = (
    select(games.c.id, games.c.kind)
    .where(games.c.id.in_(_SEATED))
    .order_by(games.c.started_at.desc())
)
_AI_DUE = select(games.c.id).where(games.c.ai_due <= bindparam("now")).order_by(games.c.ai_due)
_FLAGS_DUE = select(games.c.id).where(games.c.deadline <= bindparam("until"))


def topic(game_id: str) -> str:
    return f"game:{game_id}"


def load(connection: Connection, game_id: str) -> SavedGame | None:
    rows = connection.execute(_ONE, {"id": game_id}).all()
    return _from_rows(rows) if rows else None


def load_many(connection: Connection, game_ids: Iterable[str]) -> list[SavedGame]:
    """The games that exist, in the order asked for."""
    ids = list(game_ids)
    chunks = (ids[first : first + IDS_PER_QUERY] for first in range(0, len(ids), IDS_PER_QUERY))
    rows = (row for chunk in chunks for row in connection.execute(_MANY, {"ids": chunk}))
    found = {key: _from_rows(list(group)) for key, group in groupby(rows, lambda row: row.id)}
    return [found[game_id] for game_id in ids if game_id in found]


def add(connection: Connection, saved: SavedGame) -> None:
    fixed = {column.name: getattr(saved, column.name) for column in _GAME_COLUMNS}
    start = str(saved.game.record.start)
    connection.execute(games.insert(), {**fixed, "start": start, **_changing_columns(saved)})
    rows = [
        {"game_id": saved.id, "seat": seat, **sitter._asdict()}
        for seat, sitter in enumerate(saved.sitters)
    ]
    connection.execute(seats.insert(), rows)


def save(connection: Connection, changed: SavedGame) -> SavedGame:
    """Store the next version, unless the one that was read has been replaced meanwhile."""
    saved = changed._replace(version=changed.version + 1)
    values = {"key": saved.id, "read": changed.version, **_changing_columns(saved)}
    if connection.execute(_SAVE, values).rowcount != 1:
        raise Conflict(saved.id)
    return saved


def update_seat(connection: Connection, game_id: str, seat: int, **values: object) -> None:
    connection.execute(_UPDATE_SEAT, {"game": game_id, "number": seat, **values})


def live_ids(
    connection: Connection, player_id: str, kinds: Sequence[Kind] = get_args(Kind)
) -> list[str]:
    """The games in which the player still has a seat in play, newest first."""
    return [row.id for row in connection.execute(_LIVE, {"player": player_id}) if row.kind in kinds]


def versions(connection: Connection, game_ids: Sequence[str]) -> dict[str, int]:
    rows = connection.execute(select(games.c.id, games.c.version).where(games.c.id.in_(game_ids)))
    return {row.id: row.version for row in rows}


def with_deadlines(connection: Connection, until: Millis = 2**62) -> list[str]:
    return list(connection.scalars(_FLAGS_DUE, {"until": until}))


def ai_turns_due(connection: Connection, now: Millis) -> list[str]:
    return list(connection.scalars(_AI_DUE, {"now": now}))


def postpone_ai_turn(connection: Connection, game_id: str, now: Millis, until: Millis) -> bool:
    """Whether the turn was still due, and so is now the caller's to play."""
    due = games.update().where(games.c.id == game_id, games.c.ai_due <= now)
    return connection.execute(due.values(ai_due=until)).rowcount == 1


def _changing_columns(saved: SavedGame) -> dict[str, object]:
    ai_due = saved.game.move_began if saved.ai_to_move else None
    own = {"version": saved.version, "next_game": saved.next_game, "ai_due": ai_due}
    return {**own, **game_columns(saved.game, saved.next_room)}


def _from_rows(rows: Sequence[Sequence[Any]]) -> SavedGame:
    """One row for each seat, each beginning with the game's own columns."""
    game_id, version, kind, started_at, bank_seconds, next_game, *record = rows[0]
    start, entries, position, state = record[: len(_RECORD_COLUMNS)]
    sitters = tuple(Sitter(*row[-len(Sitter._fields) :]) for row in rows)
    game = game_from_columns(start, entries, position, state)
    return SavedGame(
        game_id,
        version,
        kind,
        started_at,
        bank_seconds,
        next_game,
        game,
        sitters,
        next_room_in(state),
    )
