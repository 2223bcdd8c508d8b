"""Copying every row from one database to another, of either kind."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Connection, MetaData, Table, exc, func, select

from wallwise.db.database import Database
from wallwise.db.errors import Damaged, Unavailable
from wallwise.db.schema import metadata

ROWS_PER_CHUNK = 2000

Progress = Callable[[int, int], None]
"""Told the rows copied so far, and their total."""


@contextmanager
def _snapshot(database: Database) -> Iterator[Connection]:
    """Every query sees the same instant, and no writer has to wait."""
    with database.reading() as connection:
        if database.is_postgres:
            connection.execution_options(isolation_level="REPEATABLE READ")
            _allow_idling(connection)
        else:
            connection.exec_driver_sql("BEGIN")
        try:
            yield connection
        finally:
            if not database.is_postgres:
                connection.exec_driver_sql("ROLLBACK")


def has_data(connection: Connection) -> bool:
    """Whether anybody left something here. What a server makes by itself does not count."""
    players = metadata.tables["players"]
    tables = [one for one in metadata.sorted_tables if one is players or _refers_to(one, players)]
    return any(connection.execute(table.select().limit(1)).first() for table in tables)


def _refers_to(table: Table, other: Table) -> bool:
    return any(key.references(other) for key in table.foreign_keys)


def tables_in(connection: Connection) -> list[Table]:
    """As a migration made them, whichever release that was, and in types that suit any database."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    for table in found.tables.values():
        for column in table.columns:
            column.type = column.type.as_generic()
    return found.sorted_tables


def replace_all(
    source: Database, target: Connection, progress: Progress, tables: Sequence[Table] = ()
) -> None:
    """Without `tables`, those of this release."""
    tables = tables or metadata.sorted_tables
    _allow_idling(target)
    for table in reversed(tables):
        target.execute(table.delete())
    with closing(_chunks(source, tables, progress)) as chunks:
        for table, rows in chunks:
            try:
                target.execute(table.insert(), rows)
            except (exc.OperationalError, exc.InternalError):
                raise  # the target's trouble, not the row's
            except exc.StatementError as error:
                raise _bad_row(source, table) from error
    if target.dialect.name == "postgresql":
        target.exec_driver_sql("ANALYZE")  # or the planner takes the tables for empty


def _chunks(
    source: Database, tables: Sequence[Table], progress: Progress
) -> Generator[tuple[Table, list[dict[str, Any]]], None, None]:
    """A generator, so that a failure to read is laid at the source's door and not the target's."""
    with _snapshot(source) as reading:
        counts = (reading.scalar(select(func.count()).select_from(table)) for table in tables)
        copied, total = 0, sum(count or 0 for count in counts)
        for table in tables:
            try:
                rows = reading.execute(table.select().execution_options(yield_per=ROWS_PER_CHUNK))
                for chunk in rows.partitions(ROWS_PER_CHUNK):
                    yield table, [row._asdict() for row in chunk]
                    copied += len(chunk)
                    progress(copied, total)
            except (ValueError, TypeError) as error:
                raise _bad_row(source, table) from error
            except exc.OperationalError as error:
                if "decode" in str(error.orig):  # SQLite gives no code for text that is not UTF-8
                    raise _bad_row(source, table) from error
                raise


def _bad_row(source: Database, table: Table) -> Unavailable:
    cause = f"a row of {table.name} holds a value that cannot be copied"
    return Damaged(source.file, cause) if source.file else Unavailable(cause)


def _allow_idling(connection: Connection) -> None:
    """One side waits while the other works."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
