"""Loading and saving games. The statements on a move's way are built once."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Select,
    Table,
    Text,
    and_,
    bindparam,
    exists,
    false,
    func,
    or_,
    select,
    tuple_,
)

from wallwise.db.direct import Direct
from wallwise.db.errors import Conflict
from wallwise.db.locks import Lockable, lock
from wallwise.db.schema import metadata, owner, partial_index
from wallwise.features.games import columns
from wallwise.features.players.store import players
from wallwise.play.saved_game import Occupant, SavedGame
from wallwise.play.seat import Millis
from wallwise.play.terms import Terms

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("entries", Text, nullable=False),
    Column("position", Text, nullable=False),
    Column("state", JSON, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("bank_seconds", Integer),
    Column("next_game", Text),
    Column("deadline", BigInteger),
    Column("ai_due", BigInteger),
    Column("pace", Text, nullable=False, server_default="untimed"),
    *(Column(term, Boolean, nullable=False, server_default=false()) for term in Terms._fields[2:]),
    Column("mode", Text, nullable=False, server_default=""),
    Column("times", JSON, nullable=False, server_default="[]"),
    Column("winner", Integer),
    Column("end_reason", Text),
    Column("ended_at", BigInteger),
    Column("next_room", Text),
    Column("event", Text),
)
partial_index(games.c.pace, games.c.deadline)
partial_index(games.c.ai_due)

shelves = Table(
    "game_shelves",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("entries", Text, nullable=False),
    Column("times", JSON, nullable=False),
)
"""The earlier entries of a long game in play. Those in the game's own row follow them."""

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("ai_skill", Integer),
    Column("points_at_start", Integer),
    Column("points_change", Integer),
    Column("points_reason", Text),
    Column("points_after", Integer),
    Column("rematch_worth", Integer),
    Column("rematch_asked_at", BigInteger),
    Column("gone", Boolean),
    Column("alias", Text),
    Column("unaided", Boolean),
    # Null while the seat is in play, so one index finds both live games and history.
    Column("left_at", BigInteger),
    Index(None, "player_id", "left_at", "game_id"),
)

beaten = Table(
    "skills_beaten",
    metadata,
    owner(primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("skill", Integer, nullable=False),
)


BEING_PLAYED_LIVE = and_(games.c.pace == "live", games.c.deadline.is_not(None))
"""Found by the index, however many games by the day are waiting."""
GUARDED = or_(games.c.scores, games.c.paired)
IDS_PER_QUERY = 500

_GAME_COLUMNS = games.c[
    "id", "version", "started_at", "bank_seconds", "next_game", "next_room", "event"
]
_TERM_COLUMNS = games.c[Terms._fields]
_RECORD_COLUMNS = (shelves.c.entries, shelves.c.times, *games.c[columns.NAMES])
_OCCUPANT_COLUMNS = [
    seats.c[name] if name in seats.c else players.c[name] for name in Occupant._fields
]
_WITH_OCCUPANTS = (
    select(*_GAME_COLUMNS, *_TERM_COLUMNS, *_RECORD_COLUMNS, *_OCCUPANT_COLUMNS)
    .select_from(games.outerjoin(shelves).join(seats).outerjoin(players))
    .order_by(games.c.id, seats.c.seat)
)
_ONE = Direct(_WITH_OCCUPANTS.where(games.c.id == bindparam("id")))
_MANY = _WITH_OCCUPANTS.where(games.c.id.in_(bindparam("ids", expanding=True)))
_SAVE = Direct(
    games.update().where(games.c.id == bindparam("key"), games.c.version == bindparam("read"))
)
_CLEAR_SHELF = shelves.delete().where(shelves.c.game_id == bindparam("game"))
_SHELVE = shelves.insert()
_UPDATE_SEAT = Direct(seats.update().filter_by(game_id=bindparam("game"), seat=bindparam("number")))
_SEATED = select(seats.c.game_id).filter_by(player_id=bindparam("player"), left_at=None)
_LIVE = Direct(
    select(games.c.id, *_TERM_COLUMNS)
    .where(games.c.id.in_(_SEATED))
    .order_by(games.c.started_at.desc())
)
_AI_DUE = Direct(
    select(games.c.id).where(games.c.ai_due <= bindparam("now")).order_by(games.c.ai_due)
)
_FLAGS_DUE = Direct(
    select(games.c.id).where(
        or_(*(games.c.pace == pace for pace in ("live", "days"))),
        games.c.deadline <= bindparam("until"),
    )
)
_NEWEST_LIVE = select(games.c.id).where(BEING_PLAYED_LIVE).order_by(games.c.started_at.desc())


def topic(game_id: str) -> str:
    return f"game:{game_id}"


def load(connection: Connection, game_id: str) -> SavedGame | None:
    lock(connection, Lockable.GAME, game_id)
    rows = _ONE.rows(connection, {"id": game_id})
    return _from_rows(rows) if rows else None


def load_many(connection: Connection, game_ids: Iterable[str]) -> list[SavedGame]:
    """The games that exist, in the order asked for."""
    ids = list(game_ids)
    if len(ids) == 1:  # as for most inboxes, and quicker
        return list(filter(None, [load(connection, ids[0])]))
    found = {saved.id: saved for saved in each_of(connection, ids)}
    return [found[game_id] for game_id in ids if game_id in found]


def each_of(connection: Connection, ids: Sequence[str]) -> Iterator[SavedGame]:
    """In any order, and only a few in memory at once."""
    lock(connection, Lockable.GAME, *ids)
    for first in range(0, len(ids), IDS_PER_QUERY):
        rows = connection.execute(_MANY, {"ids": ids[first : first + IDS_PER_QUERY]}).all()
        yield from (_from_rows(list(own)) for _, own in groupby(rows, lambda row: row.id))


def add(connection: Connection, *new: SavedGame) -> None:
    connection.execute(
        games.insert(), [_fixed_columns(one) | _changing_columns(one) for one in new]
    )
    rows = [
        {"game_id": saved.id, "seat": seat, **occupant._asdict()}
        for saved in new
        for seat, occupant in enumerate(saved.occupants)
    ]
    connection.execute(seats.insert(), rows)


def save(connection: Connection, changed: SavedGame) -> SavedGame:
    """Store the next version, unless the one that was read has been replaced meanwhile."""
    saved = changed._replace(version=changed.version + 1, shelved=columns.to_shelve(changed.game))
    values = {"key": saved.id, "read": changed.version, **_changing_columns(saved)}
    if _SAVE.run(connection, values) != 1:
        raise Conflict(saved.id)
    if saved.shelved != changed.shelved:
        connection.execute(_CLEAR_SHELF, {"game": saved.id})
        if saved.shelved:
            shelf = columns.shelf(saved.game, saved.shelved)
            connection.execute(_SHELVE, {"game_id": saved.id, **shelf})
    return saved


def update_seat(connection: Connection, game_id: str, seat: int, **values: object) -> None:
    _UPDATE_SEAT.run(connection, {"game": game_id, "number": seat, **values})


def in_play(connection: Connection, player_id: str) -> dict[str, Terms]:
    """The games in which the player still has a seat in play, newest first."""
    lock(connection, Lockable.PLAYER, player_id)
    rows = _LIVE.rows(connection, {"player": player_id})
    return {game_id: Terms(*terms) for game_id, *terms in rows}


def in_live_seats(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Those of the players who are in a live game."""
    seated = select(seats.c.player_id).where(seats.c.player_id.in_(player_ids))
    query = seated.join(games).where(seats.c.left_at.is_(None), games.c.takes_live_seat)
    return set(connection.scalars(query))


def set_alias(
    connection: Connection, player_id: str, game_ids: Collection[str], alias: str
) -> None:
    own = seats.update().where(seats.c.player_id == player_id, seats.c.game_id.in_(game_ids))
    connection.execute(own.values(alias=alias))


def forget_aliases(connection: Connection, player_id: str) -> None:
    own = seats.update().where(seats.c.player_id == player_id, seats.c.alias.is_not(None))
    connection.execute(own.values(alias=None))


def versions(connection: Connection, game_ids: Sequence[str]) -> dict[str, int]:
    rows = connection.execute(select(games.c.id, games.c.version).where(games.c.id.in_(game_ids)))
    return dict(rows.tuples().all())


def past_deadline(connection: Connection, until: Millis) -> list[str]:
    return [game_id for (game_id,) in _FLAGS_DUE.rows(connection, {"until": until})]


def being_played_live(connection: Connection) -> list[str]:
    return list(connection.scalars(_NEWEST_LIVE))


def newest_ranked(connection: Connection, most: int) -> list[SavedGame]:
    """Of those that are being played."""
    return load_many(connection, connection.scalars(_NEWEST_LIVE.where(games.c.scores).limit(most)))


def count_live_games(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(BEING_PLAYED_LIVE)) or 0


def ai_turns_due(connection: Connection, now: Millis) -> list[str]:
    return [game_id for (game_id,) in _AI_DUE.rows(connection, {"now": now})]


def postpone_ai_turn(connection: Connection, game_id: str, now: Millis, until: Millis) -> bool:
    """Whether the turn was still due, and so is now the caller's to play."""
    lock(connection, Lockable.GAME, game_id)
    due = games.update().where(games.c.id == game_id, games.c.ai_due <= now)
    return connection.execute(due.values(ai_due=until)).rowcount == 1


class Place(NamedTuple):
    """Where a game stands in a history, which runs from the newest."""

    left_at: Millis
    game_id: str


def history_page(
    connection: Connection, player_id: str, before: Place | None, size: int
) -> list[Place]:
    order = seats.c[Place._fields]
    # On one device the player holds every seat, and the game is listed once.
    once = or_(seats.c.seat == 0, ~games.c.one_device)
    query = select(*order).join(games).where(seats.c.player_id == player_id, once)
    query = query.where(tuple_(*order) < before if before else seats.c.left_at.is_not(None))
    newest_first = query.order_by(*(column.desc() for column in order)).limit(size)
    return [Place(*row) for row in connection.execute(newest_first)]


def all_ids(connection: Connection, player_id: str) -> list[str]:
    query = select(seats.c.game_id).filter_by(player_id=player_id).distinct()
    return list(connection.scalars(query))


def delete_local_games(connection: Connection, player_id: str) -> None:
    """Online games stay, since they are the opponents' history too."""
    own = games.c.id.in_(select(seats.c.game_id).filter_by(player_id=player_id))
    connection.execute(games.delete().where(own, ~games.c.online))


def with_games_to_keep(connection: Connection, player_ids: Collection[str]) -> list[str]:
    """Those of the players who have a finished game, or an online one."""
    kept = exists().where(
        seats.c.player_id == players.c.id,
        seats.c.game_id == games.c.id,
        or_(seats.c.left_at.is_not(None), games.c.online),
    )
    return list(connection.scalars(select(players.c.id).where(players.c.id.in_(player_ids), kept)))


def guarded_entries(connection: Connection, positions: Sequence[str]) -> list[list[str]]:
    """The entries of each guarded live game whose current position is one of these."""
    query = _standing_in(positions).where(BEING_PLAYED_LIVE, GUARDED)
    return [entries.split() for entries in connection.scalars(query)]


def own_entries(
    connection: Connection, player_id: str, positions: Sequence[str]
) -> list[list[str]]:
    """The same for the player's games by the day."""
    own = games.c.id.in_(select(seats.c.game_id).filter_by(player_id=player_id, left_at=None))
    query = _standing_in(positions).where(own, games.c.pace == "days")
    return [entries.split() for entries in connection.scalars(query)]


def _standing_in(positions: Sequence[str]) -> Select[str]:
    entries = func.coalesce(shelves.c.entries, "") + " " + games.c.entries
    both = games.outerjoin(shelves)
    return select(entries).select_from(both).where(games.c.position.in_(positions))


def note_help(connection: Connection, game_id: str) -> None:
    in_play = seats.update().filter_by(game_id=game_id, unaided=True, left_at=None)
    connection.execute(in_play.values(unaided=False))


def is_unaided(connection: Connection, game_id: str) -> bool:
    return bool(connection.scalar(select(seats.c.unaided).filter_by(game_id=game_id, seat=0)))


def skills_beaten(connection: Connection, player_id: str) -> dict[str, int]:
    rows = connection.execute(select(*beaten.c["mode", "skill"]).filter_by(player_id=player_id))
    return {row.mode: row.skill for row in rows}


def raise_skill_beaten(connection: Connection, player_id: str, mode: str, skill: int) -> None:
    """The caller holds the player's lock."""
    if skill > skills_beaten(connection, player_id).get(mode, 0):
        connection.execute(beaten.delete().filter_by(player_id=player_id, mode=mode))
        connection.execute(beaten.insert(), {"player_id": player_id, "mode": mode, "skill": skill})


def _fixed_columns(saved: SavedGame) -> dict[str, object]:
    start = saved.game.record.start
    fixed = {column.name: getattr(saved, column.name) for column in _GAME_COLUMNS}
    return fixed | {"start": str(start), "mode": start.mode.name, **saved.terms._asdict()}


def _changing_columns(saved: SavedGame) -> dict[str, object]:
    return {
        "version": saved.version,
        "next_game": saved.next_game,
        "next_room": saved.next_room,
        "ai_due": saved.game.move_began if saved.ai_to_move else None,
        **columns.changing(saved.game, saved.shelved),
    }


def _from_rows(rows: Sequence[Sequence[Any]]) -> SavedGame:
    """One row for each seat, each beginning with the game's own columns."""
    game_id, version, started_at, bank_seconds, next_game, next_room, event, *rest = rows[0]
    terms, record = rest[: len(Terms._fields)], rest[len(Terms._fields) : -len(Occupant._fields)]
    occupants = tuple(Occupant(*row[-len(Occupant._fields) :]) for row in rows)
    game, shelved = columns.to_game(*record)
    return SavedGame(
        game_id,
        version,
        Terms(*terms),
        started_at,
        bank_seconds,
        next_game,
        game,
        occupants,
        next_room,
        event,
        shelved,
    )
