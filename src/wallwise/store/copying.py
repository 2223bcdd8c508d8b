"""Copying every row from one database to another, of either kind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, func, select

from wallwise.store.database import Database
from wallwise.store.tables import dailies, metadata, nodes, site_values, sockets

ROWS_PER_CHUNK = 2000

Progress = Callable[[int, int], None]
"""Told the rows copied so far, and their total."""


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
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
    tables = set(metadata.sorted_tables) - {nodes, sockets, dailies, site_values}
    return any(connection.execute(table.select().limit(1)).first() for table in tables)


def replace_all(source: Connection, target: Connection, progress: Progress) -> None:
    _allow_idling(target)
    tables = metadata.sorted_tables
    total = sum(source.scalar(select(func.count()).select_from(table)) or 0 for table in tables)
    for table in reversed(tables):
        target.execute(table.delete())
    copied = 0
    for table in tables:
        rows = source.execute(table.select().execution_options(yield_per=ROWS_PER_CHUNK))
        for chunk in rows.partitions(ROWS_PER_CHUNK):
            target.execute(table.insert(), [row._asdict() for row in chunk])
            copied += len(chunk)
            progress(copied, total)
    if target.dialect.name == "postgresql":
        target.exec_driver_sql("ANALYZE")  # or the planner takes the tables for empty


def _allow_idling(connection: Connection) -> None:
    """One side waits while the other works."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
