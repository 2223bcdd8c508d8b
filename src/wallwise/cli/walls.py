"""The `wallwise walls` commands."""

from typing import Annotated

import typer

from wallwise.cli.errors import fail

app = typer.Typer(help="Walls tools.", no_args_is_help=True)


@app.command(context_settings={"ignore_unknown_options": True})  # -1 is a bad depth, not an option
def perft(
    position: Annotated[str, typer.Argument(help='Position text: "duel e1,e9 10,10 - 0".')],
    depth: Annotated[int, typer.Argument(help="The length of the sequences.")],
) -> None:
    """Count the move sequences of a given length from a position."""
    from wallwise.walls import Position
    from wallwise.walls.perft import perft as count_sequences

    try:
        typer.echo(count_sequences(Position.parse(position), depth))
    except ValueError as error:
        fail(error)
