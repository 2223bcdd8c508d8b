"""The `wallwise walls review` command."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from wallwise.cli import compiling
from wallwise.cli.errors import as_text, fail
from wallwise.cli.walls_interrupt import stopped_by_ctrl_c
from wallwise.walls.notation import seat_going_out

if TYPE_CHECKING:
    from wallwise.walls.engine.review import Mark, Step
    from wallwise.walls.explain import Explained, Marked
    from wallwise.walls.explain.losses import Losses
    from wallwise.walls.game_text import Options, Reading, WallNames
    from wallwise.walls.record import Record

MAX_MEGABYTES = 64
BAR_WIDTH = 20
SIGNS: "dict[Mark, str]" = {"mistake": "?", "blunder": "??"}


class Game(NamedTuple):
    reading: "Reading"
    over: bool
    winner: int | None


@stopped_by_ctrl_c()
def review(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="Games as text, a match's output or an export; - reads stdin."
        ),
    ],
    nodes: Annotated[
        int | None, typer.Option(min=1, max=10**12, help="The budget of work for each position.")
    ] = None,
    first: Annotated[
        int | None, typer.Option(min=0, help="The seat that begins, from 0, if no position says.")
    ] = None,
    walls: Annotated[
        Literal["lower", "upper"], typer.Option(help="The left square that names a wall.")
    ] = "lower",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a game.")] = False,
) -> None:
    """Print each player's winning chances after each move, and explain the mistakes."""
    from wallwise.walls.explain.looks import NODES
    from wallwise.walls.explain.losses import Losses

    # A fault in the last game is better heard of before the first is searched.
    games = [game for file in files for game in _read(file, first, walls)]
    with compiling.announced():
        for index, game in enumerate(games):
            losses = Losses(game.reading.record, nodes or NODES)
            if as_json:
                typer.echo(json.dumps(_as_dict(game, losses)))
                continue
            if index:
                typer.echo()
            _print_reading(game.reading)
            _print_review(game, losses)


def _read(file: str, first: int | None, walls: "WallNames") -> Iterator[Game]:
    from wallwise.walls import game_text

    place = file
    try:
        parts = game_text.split(_text_of(file))
        for number, part in enumerate(parts, start=1):
            place = f"{file}, game {number}" if len(parts) > 1 else file
            reading = game_text.explain(part.text, first, walls)
            if part.end_reason:
                yield Game(reading, True, part.winner)
            else:
                yield Game(reading, reading.record.over, reading.record.winner)
    except game_text.InvalidGame as error:
        fail(f"{place}: {error}")


def _text_of(file: str) -> str:
    most = MAX_MEGABYTES * 2**20
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            content = source.read(most + 1)
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if len(content) > most:
        fail(f"{file}: A file of games is text of at most {MAX_MEGABYTES} MB.")
    return content.decode(errors="replace")


def _as_dict(game: Game, losses: "Losses") -> dict[str, object]:
    from wallwise.walls.engine.review import step_at
    from wallwise.walls.explain.marks import explained

    record, title, notes, others = game.reading
    found = explained(losses)
    return {
        "title": title,
        "start": str(record.start),
        "moves": record.entries,
        "over": game.over,
        "winner": game.winner,
        "notes": notes,
        "others": [options._asdict() for options in others],
        "steps": [step_at(losses, ply)._asdict() for ply in range(record.ply + 1)],
        "marks": [asdict(mark) | {"text": _why(record, mark)} for mark in found.marks],
        "accuracy": found.accuracy,
        "turning_point": found.turning_point,
    }


def _print_reading(reading: "Reading") -> None:
    offers = [f"For another reading, use {_flags(options)}." for options in reading.others]
    for note in [*reading.notes, *offers]:
        typer.echo(as_text(note), err=True)


def _flags(options: "Options") -> str:
    first = "" if options.first is None else f"--first {options.first} "
    return f"{first}--walls {options.walls}"


def _print_review(game: Game, losses: "Losses") -> None:
    from wallwise.walls.engine.review import step_at
    from wallwise.walls.explain.marks import explained

    record, title, *_ = game.reading
    seats = range(record.start.mode.seats)
    typer.echo(f"{as_text(title)}\n{record.start}\n".lstrip("\n"))
    typer.echo(f"{'':4}  {'by':2}  {'move':7}" + "".join(f"{f'P{seat + 1}':>6}" for seat in seats))
    movers = [position.turn for position in record.positions()]
    steps = []
    for ply in range(record.ply + 1):
        steps.append(step_at(losses, ply))
        typer.echo(_row(record, movers, steps[-1]))  # as soon as it is found
    typer.echo("\n" + "\n".join(_explanation(record, explained(losses))))
    typer.echo("\n" + "\n".join(_summary(game, movers, steps)))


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


def _summary(game: Game, movers: Sequence[int], steps: Sequence["Step"]) -> Iterator[str]:
    for seat in range(game.reading.record.start.mode.seats):
        marks = [step.mark for step in steps if step.mark and movers[step.ply - 1] == seat]
        counts = (f"{marks.count(mark)} {mark}{'s' * (marks.count(mark) != 1)}" for mark in SIGNS)
        yield f"Player {seat + 1}: {', '.join(counts)}"
    if game.winner is not None:
        yield f"Player {game.winner + 1} won."
    else:
        yield "The game ended without a winner." if game.over else "The game is unfinished."


def _explanation(record: "Record", found: "Explained") -> Iterator[str]:
    shares = (f"P{seat + 1} {each}" for seat, each in enumerate(found.accuracy) if each is not None)
    yield f"Accuracy, of 100: {', '.join(shares) or 'no move to judge'}"
    if found.turning_point:
        yield f"Turning point: move {found.turning_point}"
    for each in found.marks:
        span = f", the worst of a slide over moves {each.first} to {each.last}"
        move = f"Move {each.ply}, {each.reason.played} by P{each.seat + 1}"
        yield f"{move}{span if each.mark == 'slide' else ''}: {_why(record, each)}"


def _why(record: "Record", mark: "Marked") -> str:
    from wallwise.walls.explain import in_words

    return in_words(mark.reason, [f"P{seat + 1}" for seat in range(record.start.mode.seats)])
