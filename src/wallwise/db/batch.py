"""Many use cases, one commit: a slow disk then costs each of them only a share of its wait."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import NamedTuple

from sqlalchemy import Connection

from wallwise.db.database import Database
from wallwise.db.errors import Unavailable
from wallwise.db.locks import Busy, Lock, locking
from wallwise.db.notices import Notice, take_notices
from wallwise.play.errors import Refusal

NARROW_SECONDS = 0.02
"""An older transaction takes no more narrow work, since others may be waiting for its locks."""
NARROW_TRIES = 6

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


def commit_narrowly(database: Database, queued: Sequence[Work]) -> list[Outcome]:
    """The outcomes of the first piece of work or the first few, under their own locks only.

    One that fails, or finds another lock busy each time, is run with the whole site locked.
    """
    needed: set[Lock] = set()
    for _ in range(NARROW_TRIES):
        done: list[Outcome] = []
        try:
            with database.writing(alone=False) as connection, locking(connection, needed):
                take_notices(connection)
                end = monotonic() + NARROW_SECONDS
                while len(done) < len(queued) and (not done or monotonic() < end):
                    done.append(_run(connection, queued[len(done)]))
        except Unavailable as error:
            return [Outcome(error=Unavailable(str(error))) for _ in queued]
        except Exception as error:  # noqa: BLE001 - as in `commit_together`
            if done:
                queued = queued[: len(done)]
            elif isinstance(error, Busy):
                needed.update(error.needed)
            else:
                break
        else:
            return done
    return [_commit_alone(database, queued[0])]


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
