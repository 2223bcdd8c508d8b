"""Several nodes on one listening socket. One that dies is replaced."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

from prometheus_client.multiprocess import mark_process_dead

from wallwise.node import logs, metrics
from wallwise.node.settings import Settings

LOOK_SECONDS = 0.5

log = logging.getLogger(__name__)

RunNode = Callable[[Settings, socket.socket], None]


def shares(search_processes: int, workers: int) -> list[int]:
    """As even as can be, and at least one each."""
    return [max(1, len(range(first, search_processes, workers))) for first in range(workers)]


def supervise(run_node: RunNode, settings: Settings, listener: socket.socket) -> None:
    def start(share: int) -> BaseProcess:
        own = settings.model_copy(update={"search_processes": share})
        context = multiprocessing.get_context("spawn")
        process = context.Process(target=_work, args=(run_node, own, listener))
        process.start()
        return process

    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: signals.append(received))
    with TemporaryDirectory(prefix="wallwise-metrics-") as folder:
        os.environ[metrics.SHARED_FOLDER] = folder
        workers = {start(n): n for n in shares(settings.search_processes, settings.workers)}
        try:
            while not signals:
                for dead in [worker for worker in workers if not worker.is_alive()]:
                    log.error("Worker %s ended with %s. Replacing it.", dead.pid, dead.exitcode)
                    mark_process_dead(dead.pid)  # type: ignore[no-untyped-call]
                    share = workers.pop(dead)
                    workers[start(share)] = share
                time.sleep(LOOK_SECONDS)
        finally:
            listener.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


def _work(run_node: RunNode, settings: Settings, listener: socket.socket) -> None:
    logs.start(settings.log_level)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # until uvicorn listens for it
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    run_node(settings, listener)


def _stop_with_supervisor() -> None:
    """Workers that outlived a killed supervisor would keep its port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
