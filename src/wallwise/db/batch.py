"""Many use cases, one commit: a slow disk then costs each of them only a share of its wait."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from wallwise.db.database import Database
from wallwise.db.errors import Unavailable
from wallwise.db.notices import Notice, take_notices
from wallwise.play.errors import Refusal

Work = Callable[[Connection], object]


class Outcome(NamedTuple):
    value: object = None
    error: Exception | None = None
    notices: Sequence[Notice] = ()


def commit_together(
    database: Database,
    batch: Sequence[Work],
    alone: bool = True,
    before_commit: Callable[[], object] = lambda: None,
) -> list[Outcome]:
    """One outcome for each piece of work. One that fails does not take the others with it."""
    try:
        return _commit(database, batch, alone, before_commit)
    except Unavailable as error:
        return [Outcome(error=Unavailable(str(error))) for _ in batch]
    except Exception:  # noqa: BLE001 - alone, a conflict is gone and a fault finds its own caller
        return [_commit_alone(database, work) for work in batch]


def _commit_alone(database: Database, work: Work) -> Outcome:
    try:
        return _commit(database, [work], alone=True)[0]
    except Exception as error:  # noqa: BLE001 - raised again where the work was asked for
        return Outcome(error=error)


def _commit(
    database: Database,
    batch: Sequence[Work],
    alone: bool,
    before_commit: Callable[[], object] = lambda: None,
) -> list[Outcome]:
    with database.writing(alone) as connection:
        take_notices(connection)  # those of a transaction that was rolled back
        outcomes = [_run(connection, work) for work in batch]
        before_commit()
    return outcomes


def _run(connection: Connection, work: Work) -> Outcome:
    try:
        return Outcome(work(connection), notices=take_notices(connection))
    except Refusal as refusal:
        # A use case refuses before it writes, so there is nothing to roll back.
        return Outcome(error=refusal)
