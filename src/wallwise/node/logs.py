"""One format for every process's log, on stderr."""

import logging


def start(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s [%(process)d] %(message)s")
    logging.getLogger("wallwise").setLevel(level.upper())
