"""Ctrl+C for the commands that spend their time in compiled code."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopped_by_ctrl_c() -> Iterator[None]:
    """Let the system end the process, so this is only for a command with nothing to tidy up.

    Python would wait until compiled code returns, which for a deep search can be hours.
    """
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # as in a background job, which ignores Ctrl+C
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
