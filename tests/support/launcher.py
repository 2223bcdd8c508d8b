"""The `wallwise` command as tests run it.

Tests keep every core busy, and at its low priority a search would then take a minute. So searches
get the priority of everything else. Each process of the server imports this module, as it does
any main module.
"""

import os
import time
from pathlib import Path

from wallwise.cli import main
from wallwise.node import search_process

search_process.NICENESS = 0


def follow_clock_shift():
    """Adds to the wall clock the nanoseconds that a file holds whenever the clock is read."""
    if shift_file := os.environ.get("CLOCK_SHIFT_FILE"):
        true_time_ns = time.time_ns
        time.time_ns = lambda: true_time_ns() + int(Path(shift_file).read_text())
        time.time = lambda: time.time_ns() / 1e9


follow_clock_shift()

if __name__ == "__main__":
    main()
