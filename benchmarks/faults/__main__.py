"""python -m benchmarks.faults: 200 faults on three sites at once. Exits 1 on any breach."""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.faults.lane import Lane

REST_SECONDS = 2.5
"""Of undisturbed play before a fault, on average."""
MIXES = {
    ("SQLite", 1, False): {"SIGKILL": 20, "SIGTERM": 5, "sockets cut": 35},
    ("PostgreSQL, one node", 1, True): {
        "SIGKILL": 8,
        "SIGTERM": 2,
        "PostgreSQL restart": 15,
        "PostgreSQL crash": 20,
        "sockets cut": 25,
    },
    ("PostgreSQL, two nodes", 2, True): {
        "SIGKILL": 20,
        "SIGTERM": 5,
        "PostgreSQL restart": 10,
        "PostgreSQL crash": 15,
        "sockets cut": 20,
    },
}


async def run_all(lanes, folder, seed):
    async with asyncio.TaskGroup() as group:
        for number, lane in enumerate(lanes):
            group.create_task(lane.run(folder / str(number), seed, progress))


def progress(line):
    print(line, file=sys.stderr, flush=True)


def print_tables(lanes):
    print("| |", " | ".join(lane.name for lane in lanes), "| all |")
    print("| --- |" + " ---: |" * (len(lanes) + 1))
    columns = [{**lane.mix, **lane.counts, "breaches": len(lane.breaches)} for lane in lanes]
    for row in dict.fromkeys(name for column in reversed(columns) for name in column):
        numbers = [column.get(row, 0) for column in columns]
        print(f"| {row} |", " | ".join(f"{number:,}" for number in (*numbers, sum(numbers))), "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="one fault of each kind on each site")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    lanes = [
        Lane(*site, dict.fromkeys(mix, 1)) if options.short else Lane(*site, mix, REST_SECONDS)
        for site, mix in MIXES.items()
    ]
    folder = Path(tempfile.mkdtemp(prefix="wallwise-faults-"))
    began = os.times()
    asyncio.run(run_all(lanes, folder, options.seed))
    print_tables(lanes)
    print(f"\n{os.times().elapsed - began.elapsed:.0f} s")
    if breaches := [f"{lane.name}: {breach}" for lane in lanes for breach in lane.breaches]:
        sys.exit("\n".join([*breaches, f"The nodes' logs are in {folder}."]))
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
