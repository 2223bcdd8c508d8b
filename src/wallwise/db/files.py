"""A SQLite file as bytes: whether it is whole, and the checksum that a backup carries.

SQLite reads a file that lacks its end as if the rest were zeros, and an empty one as a new
database. The header's layout is at https://sqlite.org/fileformat.html.
"""

import os
import sqlite3
import sys
import time
import zlib
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from wallwise.db.errors import Damaged

SMALLEST_PAGE = 512
HEADER_BYTES = 100
FORMAT, JOURNAL = slice(0, 16), slice(18, 20)
USER_VERSION, APPLICATION_ID = slice(60, 64), slice(68, 72)
SQLITE_FORMAT, NO_LOG, SEALED = b"SQLite format 3\0", b"\1\1", b"WALL"
CHUNK_BYTES = 1 << 20


def log_of(file: Path) -> Path:
    """It holds the newest commits of a site that is running, or was killed."""
    return Path(f"{file}-wal")


def check_before_opening(file: Path) -> None:
    """SQLite would start afresh on such a file, and erase its log."""
    has_log = log_of(file).is_file() and log_of(file).stat().st_size > 0
    if not file.is_file():
        if has_log:
            raise Damaged(file, f"it is missing, though {log_of(file).name} is there")
    elif (size := file.stat().st_size) == 0:
        raise Damaged(file, "it is empty. Restore a backup, or delete it to start a new site")
    elif size < SMALLEST_PAGE or (not has_log and size % _page_size(file)):
        raise Damaged(file, "it is cut short")


def is_sqlite(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(HEADER_BYTES)[FORMAT] == SQLITE_FORMAT


def seal(file: Path) -> None:
    """Puts a checksum in a header field that SQLite leaves to its user. Nobody may have it open."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
    with file.open("r+b") as stream:
        stream.seek(APPLICATION_ID.start)
        stream.write(SEALED)
        checksum = _checksum(stream)
        stream.seek(USER_VERSION.start)
        stream.write(checksum)
        stream.flush()
        os.fsync(stream.fileno())


def check_seal(file: Path) -> None:
    """There is none on a backup of the first release, or on one that was served as a site."""
    with file.open("rb") as stream:
        header = stream.read(HEADER_BYTES)
        is_sealed = (header[APPLICATION_ID], header[JOURNAL]) == (SEALED, NO_LOG)
        if is_sealed and header[USER_VERSION] != _checksum(stream):
            raise Damaged(file, "it was cut short or changed after it was made")


def put_in_place(draft: Path, file: Path) -> None:
    """Returns once a power cut could not undo it."""
    draft.rename(file)
    if sys.platform != "win32":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def set_aside(file: Path) -> Path:
    """Moves a file and its log to a new folder beside it, and gives that folder."""
    folder = file.with_name(f"{file.name}.replaced-{time.time_ns() // 1_000_000}")
    folder.mkdir(0o700)
    for part in (file, log_of(file), Path(f"{file}-shm")):
        if part.exists():
            part.rename(folder / part.name)
    return folder


def _page_size(file: Path) -> int:
    """Asked of SQLite, since closing the file would release the locks of this whole process."""
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)) as raw:
        return int(raw.execute("PRAGMA page_size").fetchone()[0])


def _checksum(stream: BinaryIO) -> bytes:
    stream.seek(0)
    header = bytearray(stream.read(HEADER_BYTES))
    del header[USER_VERSION]
    checksum = zlib.crc32(header)
    while chunk := stream.read(CHUNK_BYTES):
        checksum = zlib.crc32(chunk, checksum)
    return checksum.to_bytes(4)
