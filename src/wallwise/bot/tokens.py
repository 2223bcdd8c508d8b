"""The private file that makes a bot the same player after a restart."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from filelock import AsyncFileLock
from pydantic import TypeAdapter, ValidationError

from wallwise.bot.errors import Failure

_TOKENS = TypeAdapter(dict[str, str])


def usual_path() -> Path:
    folder = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(folder or "~/.local/state", "wallwise", "bots.json")


def key_of(origin: str, name: str | None) -> str:
    site = origin.replace("//localhost:", "//127.0.0.1:")
    return " ".join([site, *(name or "").casefold().split()])


class TokenFile:
    """One JSON object, from `key_of` a bot to its token."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path.expanduser()))

    def read(self) -> dict[str, str]:
        try:
            if not self.path.exists():
                return {}
            if not self.path.is_file():
                raise Failure(f"{self.path} is not a file.")
            return _TOKENS.validate_json(self.path.read_bytes().strip() or b"{}")
        except ValidationError:
            raise Failure(f"{self.path} is not a file of tokens, and is left as it is.") from None
        except OSError as error:
            raise Failure(f"{self.path} cannot be read: {error.strerror}.") from error

    def keep(self, key: str, token: str) -> None:
        """Call this while the file is `locked`. A temporary file is its owner's alone."""
        content = _TOKENS.dump_json(self.read() | {key: token}, indent=2)
        with NamedTemporaryFile(dir=self.path.parent, delete=False) as new:
            new.write(content + b"\n")
            new.flush()
            os.fsync(new.fileno())
        Path(new.name).replace(self.path)

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        """Bots that start together must not make two players of one, or drop each other's token."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            async with AsyncFileLock(f"{self.path}.lock", mode=0o600):
                yield
        except OSError as error:
            raise Failure(f"{self.path} cannot be written: {error.strerror}.") from error
