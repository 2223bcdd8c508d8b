"""Hashing passwords. It is slow on purpose, so it runs beside the server, never in the writer."""

import asyncio
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from wallwise.node.limits import PASSWORDS_PER_NODE
from wallwise.play.errors import Refusal
from wallwise.words import tr, trn

LENGTHS = range(8, 201)

# OWASP's parameters for Argon2id: light enough for a class that signs in at the same moment.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_thread = ThreadPoolExecutor(1, "passwords")
_places = threading.Semaphore(PASSWORDS_PER_NODE)

T = TypeVar("T")


def hash_now(password: str) -> str:
    if len(password) not in LENGTHS:
        message = trn(
            "A password has {least} to {count} character.",
            "A password has {least} to {count} characters.",
            LENGTHS[-1],
            least=LENGTHS[0],
        )
        raise Refusal("bad_password", message)
    return _hasher.hash(_as_typed_anywhere(password))


async def hashed(password: str) -> str:
    return await _in_turn(hash_now, password)


async def matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        return False
    try:
        return await _in_turn(_hasher.verify, password_hash, _as_typed_anywhere(password))
    except VerifyMismatchError:
        return False


async def _in_turn(function: Callable[..., T], *texts: str) -> T:
    if not _places.acquire(blocking=False):
        raise Refusal("busy", tr("Many people are signing in. Try again in a moment."))
    try:
        return await asyncio.wrap_future(_thread.submit(function, *texts))
    finally:
        _places.release()


def _as_typed_anywhere(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)
