"""Closing the sockets whose token was signed out, banned or deleted while they were open."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager


class OpenSockets:
    def __init__(self) -> None:
        self._tokens: dict[asyncio.Timeout, str | None] = {}

    def __len__(self) -> int:
        return len(self._tokens)

    @asynccontextmanager
    async def until_revoked(self, token_hash: str | None) -> AsyncIterator[None]:
        """The block ends early if the token is revoked."""
        scope = asyncio.timeout(None)
        self._tokens[scope] = token_hash
        try:
            async with scope:
                yield
        except TimeoutError:
            if not scope.expired():
                raise
        finally:
            del self._tokens[scope]

    def close(self, revoked: Collection[str]) -> None:
        for scope, token_hash in self._tokens.items():
            if token_hash in revoked and not scope.expired():
                scope.reschedule(0)
