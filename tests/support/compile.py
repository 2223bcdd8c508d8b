"""Fills Numba's cache, so that the test processes do not each compile the same code."""

from concurrent.futures import ProcessPoolExecutor

from wallwise.app import FEATURES
from wallwise.node.warm_up import load_rules

if __name__ == "__main__":
    load_rules()
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(one.warm_up) for one in FEATURES if one.warm_up]:
            job.result()
