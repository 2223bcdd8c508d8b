"""The `wallwise lights` commands."""

import json
import os
import re
import secrets
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from wallwise import lights
from wallwise.cli import compiling
from wallwise.cli.errors import fail
from wallwise.cli.progress import progress_bar
from wallwise.lights.drawing import draw
from wallwise.lights.parts import MAX_FILE_BYTES, read_size
from wallwise.lights.share_code import LINK

app = typer.Typer(help="Solve and generate Lights levels.", no_args_is_help=True)

Item = TypeVar("Item")
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]

RANDOM_SEEDS = 1_000_000_000
SHOWN_NAME_LENGTH = 60
CODE_OR_JSON = re.compile(r"\W*L\d[A-Za-z0-9\s]*+\W*|\s*\{.*", re.DOTALL)


@app.command()
def solve(
    levels: Annotated[
        list[str],
        typer.Argument(metavar="LEVEL...", help="Files, share codes or links; - reads stdin."),
    ],
    nodes: Annotated[int | None, typer.Option(help="The budget of work for each level.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find a shortest solution, or prove that there is none."""
    if nodes is not None and nodes < 1:
        fail(f"--nodes must be at least 1, not {nodes}")
    for level in _with_progress([_read(source) for source in levels], "Solving"):
        with compiling.announced():
            result = lights.solve(level) if nodes is None else lights.solve(level, nodes=nodes)
        if as_json:
            fields = ("verdict", "solution", "shortest")
            typer.echo(json.dumps({field: getattr(result, field) for field in fields}))
        else:
            typer.echo(f"{level.title}\n{draw(level)}\n{_in_words(result)}\n".lstrip("\n"))


@app.command()
def generate(
    size: Annotated[str, typer.Option(help="Rows x columns, 4 to 8 each way.")] = "6x6",
    difficulty: Annotated[str, typer.Option(help="easy, medium or hard.")] = "medium",
    seed: Annotated[int | None, typer.Option(help="The first level's seed; else random.")] = None,
    count: Annotated[int, typer.Option(help="How many levels, with seeds counting up.")] = 1,
    colors: Annotated[str | None, typer.Option(help="Force a palette, such as RYB.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make solvable levels."""
    sides = read_size(size)
    if sides is None:
        fail(f"--size must be rows x columns, such as 6x6, not {size!r}")
    if count < 1:
        fail(f"--count must be at least 1, not {count}")
    rows, columns = sides
    first = secrets.randbelow(RANDOM_SEEDS) if seed is None else seed
    for each in _with_progress(range(first, first + count), "Generating"):
        try:
            with compiling.announced():
                level = lights.generate(
                    rows=rows, columns=columns, difficulty=difficulty, seed=each, colors=colors
                )
        except ValueError as error:
            fail(error)
        heading = f"{rows}x{columns}, {level.grade}, par {level.par}, seed {each}"
        typer.echo(level.to_json() if as_json else f"{heading}\n{draw(level)}\ncode {level.code}\n")


def _read(source: str) -> lights.Level:
    name = repr(source if len(source) <= SHOWN_NAME_LENGTH else f"...{source[-SHOWN_NAME_LENGTH:]}")
    try:
        return lights.Level.parse(_text_of(source))
    except OSError as error:
        fail(f"{name}: {error.strerror}")
    except UnicodeDecodeError:
        fail(f"{name}: not UTF-8 text; save it as UTF-8")
    except lights.InvalidLevel as error:
        fail(f"{name}: {error}")


def _text_of(source: str) -> str:
    """The source itself if it is a code or a link, and otherwise the content of that file."""
    # Unlike Path.exists, os.path.exists takes a code that is too long to be a file's name.
    if (CODE_OR_JSON.fullmatch(source) or LINK.search(source)) and not os.path.exists(source):  # noqa: PTH110
        return source
    with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise lights.InvalidLevel("level: larger than the limit of 1 MB")
    return content.decode()


def _in_words(result: "lights.Result") -> str:
    if result.solution is not None:
        proof = "the shortest" if result.shortest else "perhaps not the shortest"
        return f"solvable in {len(result.solution)} ({proof}): {result.solution}"
    if result.verdict == "inconclusive":
        return "inconclusive: the budget ran out; try a larger --nodes"
    return "unsolvable"


def _with_progress(items: Sequence[Item], doing: str) -> Iterable[Item]:
    """A progress bar, when the results go elsewhere and so cannot show the progress themselves."""
    if len(items) == 1 or sys.stdout.isatty():
        yield from items
        return
    with progress_bar() as progress:
        yield from progress.track(items, description=doing)
