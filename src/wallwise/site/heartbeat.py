"""Nodes leave a heartbeat. A gap in it is an outage, and an outage is charged to nobody.

An outage has to be applied before any deadline that fell inside it. Two rules see to that: a
node beats before it writes anything else (`Writer`), and no deadline takes effect until every
other node has beaten past it or been found dead (`games.horizon`).
"""

import logging
from collections import defaultdict
from collections.abc import Sequence

from wallwise.arena.events import Outage
from wallwise.site import metrics
from wallwise.site.games import advance
from wallwise.site.now import Now
from wallwise.store import Connection, games, players, presence, rooms
from wallwise.store.notices import key_of
from wallwise.store.presence import NodeRun, Socket

BEAT_MS = 1000
GAP_MS = 4000

log = logging.getLogger(__name__)


def beat(connection: Connection, now: Now, interrupted: bool, held: Sequence[Socket]) -> None:
    """`interrupted`: this node lost its database since its last beat. `held`: its open sockets."""
    runs = presence.node_runs(connection)
    broken = [
        run for run in runs if run.beat_at < now.ms - GAP_MS or (interrupted and run.id == now.node)
    ]
    unbroken = [run for run in runs if run not in broken]
    running = any(run.id == now.node for run in unbroken)
    if running:
        presence.extend_run(connection, now.node, now.ms)
        if not broken:
            return
    for run in broken:
        log.warning("Node %s gave no heartbeat for %d ms.", run.id, now.ms - run.beat_at)
        metrics.OUTAGES.inc()
    cut_off = presence.end_runs(connection, [run.id for run in broken])
    if not running:
        presence.start_run(connection, now.node, now.ms)
        for socket in held:
            presence.add_socket(connection, socket)
        cut_off += held
    _apply_outage(connection, now, cut_off, whole_site=_nobody_was_up(unbroken, broken))


def retire(connection: Connection, now: Now, node_ids: Sequence[str]) -> None:
    """These nodes are known to have stopped, so nobody need wait for the gap."""
    _apply_outage(connection, now, presence.end_runs(connection, node_ids), whole_site=False)


def retire_all(connection: Connection, now: Now) -> None:
    """No node is running, so the whole site has been down."""
    node_ids = [run.id for run in presence.node_runs(connection)]
    _apply_outage(connection, now, presence.end_runs(connection, node_ids), whole_site=True)


def site_is_up(connection: Connection, instant: int) -> bool:
    return any(run.beat_at >= instant - GAP_MS for run in presence.node_runs(connection))


def _nobody_was_up(unbroken: Sequence[NodeRun], broken: Sequence[NodeRun]) -> bool:
    return not any(all(up.since <= down.beat_at for down in broken) for up in unbroken)


def _apply_outage(
    connection: Connection, now: Now, cut_off: Sequence[Socket], whole_site: bool
) -> None:
    # Whoever was cut off, or could not get through, gets the full time to come back.
    waiting = rooms.waiting_in_public(connection) if whole_site else []
    unheard = [member for room in waiting for member in room.members]
    for player_id in {one.player_id for one in cut_off} | {one.player_id for one in unheard}:
        players.update(connection, player_id, seen_at=now.ms)

    seats_cut_off: defaultdict[str, set[int]] = defaultdict(set)
    for socket in cut_off:
        if socket.seat is not None:
            seats_cut_off[key_of(socket.topic)].add(socket.seat)
    game_ids = {*seats_cut_off, *(games.with_deadlines(connection) if whole_site else ())}
    for saved in games.load_many(connection, game_ids):
        seats = frozenset(seats_cut_off[saved.id])
        still_held = {held.seat for held in presence.sockets_on(connection, games.topic(saved.id))}
        affected = frozenset(range(len(saved.sitters))) if whole_site else seats
        advance(connection, now, saved, Outage(affected, seats - still_held, seats & still_held))
