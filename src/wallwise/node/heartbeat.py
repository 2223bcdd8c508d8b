"""Nodes leave a heartbeat. A gap in it is an outage, and an outage is charged to nobody.

An outage has to be applied before any deadline that fell inside it. Two rules see to that: a
node beats before it writes anything else (`Writer`), and no deadline takes effect until every
other node has beaten past it or been found dead (`all_up_until`).
"""

import logging
from collections.abc import Sequence

from wallwise.db import Connection
from wallwise.db.locks import lock_site
from wallwise.node import metrics, store
from wallwise.node.feature import Downtime
from wallwise.node.now import Now
from wallwise.node.store import NodeRun, Socket
from wallwise.play.seat import Millis

BEAT_MS = 1000
GAP_MS = 4000

log = logging.getLogger(__name__)


class DeadlineUncertain(Exception):
    """A deadline has passed, but an outage may yet excuse it. Ask again in a moment."""


def beat(connection: Connection, now: Now, interrupted: bool, held: Sequence[Socket]) -> None:
    """`interrupted`: this node lost its database since its last beat. `held`: its open sockets."""
    runs = store.node_runs(connection)
    broken = [
        run for run in runs if run.beat_at < now.ms - GAP_MS or (interrupted and run.id == now.node)
    ]
    unbroken = [run for run in runs if run not in broken]
    running = any(run.id == now.node for run in unbroken)
    if running:
        store.extend_run(connection, now.node, now.ms)
        if not broken:
            return
    lock_site(connection)
    for run in broken:
        log.warning("Node %s gave no heartbeat for %d ms.", run.id, now.ms - run.beat_at)
        metrics.OUTAGES.inc()
    cut_off = store.end_runs(connection, [run.id for run in broken])
    if not running:
        store.start_run(connection, now.node, now.ms)
        for socket in held:
            store.add_socket(connection, socket)
        cut_off += held
    _apply_outage(connection, now, cut_off, whole_site=_nobody_was_up(unbroken, broken))


def retire(connection: Connection, now: Now, node_ids: Sequence[str]) -> None:
    """These nodes are known to have stopped, so nobody need wait for the gap."""
    _apply_outage(connection, now, store.end_runs(connection, node_ids), whole_site=False)


def retire_all(connection: Connection, now: Now) -> None:
    """No node is running, so the whole site has been down."""
    node_ids = [run.id for run in store.node_runs(connection)]
    _apply_outage(connection, now, store.end_runs(connection, node_ids), whole_site=True)


def site_is_up(connection: Connection, instant: int) -> bool:
    return any(run.beat_at >= instant - GAP_MS for run in store.node_runs(connection))


def all_up_until(connection: Connection, now: Now) -> Millis:
    """The instant up to which every node is known to have been up."""
    return min(now.ms, store.oldest_beat(connection, besides=now.node) or now.ms)


def _nobody_was_up(unbroken: Sequence[NodeRun], broken: Sequence[NodeRun]) -> bool:
    return not any(all(up.since <= down.beat_at for down in broken) for up in unbroken)


def _apply_outage(
    connection: Connection, now: Now, cut_off: Sequence[Socket], whole_site: bool
) -> None:
    for feature in now.features:
        feature.on_outage(connection, now, Downtime(cut_off, whole_site))
