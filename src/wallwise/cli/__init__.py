"""The command line. Commands import what they need when they run, so that --help is instant."""

import typer

from wallwise.cli import lights, serve, walls

app = typer.Typer(
    help="Host and study Walls and Lights.", no_args_is_help=True, add_completion=False
)
app.command()(serve.serve)
app.add_typer(walls.app, name="walls")
app.add_typer(lights.app, name="lights")


def main() -> None:
    app()
