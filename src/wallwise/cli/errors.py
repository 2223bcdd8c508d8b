"""How a command fails: one line on stderr, and status 2."""

from typing import NoReturn

import typer

ERROR_STATUS = 2


def fail(message: object) -> NoReturn:
    typer.echo(f"wallwise: {' '.join(str(message).split())}", err=True)
    raise SystemExit(ERROR_STATUS)
