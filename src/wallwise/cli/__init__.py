"""The command line. Commands import what they need when they run, so that --help is instant."""

import typer

from wallwise.cli import admin, db, lights, serve, walls
from wallwise.cli.errors import ERROR_STATUS, fail

app = typer.Typer(
    help="Host and study Walls and Lights.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.add_typer(db.app, name="db")
app.add_typer(admin.app, name="admin")
app.add_typer(walls.app, name="walls")
app.add_typer(lights.app, name="lights")


def main() -> None:
    try:
        raise SystemExit(app(standalone_mode=False))
    except typer.TyperException as error:
        if message := error.format_message():
            fail(message)
        raise SystemExit(ERROR_STATUS) from error  # no command was named, and the help is shown
