"""The `wallwise walls` commands."""

import json
from contextlib import closing
from itertools import islice
from random import getrandbits
from typing import Annotated

import typer

from wallwise.cli import compiling, walls_bot, walls_review
from wallwise.cli.command_words import words_of
from wallwise.cli.errors import as_text, fail
from wallwise.cli.progress import progress_bar
from wallwise.cli.walls_interrupt import stopped_by_ctrl_c

app = typer.Typer(help="Walls tools.", no_args_is_help=True)
app.command()(walls_review.review)
app.command()(walls_bot.bot)


@app.command(context_settings={"ignore_unknown_options": True})  # -1 is a bad depth, not an option
@stopped_by_ctrl_c()
def perft(
    position: Annotated[str, typer.Argument(help='Position text: "duel e1,e9 10,10 - 0".')],
    depth: Annotated[int, typer.Argument(help="The length of the sequences.")],
) -> None:
    """Count the move sequences of a given length from a position."""
    from wallwise.walls import Position

    try:
        start = Position.parse(position)
        with compiling.announced():
            from wallwise.walls.perft import perft as count_sequences  # importing it compiles it

            typer.echo(count_sequences(start, depth))
    except ValueError as error:
        fail(error)


@app.command()
@stopped_by_ctrl_c()
def solve(
    position: Annotated[str, typer.Argument(help='Position text: "duel-5x5 c1,c5 2,2 - 0".')],
    nodes: Annotated[int | None, typer.Option(help="Replaces the budget of work.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object.")] = False,
) -> None:
    """Prove a win, a loss or a draw for the seat to move, and print its move."""
    from wallwise.walls import Position, solver

    try:
        with compiling.announced():
            budget = solver.NODES if nodes is None else nodes
            verdict, move, _ = solver.solve(Position.parse(position), budget)
    except ValueError as error:
        fail(error)
    if as_json:
        typer.echo(json.dumps({"verdict": verdict, "move": move}))
    else:
        typer.echo(f"{verdict} {move}" if move else verdict)


@app.command()
def puzzles(
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="Each takes about a second.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same ones.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a puzzle.")] = False,
) -> None:
    """Mine proved puzzles from games of the AI against itself, and print one a line."""
    with compiling.announced(), progress_bar() as progress:
        from wallwise.walls.puzzles.self_play import mined  # importing it compiles the search

        found = islice(mined(getrandbits(64) if seed is None else seed), count)
        for puzzle in progress.track(found, total=count, description="Mining"):
            print(json.dumps(puzzle.to_dict()) if as_json else puzzle, flush=True)


@app.command()
@stopped_by_ctrl_c()
def engine(
    seed: Annotated[int | None, typer.Option(help="Make `go nodes` repeat exactly.")] = None,
) -> None:
    """Speak the engine protocol on stdin and stdout."""
    from wallwise.walls.engine.protocol import serve

    with compiling.announced():
        serve(typer.get_text_stream("stdin", "utf-8", errors="replace"), typer.echo, seed)


@app.command()
def match(
    first: Annotated[str, typer.Argument(help='A command: "wallwise walls engine".')],
    second: Annotated[str, typer.Argument(help="Its opponent, on all the other seats.")],
    mode: Annotated[str, typer.Option(help="duel, race, four, or a size: duel-5x5.")] = "duel",
    stock: Annotated[int | None, typer.Option(help="Walls each, if the mode has a choice.")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    go: Annotated[str, typer.Option(help="What follows `go`, for both.")] = "movetime 100",
    first_go: Annotated[str | None, typer.Option(help="The same, for the first alone.")] = None,
    second_go: Annotated[str | None, typer.Option(help="The same, for the second alone.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the openings.")] = 0,
    opening: Annotated[int, typer.Option(min=0, max=10, help="Random moves for each seat.")] = 2,
    patience: Annotated[
        float, typer.Option(help="Seconds of silence, beyond the movetime, that lose a game.")
    ] = 30,
    show_moves: Annotated[bool, typer.Option("--show-moves", help="Print each game.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a game.")] = False,
) -> None:
    """Play a match between two programs that speak the engine protocol."""
    from wallwise.walls import Position
    from wallwise.walls.engine.match import play_match
    from wallwise.walls.engine.program import Program

    if not patience > 0:
        fail(f"--patience must be above 0, not {patience:g}")
    one = Program(words_of(first), first_go or go, patience)
    other = Program(words_of(second), second_go or go, patience)
    try:
        results = play_match(one, other, Position.start(mode, stock), games, seed, opening)
        with closing(results), progress_bar() as progress:
            for game in progress.track(results, total=games, description="Playing"):
                if as_json:
                    print(json.dumps(game.to_dict()), flush=True)
                    continue
                if show_moves:
                    print("position", game.record.start, "moves", *game.record.entries)
                print(as_text(str(game)), flush=True)
    except ValueError as error:
        fail(error)
