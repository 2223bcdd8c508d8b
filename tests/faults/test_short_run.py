import asyncio

from benchmarks.faults.lane import Lane
from benchmarks.faults.tournament import ROUND_END, ROUND_START
from tests.support.loops import run_to_end


def test_games_come_through_each_kind_of_fault(tmp_path, postgres):
    lanes = [
        Lane("SQLite", nodes=1, postgres=False, mix={"SIGKILL": 1, "sockets cut": 1, ROUND_END: 1}),
        Lane(
            "PostgreSQL",
            nodes=2,
            postgres=True,
            mix={"SIGKILL": 1, "PostgreSQL crash": 1, ROUND_START: 1},
        ),
    ]

    async def run():
        await asyncio.gather(*(lane.run(tmp_path / lane.name) for lane in lanes))

    run_to_end(run())
    for lane in lanes:
        assert lane.breaches == []
        assert lane.counts["faults"] == 3
        assert lane.counts["events finished"] == 1
        assert lane.counts["moves acknowledged"] > 0
        assert lane.counts["moves by the day"] > 0
    assert sum(lane.counts["deadlines inside an outage"] for lane in lanes) > 0
