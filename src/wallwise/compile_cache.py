"""A place for Numba to keep compiled code, also on a read-only install and without a home."""

import os
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, cast


@cache
def available() -> bool:
    """If not, every process compiles for itself. Ask just before compiling: this loads Numba."""
    import numba

    if not _numba_finds_a_folder() and (folder := _private_folder()):
        # Numba would not notice an upgrade that changed only what a function calls.
        install = str(Path(__file__).stat().st_mtime_ns)
        cast(Any, numba.config).CACHE_DIR = str(folder / install)
    return _numba_finds_a_folder()


def _numba_finds_a_folder() -> bool:
    """It tries NUMBA_CACHE_DIR, the folder of the source, and the user's home."""
    import numba

    try:
        numba.njit(cache=True)(_numba_finds_a_folder)
    except RuntimeError:
        return False
    return True


def _private_folder() -> Path | None:
    """What is cached gets run, so a folder that another user could write to will not do."""
    if not hasattr(os, "geteuid"):
        return None
    try:
        folder = Path(tempfile.gettempdir(), f"wallwise-compiled-{os.geteuid()}")
        folder.mkdir(0o700, exist_ok=True)
        found = folder.lstat()
    except OSError:
        return None
    return folder if found.st_uid == os.geteuid() and not found.st_mode & 0o077 else None
