"""Noticing that a SQLite file was taken from under a running site.

SQLite goes on committing to a file that has lost its name, and such commits end with the process.
Nothing here may `open` the file: closing it again would release SQLite's locks.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wallwise.db.errors import Unavailable
from wallwise.db.files import log_of


class FileWatch:
    def __init__(self, file: Path) -> None:
        self._file = file
        # While this is open, SQLite keeps the same log.
        self._own = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        self._marks = {self._leave_mark(), self._mark_on_disk()}
        self._seen = {each: each.stat() for each in (file, log_of(file))}

    def check(self) -> None:
        """Costs two `stat` calls, unless the file itself was written since the last time."""
        for path, before in self._seen.items():
            if loss := self._loss(path, before):
                raise Unavailable(
                    f"{path} was {loss} while the site ran, so nothing more can be saved. "
                    "Move it back, or else stop the site and restore a backup."
                )

    def close(self) -> None:
        """A log that is left behind would be played onto whatever file has taken the name."""
        with closing(self._own), suppress(sqlite3.Error):
            if self._was_moved():
                self._own.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _was_moved(self) -> bool:
        try:
            return not os.path.samestat(self._file.stat(), self._seen[self._file])
        except OSError:
            return True

    def _loss(self, path: Path, before: os.stat_result) -> str | None:
        try:
            now = path.stat()
        except OSError:
            return "deleted or moved"
        if not os.path.samestat(now, before):
            return "replaced"
        if path == self._file and now.st_mtime_ns != before.st_mtime_ns:
            if now.st_size < before.st_size and now.st_size < self._needed_bytes():
                return "cut short"
            if self._mark_on_disk() not in self._marks:
                return "overwritten"
            self._seen[path] = now  # it was a checkpoint
        return None

    def _leave_mark(self) -> int:
        """A number in the header, which tells this file from one that is copied over it."""
        mark = secrets.randbits(30) + 1
        with suppress(sqlite3.OperationalError):  # a full disk is for the writer to report
            self._own.executescript(f"PRAGMA user_version={mark}; PRAGMA wal_checkpoint;")
        return mark

    def _mark_on_disk(self) -> int | None:
        """Read past the log. `writable_schema` lets a file be read in the midst of a checkpoint."""
        address = f"{self._file.as_uri()}?immutable=1"
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(address, uri=True)) as raw:
            raw.execute("PRAGMA writable_schema=ON")
            return int(raw.execute("PRAGMA user_version").fetchone()[0])
        return None

    def _needed_bytes(self) -> float:
        """A file may shrink to this, as when its host runs VACUUM."""
        sizes = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        try:
            return int(self._own.execute(sizes).fetchone()[0])
        except sqlite3.DatabaseError:
            return float("inf")
