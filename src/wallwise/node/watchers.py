"""Who on this node wants to hear about which topic."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice

from wallwise.db.notices import Notice, key_of, kind_of

STALE_OF_A_KIND = 24
"""Read in one go, so that a game's news does not wait for hundreds of inboxes."""

Watcher = Callable[[Notice], None]
"""Must not wait: a slow socket would hold up everybody."""


class Watchers:
    def __init__(self) -> None:
        self._by_topic: defaultdict[str, set[Watcher]] = defaultdict(set)
        self._keys_by_kind: defaultdict[str, set[str]] = defaultdict(set)
        self._stale: defaultdict[str, dict[str, None]] = defaultdict(dict)
        """By kind, oldest first."""
        self._some_stale = asyncio.Event()

    @contextmanager
    def watching(self, topic: str, watcher: Watcher) -> Iterator[None]:
        self._by_topic[topic].add(watcher)
        self._keys_by_kind[kind_of(topic)].add(key_of(topic))
        try:
            yield
        finally:
            self._by_topic[topic].discard(watcher)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
                self._keys_by_kind[kind_of(topic)].discard(key_of(topic))

    def keys(self, kind: str) -> list[str]:
        """Those of the watched topics of one kind, without a walk through all the others."""
        return list(self._keys_by_kind[kind])

    def publish(self, notice: Notice) -> None:
        """A notice that brings nothing along marks its topic, to be read once for all watchers."""
        if notice.topic not in self._by_topic:
            return
        if notice.value is None and notice.message is None:
            self._stale[kind_of(notice.topic)][notice.topic] = None
            self._some_stale.set()
            return
        for watcher in self._by_topic[notice.topic]:
            watcher(notice)

    async def stale_topics(self) -> set[str]:
        """Waits until there are some."""
        await self._some_stale.wait()
        taken = {one for topics in self._stale.values() for one in islice(topics, STALE_OF_A_KIND)}
        for topic in taken:
            del self._stale[kind_of(topic)][topic]
        if not any(self._stale.values()):
            self._some_stale.clear()
        return taken
