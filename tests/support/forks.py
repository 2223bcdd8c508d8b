"""Servers and their search processes as forks of one process that has loaded everything.

Loading takes each of them seconds, and a fork next to nothing. They are still processes of their
own, to be signalled and killed.
"""

import multiprocessing
import os
import subprocess
import sys
from multiprocessing import forkserver, resource_tracker
from multiprocessing.context import ForkServerContext, ForkServerProcess

from tests.support import launcher
from wallwise.node import search_process

multiprocessing.set_forkserver_preload(["tests.support.preloaded"])


class ForkedCommand:
    """The `wallwise` command, with as much of `subprocess.Popen` as a server needs."""

    def __init__(self, arguments, environment, folder, log):
        output, output_end = multiprocessing.Pipe(duplex=False)
        with output, output_end:
            given = (arguments, environment, folder, log, output_end, _origin())
            self._process = ForkServerProcess(target=_run_command, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(output.fileno()))
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("wallwise", timeout)
        return self.poll()


class _LoggingProcess(ForkServerProcess):
    """A fork does not inherit its server's stderr."""

    def start(self):
        self.log = os.environ["SERVER_LOG"]
        super().start()

    def run(self):
        _log_to(self.log)
        super().run()


class _SearchContext(ForkServerContext):
    Process = _LoggingProcess


def _origin():
    """The address of the process that forks, and on Python 3.14 its key."""
    forkserver.ensure_running()
    known = vars(forkserver._forkserver)
    return {name: value for name, value in known.items() if isinstance(value, str | bytes)}


def _log_to(path):
    log = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(log, 2)
    os.close(log)


def _run_command(arguments, environment, folder, log, output, origin):
    os.dup2(output.fileno(), 1)
    _log_to(log)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment, SERVER_LOG=str(log))
    sys.argv = ["wallwise", *arguments]
    multiprocessing.current_process().daemon = False  # or it could have no search processes
    # Left to itself, `multiprocessing` would start and load another process to fork those from.
    vars(forkserver._forkserver).update(origin, ensure_running=lambda: None)
    # What a killed server leaves is cleared up at once, by a tracker of its own.
    resource_tracker._resource_tracker._fd = None
    search_process.CONTEXT = _SearchContext()
    launcher.follow_clock_shift()
    launcher.main()
