"""The `wallwise db` commands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from wallwise.cli.progress import progress_bar
from wallwise.cli.site_options import Data, DatabaseUrl, site

app = typer.Typer(help="Back up, restore or move a site.", no_args_is_help=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to make.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Write the whole site to one file, while games go on."""
    from wallwise.features.host import backups

    with site(data=data, database=database) as settings, _progress() as progress:
        backups.back_up(settings.database_url, file, progress)
    typer.echo(f"Backed up to {file}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, from either kind of database.")],
    data: Data = None,
    database: DatabaseUrl = None,
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the site holds.")] = False,
) -> None:
    """Fill a stopped, empty site from a backup."""
    from wallwise.features.host import backups

    with site(data=data, database=database) as settings, _progress() as progress:
        kept = backups.restore(file, settings.database_url, progress, replace)
    typer.echo(f"Restored {file}.")
    if kept:
        typer.echo(f"The database that was there could not be used. It is kept in {kept}.")


@app.command()
def copy(
    target: Annotated[str, typer.Argument(help="The URL of an empty database.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy a stopped site to another database, as from SQLite to PostgreSQL."""
    from wallwise.features.host import backups

    with site(data=data, database=database) as settings, _progress() as progress:
        backups.copy(settings.database_url, target, progress)
    typer.echo("Copied. Serve the new database with --database.")


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    with progress_bar() as bar:
        task = bar.add_task("Copying", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
