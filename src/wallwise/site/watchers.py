"""Who on this node wants to hear about which topic."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wallwise.store.notices import Notice

Watcher = Callable[[Notice], None]
"""Must not wait: a slow socket would hold up everybody."""


class Watchers:
    def __init__(self) -> None:
        self._by_topic: defaultdict[str, set[Watcher]] = defaultdict(set)

    @contextmanager
    def watching(self, topic: str, watcher: Watcher) -> Iterator[None]:
        self._by_topic[topic].add(watcher)
        try:
            yield
        finally:
            self._by_topic[topic].discard(watcher)
            if not self._by_topic[topic]:
                del self._by_topic[topic]

    def publish(self, notice: Notice) -> None:
        for watcher in self._by_topic.get(notice.topic, ()):
            watcher(notice)
