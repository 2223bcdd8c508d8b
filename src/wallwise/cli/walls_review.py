"""The `wallwise walls review` command."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wallwise.cli import compiling
from wallwise.cli.errors import as_text, fail
from wallwise.walls.notation import seat_going_out

if TYPE_CHECKING:
    from wallwise.walls.engine.review import Mark, Step
    from wallwise.walls.game_text import GameText
    from wallwise.walls.record import Record

BYTES_PER_CHARACTER = 4
BAR_WIDTH = 20
SIGNS: "dict[Mark, str]" = {"mistake": "?", "blunder": "??"}


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game as text; - reads stdin.")],
    nodes: Annotated[
        int | None, typer.Option(min=1, max=10**12, help="The budget of work for each position.")
    ] = None,
) -> None:
    """Print each player's winning chances after each move, and mark the mistakes."""
    from wallwise.walls.engine import review as reviewing

    record, title = _read(file)
    seats = range(record.start.mode.seats)
    typer.echo(f"{as_text(title)}\n{record.start}\n".lstrip("\n"))
    typer.echo(f"{'':4}  {'by':2}  {'move':7}" + "".join(f"{f'P{seat + 1}':>6}" for seat in seats))
    movers = [position.turn for position in record.positions()]
    steps = []
    with compiling.announced():
        for step in reviewing.review(record, nodes or reviewing.NODES):
            typer.echo(_row(record, movers, step))  # as soon as it is found
            steps.append(step)
    typer.echo("\n" + "\n".join(_summary(record, movers, steps)))


def _read(file: str) -> "GameText":
    from wallwise.walls import game_text

    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            content = source.read(BYTES_PER_CHARACTER * (game_text.MAX_LENGTH + 2))
        return game_text.read(content.decode(errors="replace"))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    except game_text.InvalidGame as error:
        fail(f"{file}: {error}")


def _row(record: "Record", movers: Sequence[int], step: "Step") -> str:
    entry = record.entries[step.ply - 1] if step.ply else "start"
    mover = f"P{movers[step.ply - 1] + 1}" if step.ply else ""
    if (leaver := seat_going_out(entry)) is not None:
        mover, entry = f"P{leaver + 1}", "out"
    move = entry + (SIGNS[step.mark] if step.mark else "")
    shares = "".join(f"{share:>5}%" for share in _apportioned(step.chances, 100))
    advice = f"  {step.mark}: {step.better} was better" if step.mark else ""
    return f"{step.ply or '':>4}  {mover:2}  {move:7}{shares}  {_bar(step.chances)}{advice}"


def _bar(chances: Sequence[float]) -> str:
    """The graph: a run of each player's number, as long as their chances."""
    runs = _apportioned(chances, BAR_WIDTH)
    return "".join(str(number) * run for number, run in enumerate(runs, start=1))


def _apportioned(chances: Sequence[float], whole: int) -> list[int]:
    """Rounding the running totals, and not each share, keeps the sum whole."""
    ends = [round(whole * total) for total in accumulate(chances, initial=0.0)]
    return [end - start for start, end in pairwise(ends)]


def _summary(record: "Record", movers: Sequence[int], steps: Sequence["Step"]) -> Iterator[str]:
    for seat in range(record.start.mode.seats):
        marks = [step.mark for step in steps if step.mark and movers[step.ply - 1] == seat]
        counts = (f"{marks.count(mark)} {mark}{'s' * (marks.count(mark) != 1)}" for mark in SIGNS)
        yield f"Player {seat + 1}: {', '.join(counts)}"
    if record.winner is not None:
        yield f"Player {record.winner + 1} won."
    else:
        yield "The game ended without a winner." if record.over else "The game is unfinished."
