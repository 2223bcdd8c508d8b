"""Telling the user why a command's first run after an install is slow."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

MESSAGE = "Compiling, once for this install. This can take half a minute..."


@contextmanager
def announced() -> Iterator[None]:
    """Says so on stderr when the block first compiles something. A warm cache says nothing."""
    from numba.core import event

    class Announcement(event.Listener):
        made = False

        def on_start(self, _: object) -> None:
            if not self.made:
                typer.echo(MESSAGE, err=True)
            self.made = True

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcement()):
        yield
