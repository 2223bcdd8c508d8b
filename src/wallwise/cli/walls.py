"""The `wallwise walls` commands."""

import typer

app = typer.Typer(help="Walls tools.", no_args_is_help=True)
