"""A progress bar on stderr, which shows only on a terminal and leaves no trace."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # results then scroll above the bar
        disable=not console.is_terminal,
    )
