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
from sqlalchemy.engine.interfaces import DBAPIConnection

from wallwise.db.errors import Conflict, Damaged, Unavailable
from wallwise.db.file_watch import FileWatch

READERS, SLOW_READERS = 4, 2
MIGRATIONS = Path(__file__).parent / "migrations"
SITE_LOCK = 0x57414C4C
DEADLOCK = "40P01"
POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
}
"""The URL's own parameters beat these."""
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """One connection that writes, and a pool that reads."""

    def __init__(self, url: str) -> None:
        self.url = _supported(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.file = None if self.is_postgres else Path(str(self.url.database)).resolve()
        self._watch: FileWatch | None = None
        self._writer = self._engine(pool_size=1)
        self._readers = self._engine(
            pool_size=READERS + SLOW_READERS,
            isolation_level="AUTOCOMMIT",
            pool_pre_ping=self.is_postgres,
        )

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._failures_translated(), self._readers.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, alone: bool = True) -> Iterator[Connection]:
        """A transaction, committed when the block ends without an error.

        It is the only one on the whole site, so a use case may look first and write after.
        With `alone` off it may run beside others of its kind, and must guard its own rows, by
        their versions or with `locks.py`.
        """
        lock = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
        self._check_file()
        with self._failures_translated(), self._writer.begin() as connection:
            connection.exec_driver_sql(
                f"SELECT {lock}({SITE_LOCK})" if self.is_postgres else "BEGIN IMMEDIATE"
            )
            yield connection
        self._check_file()

    def watch_file(self) -> None:
        """From now on a write fails if the SQLite file is no longer the one that is there now."""
        if self.file:
            self._watch = FileWatch(self.file)

    def driver_arguments(self) -> dict[str, Any]:
        """For a connection to PostgreSQL that is made without SQLAlchemy."""
        return dict(self._writer.dialect.create_connect_args(self.url)[1])

    def migrate(self, revision: str = "head") -> None:
        """Nodes that start together take turns, and all but the first find nothing to do."""
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, revision)

    def close(self) -> None:
        self._readers.dispose()
        self._writer.dispose()
        if watch := self._watch:
            self._watch = None
            watch.close()

    def _engine(self, **options: object) -> Engine:
        engine = create_engine(
            self.url,
            max_overflow=0,
            json_serializer=lambda value: to_json(value).decode(),
            json_deserializer=from_json,
            **options,
        )
        # A new connection would make a new, empty file in place of a lost one.
        event.listen(engine, "do_connect", lambda *_: self._check_file())
        event.listen(engine, "connect", _prepare_postgres if self.is_postgres else _prepare_sqlite)
        return engine

    def _check_file(self) -> None:
        if self._watch:
            self._watch.check()

    @contextmanager
    def _failures_translated(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError, exc.ProgrammingError):
            raise  # a fault in Wallwise, not in the database
        except exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == DEADLOCK:
                raise Conflict("deadlock") from error
            if self.file and getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
                raise Damaged(self.file, str(error.orig)) from error
            raise Unavailable(str(error.orig)) from error


def _supported(text: str) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError) as error:
        raise Unavailable("the database URL cannot be read") from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        # Without an encoding, a SQL_ASCII database answers with bytes for text.
        query = {**POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise Unavailable("a database URL is postgresql://... or sqlite:///FILE")


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    # A node that freezes inside a transaction must not keep the site's lock. This is not a
    # start-up option, since PgBouncer refuses those.
    connection.cursor().execute("SET idle_in_transaction_session_timeout = '5s'")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    # FULL, because under NORMAL a power cut can undo an acknowledged commit.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
    )
