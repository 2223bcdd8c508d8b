"""Who on this node wants to hear about which topic."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wallwise.db.notices import Notice

Watcher = Callable[[Notice], None]
"""Must not wait: a slow socket would hold up everybody."""


class Watchers:
    def __init__(self) -> None:
        self._by_topic: defaultdict[str, set[Watcher]] = defaultdict(set)
        self._stale: set[str] = set()
        self._some_stale = asyncio.Event()

    @contextmanager
    def watching(self, topic: str, watcher: Watcher) -> Iterator[None]:
        self._by_topic[topic].add(watcher)
        try:
            yield
        finally:
            self._by_topic[topic].discard(watcher)
            if not self._by_topic[topic]:
                del self._by_topic[topic]

    def topics(self) -> list[str]:
        return list(self._by_topic)

    def publish(self, notice: Notice) -> None:
        """A notice that brings nothing along marks its topic, to be read once for all watchers."""
        if notice.topic not in self._by_topic:
            return
        if notice.value is None and notice.message is None:
            self._stale.add(notice.topic)
            self._some_stale.set()
            return
        for watcher in self._by_topic[notice.topic]:
            watcher(notice)

    async def stale_topics(self) -> set[str]:
        """Waits until there are some."""
        await self._some_stale.wait()
        self._some_stale.clear()
        stale, self._stale = self._stale, set()
        return stale
