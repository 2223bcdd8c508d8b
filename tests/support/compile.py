"""Fills Numba's cache, so that the test processes do not each compile the same code."""

from concurrent.futures import ProcessPoolExecutor

from wallwise.site.warm_up import SEARCH_LOADERS, load_rules

if __name__ == "__main__":
    load_rules()
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(load) for load in SEARCH_LOADERS]:
            job.result()
