"""Connections and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import OperationalError

from wallwise.store.errors import Unavailable

READERS = 4
MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    """One connection that writes, and a pool that reads."""

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self._writer = _engine(self.url, pool_size=1)
        self._readers = _engine(self.url, pool_size=READERS)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _failures_translated(), self._readers.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, committed when the block ends without an error."""
        with _failures_translated(), self._writer.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def migrate(self) -> None:
        with self.writing() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")

    def close(self) -> None:
        self._readers.dispose()
        self._writer.dispose()


@contextmanager
def _failures_translated() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise Unavailable(str(error.orig)) from error


def _engine(url: URL, pool_size: int) -> Engine:
    engine = create_engine(
        url,
        pool_size=pool_size,
        max_overflow=0,
        json_serializer=lambda value: to_json(value).decode(),
        json_deserializer=from_json,
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    # FULL, because under NORMAL a power cut can undo an acknowledged commit.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
    )
