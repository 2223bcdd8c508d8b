"""Opening a database for a server or a command, with a clear reason whenever that cannot be."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import Connection, exc, inspect

from wallwise.db import files
from wallwise.db.database import MIGRATIONS, Database
from wallwise.db.errors import Damaged, TooNew, Unavailable
from wallwise.db.schema import metadata

ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those of PostgreSQL that can hold any name. The second keeps whatever bytes it is given."""


def connect(url: str) -> Database:
    try:
        database = Database(url)
    except ImportError as error:
        raise Unavailable(
            "PostgreSQL needs its driver. In Wallwise's folder, run: pip install '.[postgres]'"
        ) from error
    except (exc.ArgumentError, ValueError) as error:
        raise Unavailable("the database URL cannot be read") from error
    # Otherwise the rest of the password is taken for the host, and shown as such.
    if database.is_postgres and url.partition("?")[0].count("@") > 1:
        raise Unavailable("in a database URL, write the @ of a name or password as %40")
    return database


@contextmanager
def open_exclusively(url: str, revision: str = "head") -> Iterator[Database]:
    """Made or migrated as needed. Nobody else can claim a SQLite file meanwhile."""
    with locked(url) as database:
        prepare(database, revision)
        yield database


@contextmanager
def locked(url: str) -> Iterator[Database]:
    """Claimed, but not looked at. The system releases the lock when its process ends."""
    with closing(connect(url)) as database:
        if (file := database.file) is None:
            yield database
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(f"{file}.lock").acquire(blocking=False)
        except Timeout as error:
            raise Unavailable(f"another Wallwise is running on {file}: stop it first") from error
        with held:
            yield database


def prepare(database: Database, revision: str = "head") -> None:
    if database.file:
        files.check_before_opening(database.file)
    try:
        with database.reading() as connection:
            _is_current(connection)
            if database.is_postgres and not holds_a_site(connection):
                _check_encoding(connection)
        database.migrate(revision)
    except exc.ProgrammingError as error:
        raise Unavailable(f"the tables cannot be made: {error.orig}") from error
    except (ValueError, LookupError, TypeError) as error:  # a migration met a senseless value
        reason = "it holds a value that cannot be read"
        raise (Damaged(database.file, reason) if database.file else Unavailable(reason)) from error


@contextmanager
def open_existing(url: str, older_too: bool = False) -> Iterator[Database]:
    """A site that exists already, and may be running."""
    with closing(connect(url)) as database:
        if file := database.file:
            if not file.is_file():
                raise Unavailable(f"there is no site at {file}: name one with --data or --database")
            files.check_before_opening(file)
        with database.reading() as connection:
            if not holds_a_site(connection):
                raise Unavailable("that database holds no Wallwise site")
            if not (_is_current(connection) or older_too):
                raise Unavailable("the database is from an older release: serve it once first")
        if file:
            # Older SQLite can corrupt a WAL if two connections checkpoint. The server's does it.
            with database.writing() as connection:
                connection.exec_driver_sql("PRAGMA wal_autocheckpoint=0")
        yield database


def examine(database: Database) -> None:
    """Looks for every table of a migrated database, and reads all of a SQLite file."""
    with database.reading() as connection:
        missing = sorted(set(metadata.tables) - set(inspect(connection).get_table_names()))
        if database.file is None:
            if missing:
                raise Unavailable(f"it lacks the table {missing[0]}: use a new, empty database")
        elif missing:
            raise Damaged(database.file, f"it lacks the table {missing[0]}")
        elif connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise Damaged(database.file, "it fails SQLite's integrity check")


def holds_a_site(connection: Connection) -> bool:
    return revision_of(connection) is not None


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _is_current(connection: Connection) -> bool:
    newest_first = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    revision = revision_of(connection)
    if revision and revision not in newest_first:
        raise TooNew("the database is from a newer release of Wallwise: upgrade this one")
    return revision == newest_first[0]


def _check_encoding(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ENCODINGS:
        raise Unavailable(f"{encoding} cannot hold every name: create it with ENCODING 'UTF8'")
