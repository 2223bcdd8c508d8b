"""Events, who entered them, and who was paired with whom."""

from collections.abc import Collection, Sequence

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Executable,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    func,
    or_,
    select,
    union,
)

from wallwise.db.locks import Lockable, lock
from wallwise.db.schema import metadata, partial_index
from wallwise.features.events.event import Entrant, Event, Pairing
from wallwise.play.seat import Millis
from wallwise.play.standings import Meeting


def of_event() -> Column[str]:
    return Column("code", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True)


events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("format", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("organiser_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("created_at", BigInteger, nullable=False),
    Column("mode", Text),
    *(Column(name, Integer) for name in ("rounds", "minutes", "move_seconds", "bank_seconds")),
    Column("levels", Integer),
    *(Column(name, Boolean, nullable=False) for name in ("listed", "auto", "open")),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("round", Integer, nullable=False),
    *(Column(name, BigInteger) for name in ("started_at", "ends_at", "next_round_at", "up_at")),
)
partial_index(events.c.ends_at)
partial_index(events.c.next_round_at)
partial_index(events.c.up_at)

entrants = Table(
    "entrants",
    metadata,
    of_event(),
    Column("number", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("name", Text),
    Column("free_at", BigInteger, nullable=False),
    Column("name_locked", Boolean, nullable=False),
    Column("pause_reason", Text),
    Column("removed", Boolean, nullable=False),
    Column("in_other_game", Boolean, nullable=False),
    Index(None, "player_id", "code", unique=True),
)

pairings = Table(
    "pairings",
    metadata,
    of_event(),
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, ForeignKey("games.id"), index=True, unique=True),
    Column("round", Integer, nullable=False),
    Column("first", Integer, nullable=False),
    Column("second", Integer),
    Column("winner", Integer),
    Column("finished", Boolean, nullable=False),
    Column("early", Boolean, nullable=False),
)

Counted = tuple[Event, int]
"""An event, and how many are in it."""
MOST_LISTED = 50

_EVENTS = select(*events.c[Event._fields])
_ENTRANTS = select(*entrants.c[Entrant._fields]).order_by(entrants.c.number)
_PAIRINGS = select(*pairings.c[("number", "game_id", *Meeting._fields)]).order_by(pairings.c.number)
_UNFINISHED = events.c.ends_at.is_not(None)
_HEAD_COUNT = select(func.count()).where(entrants.c.code == events.c.code, ~entrants.c.removed)
_COUNTED = _EVENTS.add_columns(_HEAD_COUNT.scalar_subquery()).order_by(events.c.created_at.desc())


def topic(code: str) -> str:
    return f"event:{code}"


def add(connection: Connection, event: Event) -> None:
    connection.execute(events.insert(), event._asdict())


def load(connection: Connection, code: str) -> Event | None:
    row = connection.execute(_EVENTS.filter_by(code=code)).first()
    return Event(*row) if row else None


def change(connection: Connection, code: str, **values: object) -> Event:
    """Stores the next version. Nobody else changes the event until the transaction ends."""
    lock(connection, Lockable.EVENT, code)
    update = events.update().filter_by(code=code).values(version=events.c.version + 1, **values)
    return Event(*connection.execute(update.returning(*events.c[Event._fields])).one())


def versions(connection: Connection, codes: Collection[str]) -> dict[str, int]:
    rows = connection.execute(select(*events.c["code", "version"]).where(events.c.code.in_(codes)))
    return {row.code: row.version for row in rows}


def due(connection: Connection, now: Millis) -> list[Event]:
    """Those whose time is running, or has come."""
    codes = union(
        select(events.c.code).where(events.c.ends_at <= now),
        select(events.c.code).where(events.c.next_round_at <= now),
        select(events.c.code).where(events.c.up_at.is_not(None)),
    )
    return [Event(*row) for row in connection.execute(_EVENTS.where(events.c.code.in_(codes)))]


def mark_up(connection: Connection, now: Millis) -> None:
    connection.execute(events.update().where(events.c.up_at < now).values(up_at=now))


def unfinished(connection: Connection) -> list[Counted]:
    return _counted(connection, _COUNTED.where(_UNFINISHED).limit(MOST_LISTED))


def listed(connection: Connection) -> list[Counted]:
    return _counted(connection, _COUNTED.where(_UNFINISHED, events.c.listed).limit(MOST_LISTED))


def of_player(connection: Connection, player_id: str, most: int | None = None) -> list[Counted]:
    """Those that the player organises or is in, newest first."""
    codes = union(
        select(entrants.c.code).filter_by(player_id=player_id, removed=False),
        select(events.c.code).filter_by(organiser_id=player_id),
    )
    return _counted(connection, _COUNTED.where(events.c.code.in_(codes)).limit(most))


def unfinished_of(connection: Connection, organiser_id: str) -> list[Event]:
    query = _EVENTS.filter_by(organiser_id=organiser_id).where(_UNFINISHED)
    return [Event(*row) for row in connection.execute(query)]


def organisers_and_entrants(connection: Connection, player_ids: Collection[str]) -> list[str]:
    columns = (events.c.organiser_id, entrants.c.player_id)
    query = union(*(select(column).where(column.in_(player_ids)) for column in columns))
    return list(connection.scalars(query))


def add_entrant(connection: Connection, code: str, entrant: Entrant) -> None:
    connection.execute(entrants.insert(), {"code": code, **entrant._asdict()})


def entrants_of(connection: Connection, code: str) -> list[Entrant]:
    return [Entrant(*row) for row in connection.execute(_ENTRANTS.filter_by(code=code))]


def entrant(connection: Connection, code: str, player_id: str) -> Entrant | None:
    row = connection.execute(_ENTRANTS.filter_by(code=code, player_id=player_id)).first()
    return Entrant(*row) if row else None


def entries_of(connection: Connection, player_id: str) -> dict[str, Entrant]:
    """By the event's code."""
    query = _ENTRANTS.filter_by(player_id=player_id).add_columns(entrants.c.code)
    return {code: Entrant(*fields) for *fields, code in connection.execute(query)}


def update_entrants(
    connection: Connection, code: str, numbers: Collection[int], **values: object
) -> None:
    those = entrants.update().where(entrants.c.code == code, entrants.c.number.in_(numbers))
    connection.execute(those.values(**values))


def count_pairings(connection: Connection, code: str) -> int:
    return connection.scalar(select(func.max(pairings.c.number)).filter_by(code=code)) or 0


def add_pairings(
    connection: Connection, code: str, new: Sequence[tuple[str | None, Meeting]]
) -> None:
    rows = [
        {"code": code, "number": number, "game_id": game_id, **meeting._asdict()}
        for number, (game_id, meeting) in enumerate(new, count_pairings(connection, code) + 1)
    ]
    connection.execute(pairings.insert(), rows)


def pairings_of(connection: Connection, code: str) -> list[Pairing]:
    rows = connection.execute(_PAIRINGS.filter_by(code=code))
    return [Pairing(number, game_id, Meeting(*meeting)) for number, game_id, *meeting in rows]


def meeting_in(connection: Connection, game_id: str) -> Meeting:
    return Meeting(*connection.execute(_PAIRINGS.filter_by(game_id=game_id)).one()[2:])


def set_result(connection: Connection, game_id: str, winner: int | None, early: bool) -> None:
    that_one = pairings.update().filter_by(game_id=game_id)
    connection.execute(that_one.values(winner=winner, early=early, finished=True))


def games_of(connection: Connection, code: str, number: int) -> dict[str, bool]:
    """Whether each of an entrant's games is finished, by its id."""
    seated = or_(pairings.c.first == number, pairings.c.second == number)
    query = select(*pairings.c["game_id", "finished"]).filter_by(code=code).where(seated)
    return {row.game_id: row.finished for row in connection.execute(query) if row.game_id}


def being_played(connection: Connection, code: str) -> bool:
    query = select(pairings.c.number).filter_by(code=code, finished=False).limit(1)
    return connection.scalar(query) is not None


def _counted(connection: Connection, query: Executable) -> list[Counted]:
    return [(Event(*row[:-1]), row[-1]) for row in connection.execute(query)]
