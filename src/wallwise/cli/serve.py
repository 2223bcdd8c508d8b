"""The `wallwise serve` command."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from wallwise.cli.errors import fail


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 serves the whole network.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="8000 by default; 0 picks a free one.")] = None,
    data: Annotated[
        Path | None, typer.Option(help="The folder for the data file: wallwise-data by default.")
    ] = None,
    database: Annotated[str | None, typer.Option(help="A database URL instead.")] = None,
) -> None:
    """Serve the site."""
    from pydantic import ValidationError

    from wallwise.site.settings import Settings
    from wallwise.store.errors import Unavailable
    from wallwise.web import server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("wallwise").setLevel(logging.INFO)
    flags = {"host": host, "port": port, "data": data, "database": database}
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})  # type: ignore[arg-type]
        server.serve(settings)
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"bad setting {problem['loc'][0]}: {problem['msg']}")
    except (OSError, Unavailable) as error:
        fail(error)
