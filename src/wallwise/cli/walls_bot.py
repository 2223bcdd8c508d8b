"""The `wallwise walls bot` command."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from wallwise.cli.command_words import words_of
from wallwise.cli.errors import as_text, fail

OWN_ENGINE = [sys.executable, "-P", "-m", "wallwise", "walls", "engine"]


def bot(
    url: Annotated[str, typer.Argument(help="The site's address, or that of any of its pages.")],
    engine: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="It speaks the protocol. Wallwise's own by default."),
    ] = None,
    go: Annotated[
        str, typer.Option(help="What follows `go`; cut short when a clock needs it.")
    ] = "movetime 500",
    name: Annotated[str | None, typer.Option(help="Each name is a bot of its own.")] = None,
    token_file: Annotated[
        Path | None, typer.Option(help="Where tokens are kept, in place of your state folder.")
    ] = None,
    challenge: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_ID", help="Play this listed bot, print the score and end."),
    ] = None,
    mode: Annotated[
        str | None, typer.Option(help="With --challenge: duel, race, or duel-5x5 and so on.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help="With --challenge: how many.")
    ] = None,
) -> None:
    """Join an engine to a site as a bot: it is listed there, and plays whoever challenges it."""
    from wallwise.bot import tokens
    from wallwise.bot.engine import Engine
    from wallwise.bot.errors import Failure
    from wallwise.bot.running import Bot
    from wallwise.bot.series import Series

    if challenge is None and (mode or games):
        fail("--mode and --games go with --challenge.")
    command = OWN_ENGINE if engine is None else words_of(engine)
    try:
        series = None if challenge is None else Series(challenge, mode or "duel", games or 1)
        kept = tokens.TokenFile(token_file or tokens.usual_path())
        Bot(Engine(command, go, _say), name, kept, series, _say).run(url)
    except Failure as failure:
        fail(failure)


def _say(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    with suppress(OSError):  # a closed pipe or a full disk is no reason to lose games
        typer.echo(as_text(line).encode(encoding, "backslashreplace").decode(encoding))
