"""The `wallwise lights` commands."""

import typer

app = typer.Typer(help="Lights tools.", no_args_is_help=True)
