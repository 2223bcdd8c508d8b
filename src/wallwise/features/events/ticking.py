"""What time does to events: it ends them, starts rounds, and pairs whoever is free in an arena."""

import asyncio

from wallwise.db import Connection
from wallwise.features.events import lifecycle, rounds, store
from wallwise.features.events.event import BETWEEN_ROUNDS_MS, Event
from wallwise.node.feature import Downtime
from wallwise.node.heartbeat import all_up_until
from wallwise.node.node import Node
from wallwise.node.now import Now, wall_clock
from wallwise.play.errors import Refusal


async def tick(node: Node) -> None:
    if node.stopping or not await node.read(_due):
        return
    running = await node.write(pass_time)
    await asyncio.gather(*(_pair(node, event) for event in running))


def pass_time(connection: Connection, now: Now) -> list[Event]:
    """Ends the events whose time is up, and gives the others that may need pairing."""
    store.mark_up(connection, now.ms)
    certain, running = all_up_until(connection, now), []
    for event in _due(connection, now):
        if (event.ends_at or 0) <= certain:
            lifecycle.end(connection, now, event.code)
        else:
            running.append(event)
    return running


def excuse(connection: Connection, now: Now, downtime: Downtime) -> None:
    """A timed event gets back the time that the site was down, and a round waits afresh."""
    for event in store.due(connection, now.ms + BETWEEN_ROUNDS_MS) if downtime.whole_site else ():
        if event.up_at and event.ends_at:
            ends_at = event.ends_at + max(0, now.ms - event.up_at)
            store.change(connection, event.code, ends_at=ends_at, up_at=now.ms)
        elif event.next_round_at:
            _put_off_round(connection, now, event.code)


def _due(connection: Connection, now: Now) -> list[Event]:
    return store.due(connection, now.ms)


async def _pair(node: Node, event: Event) -> None:
    if event.format == "arena" and event.state == "running":
        await rounds.pair_arena(node, event.code)
    elif event.next_round_at and event.next_round_at <= wall_clock():
        try:
            await rounds.start_round(node, event.code, event.round)
        except Refusal:
            await node.write(_put_off_round, event.code)


def _put_off_round(connection: Connection, now: Now, code: str) -> None:
    lifecycle.changed(connection, now, code, next_round_at=None)
