import asyncio

import pytest

from tests.support.loops import run_to_end
from wallwise.node import lull


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A rest outlasts any test."""
    seconds = [0]
    monkeypatch.setattr(lull, "monotonic", lambda: seconds[0])
    monkeypatch.setattr(lull, "REST_SECONDS", 3600)
    return seconds


def test_duties_rest_only_in_a_lull_and_a_change_wakes_them_all(clock):
    async def story():
        sockets = []
        node_lull = lull.Lull(sockets)
        await node_lull.pause(0.001)  # the node has just started

        clock[0] += lull.BEGINS_AFTER_SECONDS + 1
        await node_lull.pause(0)
        resting = [asyncio.create_task(node_lull.pause(0.001)) for _ in range(2)]
        await asyncio.sleep(0.05)
        assert not any(duty.done() for duty in resting)
        node_lull.end()
        await asyncio.gather(*resting)
        await node_lull.pause(0.001)

        clock[0] += lull.BEGINS_AFTER_SECONDS + 1
        sockets.append("a watcher")
        await node_lull.pause(0.001)

    run_to_end(asyncio.wait_for(story(), 60))


def test_a_rest_ends_by_itself_so_that_deadlines_pass_with_nobody_there(clock, monkeypatch):
    monkeypatch.setattr(lull, "REST_SECONDS", 0.02)
    node_lull = lull.Lull([])
    clock[0] += lull.BEGINS_AFTER_SECONDS + 1
    assert run_to_end(asyncio.wait_for(node_lull.pause(0.001), 60)) is None
