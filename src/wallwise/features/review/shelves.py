"""Where the parts of a review are kept, so that each is searched for only once.

A stored game's are in the database. Whoever first asks for a part claims it, and the others, on
any node, wait for it. A game given as text has only a node's memory, which saves the page's last
call from searching for all the parts again.
"""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from fastapi import Request
from pydantic import TypeAdapter
from starlette.requests import ClientDisconnect

from wallwise import walls
from wallwise.db import Connection
from wallwise.features.games.actions import find
from wallwise.features.players.searches import dear_search
from wallwise.features.review import store
from wallwise.features.review.store import Key, Row
from wallwise.node import limits
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.walls import Record
from wallwise.web.allowances import address_of, allowances_of

CLAIM_MS = 6_000
"""How long a part waits for a node that has died. One that lives renews its claim."""
RENEW_SECONDS = 2
POLL_SECONDS = 0.1
PARTS_IN_MEMORY = 2_000
"""Of about 2 KB each."""

T = TypeVar("T")
Make = Callable[[], Coroutine[None, None, str]]

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _method() -> bytes:
    engine = Path(walls.__file__).parent
    files = [*engine.rglob("*.py"), *engine.rglob("*.npz"), *Path(__file__).parent.glob("*.py")]
    return sha256(b"".join(file.read_bytes() for file in sorted(files))).digest()


METHOD = _method()
"""A digest of the code and the networks that review, so that no change can be overlooked."""


def stamp_of(record: Record) -> str:
    """The moves count too, since a game against the AI can be taken back and played on."""
    return sha256(METHOD + f"{record.start} {record.entries}".encode()).hexdigest()[:16]


def look_up(connection: Connection, _now: Now, key: Key) -> Row:
    return store.load(connection, key)


def claim(connection: Connection, now: Now, key: Key) -> bool:
    """Whether the part is now the caller's to make."""
    find(connection, now, key.game_id)
    row = store.load(connection, key)
    if row.content or row.claimed_until > now.ms:
        return False
    store.add_claim(connection, key, now.ms + CLAIM_MS)
    return True


def renew(connection: Connection, now: Now, key: Key) -> None:
    store.update(connection, key, Row(claimed_until=now.ms + CLAIM_MS))


def settle(connection: Connection, _now: Now, key: Key, content: str | None) -> None:
    """Without content, the part is left to the next who asks."""
    store.update(connection, key, Row(content))


class Shelf:
    """For a game given as text."""

    _memory: ClassVar[dict[tuple[str, str], str]] = {}

    def __init__(self, request: Request, record: Record) -> None:
        self.request = request
        self.record = record
        self.stamp = stamp_of(record)

    async def has(self, name: str) -> bool:
        return (self.stamp, name) in self._memory

    async def part(self, name: str, kind: type[T], job: Callable[[], T]) -> T:
        """What the job gives. It runs in the caller's turn to search, unless it has run before."""
        adapter: TypeAdapter[T] = _adapter(kind)

        async def make() -> str:
            return adapter.dump_json(await dear_search(self.request, job)).decode()

        return adapter.validate_json(await self._kept(name, make))

    async def _kept(self, name: str, make: Make) -> str:
        content = self._memory.pop((self.stamp, name), None) or await make()
        self._memory[self.stamp, name] = content
        if len(self._memory) > PARTS_IN_MEMORY:
            del self._memory[next(iter(self._memory))]
        return content


class StoredShelf(Shelf):
    def __init__(self, request: Request, record: Record, node: Node, game_id: str) -> None:
        super().__init__(request, record)
        self._node = node
        self._game_id = game_id

    async def has(self, name: str) -> bool:
        row = await self._node.read(look_up, Key(self._game_id, name, self.stamp))
        return row.content is not None

    async def _kept(self, name: str, make: Make) -> str:
        node, key = self._node, Key(self._game_id, name, self.stamp)
        allowances, address = allowances_of(self.request), address_of(self.request)
        while (row := await node.read(look_up, key)).content is None:
            if row.claimed_until <= node.now().ms and await node.write(claim, key):
                return await self._make(key, make)
            with allowances.holding(limits.WAITING_SEARCHES_PER_ADDRESS, address):
                await asyncio.sleep(POLL_SECONDS)
        return row.content

    async def _make(self, key: Key, make: Make) -> str:
        making = asyncio.create_task(make())
        try:
            while not (await asyncio.wait([making], timeout=RENEW_SECONDS))[0]:
                await self._node.write(renew, key)
            content = making.result()
        except (Refusal, ClientDisconnect):
            await self._node.write(settle, key, None)
            raise
        finally:
            making.cancel()
        await self._node.write(settle, key, content)
        return content
