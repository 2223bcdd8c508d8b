"""python -m benchmarks.faults: 1,000 faults on several sites at once. Exits 1 on any breach."""

import argparse
import asyncio
import math
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.faults.lane import Lane
from benchmarks.faults.site import FAULTS
from benchmarks.faults.tournament import MOMENTS
from tests.support.server import LAUNCHER, Server

REST_SECONDS = 0.25
"""Of undisturbed play before a fault, on average."""
TABLE_EVERY = 100
KINDS = (*FAULTS, *MOMENTS)
MIXES = {  # name, nodes, on PostgreSQL: how many in 100 are of each of KINDS
    ("SQLite", 1, False): (22, 4, 0, 0, 68, 3, 3),
    ("PostgreSQL, 1 node", 1, True): (8, 2, 24, 32, 28, 3, 3),
    ("PostgreSQL, 2 nodes", 2, True): (12, 2, 20, 30, 28, 4, 4),
}


class Run:
    """The sites take faults as fast as each can, until together they have had enough."""

    def __init__(self, faults: int, copies: int, minutes: float) -> None:
        self.faults, self.minutes, self.began = faults, minutes, time.monotonic()
        hundreds = math.ceil(faults / 100)
        self.lanes = [
            Lane(*site, {k: n * hundreds for k, n in zip(KINDS, mix, strict=True)}, REST_SECONDS)
            for site, mix in [*MIXES.items()] * copies
        ]

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.began

    @property
    def breaches(self) -> list[str]:
        return [f"{lane.name}: {breach}" for lane in self.lanes for breach in lane.breaches]

    async def all_lanes(self, folder: Path, seed: int) -> None:
        async def one_lane(number: int, lane: Lane) -> None:
            try:
                await lane.run(folder / str(number), 1000 * seed + number, self._go_on)
            except Exception:  # noqa: BLE001 - the other sites' results are still worth having
                traceback.print_exc()
                lane.breaches.append(f"stopped: site {number}, by the error above")

        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2 * len(self.lanes)))
        await asyncio.gather(*(one_lane(*numbered) for numbered in enumerate(self.lanes)))

    def _go_on(self, lane: Lane, fault: str) -> bool:
        done = sum(one.noted["faults"] for one in self.lanes)
        totals = f"{self.seconds:.0f} s, {done} faults, {len(self.breaches)} breaches"
        print(f"{totals}. {lane.name}: {fault}", *lane.breaches[-1:], sep=". ", flush=True)
        if done % TABLE_EVERY == 0:
            self.print_table()
        return done < self.faults and self.seconds < 60 * self.minutes

    def print_table(self) -> None:
        columns = {name: Counter(dict.fromkeys(KINDS, 0)) for name, *_ in MIXES}
        for lane in self.lanes:
            columns[lane.name].update(lane.counts, breaches=len(lane.breaches))
        print("| |", " | ".join(columns), "| all |")
        print("| --- |" + " ---: |" * (len(columns) + 1))
        counted = {name for column in columns.values() for name in column}
        ends = (*KINDS, "faults"), ("breaches",)
        for row in (*ends[0], *sorted(counted.difference(*ends)), *ends[1]):
            numbers = [column[row] for column in columns.values()]
            print(f"| {row} |", " | ".join(f"{one:,}" for one in (*numbers, sum(numbers))), "|")
        print(f"{self.seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--copies", type=int, default=2, help="of each of the three kinds of site")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=30, help="begin no fault after this")
    options = parser.parse_args()
    Server.module, Server.forked = LAUNCHER, True  # or most of the time would go into loading
    run = Run(options.faults, options.copies, options.minutes)
    folder = Path(tempfile.mkdtemp(prefix="wallwise-faults-"))
    asyncio.run(run.all_lanes(folder, options.seed))
    run.print_table()
    if run.breaches:
        sys.exit("\n".join([*run.breaches, f"The nodes' logs are in {folder}."]))
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
