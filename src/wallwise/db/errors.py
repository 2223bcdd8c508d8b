"""How storage fails."""

from pathlib import Path


class Conflict(Exception):
    """Someone else changed a row first. The use case is run again on what they left."""


class Unavailable(Exception):
    """The database cannot be reached, read or written."""


class Damaged(Unavailable):
    """A SQLite file is not whole, and waiting will not mend it."""

    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(f"{file} is damaged: {cause}")
        self.file = file
        self.cause = cause


class TooNew(Unavailable):
    """A later release has migrated the database, so this one could damage it."""
