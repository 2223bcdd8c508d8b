"""Connections and transactions, on SQLite and on PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from wallwise.store.errors import Conflict, Unavailable

READERS = 4
MIGRATIONS = Path(__file__).parent / "migrations"
SITE_LOCK = 0x57414C4C
DEADLOCK = "40P01"
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
}
# A node that freezes inside a transaction must not keep the site's lock.
_NO_IDLING = "-c idle_in_transaction_session_timeout=5s"


class Database:
    """One connection that writes, and a pool that reads."""

    def __init__(self, url: str) -> None:
        self.url = _supported(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self._writer = self._engine(pool_size=1)
        self._readers = self._engine(
            pool_size=READERS, isolation_level="AUTOCOMMIT", pool_pre_ping=self.is_postgres
        )

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _failures_translated(), self._readers.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, alone: bool = True) -> Iterator[Connection]:
        """A transaction, committed when the block ends without an error.

        It is the only one on the whole site, so a use case may look first and write after.
        With `alone` off it may run beside others of its kind, and must guard its own rows.
        """
        lock = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
        with _failures_translated(), self._writer.begin() as connection:
            connection.exec_driver_sql(
                f"SELECT {lock}({SITE_LOCK})" if self.is_postgres else "BEGIN IMMEDIATE"
            )
            yield connection

    def migrate(self) -> None:
        """Nodes that start together take turns, and all but the first find nothing to do."""
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def close(self) -> None:
        self._readers.dispose()
        self._writer.dispose()

    def _engine(self, **options: object) -> Engine:
        engine = create_engine(
            self.url,
            max_overflow=0,
            json_serializer=lambda value: to_json(value).decode(),
            json_deserializer=from_json,
            connect_args={**POSTGRES_OPTIONS, "options": _NO_IDLING} if self.is_postgres else {},
            **options,
        )
        if not self.is_postgres:
            event.listen(engine, "connect", _prepare_sqlite)
        return engine


def _supported(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError) as error:
        raise Unavailable("the database URL cannot be read") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise Unavailable("a database URL is postgresql://... or sqlite:///FILE")


@contextmanager
def _failures_translated() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.DataError, exc.ProgrammingError):
        raise  # a fault in Wallwise, not in the database
    except exc.DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) == DEADLOCK:
            raise Conflict("deadlock") from error
        raise Unavailable(str(error.orig)) from error


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    # FULL, because under NORMAL a power cut can undo an acknowledged commit.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
    )
