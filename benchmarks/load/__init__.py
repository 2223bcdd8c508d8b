"""Load on one node, on loopback. `python -m benchmarks.load --help` lists the runs."""
