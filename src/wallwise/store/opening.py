"""Opening a database for a server or a command, with a clear reason whenever that cannot be."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import Connection, exc

from wallwise.store.database import MIGRATIONS, Database
from wallwise.store.errors import Unavailable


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


def file_of(database: Database) -> Path | None:
    return None if database.is_postgres else Path(str(database.url.database)).resolve()


@contextmanager
def claimed(url: str) -> Iterator[Database]:
    """Made or migrated as needed. Nobody else can claim a SQLite file meanwhile."""
    with closing(connect(url)) as database, _locked(file_of(database)):
        try:
            with database.reading() as connection:
                _is_current(connection)
            database.migrate()
        except exc.ProgrammingError as error:
            raise Unavailable(f"the tables cannot be made: {error.orig}") from error
        yield database


@contextmanager
def visited(url: str) -> Iterator[Database]:
    """A site that exists already, and may be running."""
    with closing(connect(url)) as database:
        if (file := file_of(database)) and not file.is_file():
            raise Unavailable(f"there is no site at {file}: name one with --data or --database")
        with database.reading() as connection:
            if not holds_a_site(connection):
                raise Unavailable("that database holds no Wallwise site")
            if not _is_current(connection):
                raise Unavailable("the database is from an older release: serve it once first")
        if file:
            # Older SQLite can corrupt a WAL if two connections checkpoint. The server's does it.
            with database.writing() as connection:
                connection.exec_driver_sql("PRAGMA wal_autocheckpoint=0")
        yield database


def holds_a_site(connection: Connection) -> bool:
    return _revision(connection) is not None


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _is_current(connection: Connection) -> bool:
    """Refuses a database from a newer release, which this one could damage."""
    newest_first = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    revision = _revision(connection)
    if revision and revision not in newest_first:
        raise Unavailable("the database is from a newer release of Wallwise: upgrade this one")
    return revision == newest_first[0]


@contextmanager
def _locked(file: Path | None) -> Iterator[None]:
    """The system releases the lock when its process ends, however that happens."""
    if file is None:
        yield
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(f"{file}.lock").acquire(blocking=False)
    except Timeout as error:
        raise Unavailable(f"another Wallwise is running on {file}: stop it first") from error
    with held:
        yield
