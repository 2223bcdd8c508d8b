"""What Prometheus is told. Workers share their figures through files in a folder."""

import os
from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5)
SIZES = (1, 2, 5, 10, 20, 50, 100, 200)

_OWN = CollectorRegistry()


def _gauge(name: str, meaning: str) -> Gauge:
    return Gauge(f"wallwise_{name}", meaning, registry=_OWN, multiprocess_mode="livesum")


def _counter(name: str, meaning: str) -> Counter:
    return Counter(f"wallwise_{name}", meaning, registry=_OWN)


def _histogram(name: str, meaning: str, buckets: tuple[float, ...]) -> Histogram:
    return Histogram(f"wallwise_{name}", meaning, registry=_OWN, buckets=buckets)


SOCKETS = _gauge("sockets", "Open sockets.")
SEARCH_JOBS = _gauge("search_jobs", "Searches that are running or queued.")
OUTAGES = _counter("outages", "Times that a node was found dead, or got its database back.")
_MOVES = _counter("moves", "Accepted moves of people and bots.")
_MOVE_SECONDS = _histogram("move_seconds", "From a move's arrival to its commit.", SECONDS)
_COMMIT_SECONDS = _histogram("commit_seconds", "Running and committing one batch.", SECONDS)
_BATCH_SIZE = _histogram("batch_size", "Use cases in one commit.", SIZES)


def note_move(began: float) -> None:
    _MOVES.inc()
    _MOVE_SECONDS.observe(perf_counter() - began)


def note_commit(began: float, size: int) -> None:
    _COMMIT_SECONDS.observe(perf_counter() - began)
    _BATCH_SIZE.observe(size)


class _LiveGames(Collector):
    """The database's figure, which must not be summed over workers."""

    def __init__(self, count: int) -> None:
        self._count = count

    def collect(self) -> list[GaugeMetricFamily]:
        meaning = "Online games in play, on all nodes."
        return [GaugeMetricFamily("wallwise_live_games", meaning, self._count)]


def exposition(live_games: int | None) -> bytes:
    scrape = CollectorRegistry()
    if SHARED_FOLDER in os.environ:
        MultiProcessCollector(scrape)  # type: ignore[no-untyped-call]
    else:
        scrape.register(_OWN)
    if live_games is not None:
        scrape.register(_LiveGames(live_games))
    return generate_latest(scrape)
