"""python -m benchmarks.faults: 240 faults on three sites at once. Exits 1 on any breach."""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.faults.lane import Lane
from benchmarks.faults.site import FAULTS
from benchmarks.faults.tournament import MOMENTS

REST_SECONDS = 0.5
"""Of undisturbed play before a fault, on average."""
KINDS = (*FAULTS, *MOMENTS)
MIXES = {  # name, nodes, on PostgreSQL: how many of each of KINDS
    ("SQLite", 1, False): (10, 2, 0, 0, 58, 8, 6),
    ("PostgreSQL, 1 node", 1, True): (4, 1, 15, 20, 30, 6, 4),
    ("PostgreSQL, 2 nodes", 2, True): (8, 2, 10, 15, 25, 8, 8),
}


async def run_all(lanes: list[Lane], folder: Path, seed: int, minutes: float) -> None:
    end = time.monotonic() + 60 * minutes
    async with asyncio.TaskGroup() as group:
        for number, lane in enumerate(lanes):
            group.create_task(lane.run(folder / str(number), seed, end, progress))


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def print_tables(lanes: list[Lane]) -> None:
    print("| |", " | ".join(lane.name for lane in lanes), "| all |")
    print("| --- |" + " ---: |" * (len(lanes) + 1))
    columns = [
        {**dict.fromkeys(KINDS, 0), **lane.counts, "breaches": len(lane.breaches)} for lane in lanes
    ]
    for row in dict.fromkeys(name for column in reversed(columns) for name in column):
        numbers = [column.get(row, 0) for column in columns]
        print(f"| {row} |", " | ".join(f"{number:,}" for number in (*numbers, sum(numbers))), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=30, help="begin no fault after this")
    options = parser.parse_args()
    lanes = [
        Lane(*site, dict(zip(KINDS, mix, strict=True)), REST_SECONDS) for site, mix in MIXES.items()
    ]
    folder = Path(tempfile.mkdtemp(prefix="wallwise-faults-"))
    began = os.times()
    asyncio.run(run_all(lanes, folder, options.seed, options.minutes))
    print_tables(lanes)
    print(f"\n{os.times().elapsed - began.elapsed:.0f} s")
    if breaches := [f"{lane.name}: {breach}" for lane in lanes for breach in lane.breaches]:
        sys.exit("\n".join([*breaches, f"The nodes' logs are in {folder}."]))
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
