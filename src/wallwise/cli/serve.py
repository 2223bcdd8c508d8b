"""The `wallwise serve` command."""

import gc
import logging
from typing import Annotated

import typer

from wallwise.cli.site_options import Data, DatabaseUrl, configured

log = logging.getLogger(__name__)


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 serves the whole network.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="8000 by default; 0 picks a free one.")] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(help="Server processes: 1 by default. More need PostgreSQL.")
    ] = None,
) -> None:
    """Serve the site."""
    with configured(
        host=host, port=port, data=data, database=database, workers=workers
    ) as settings:
        gc.disable()  # these imports leave little garbage, and looking for it slows the start
        from wallwise.app import FEATURES
        from wallwise.node import logs
        from wallwise.web import server

        gc.freeze()
        gc.enable()
        logs.start(settings.log_level)
        for name in settings.unknown_variables():
            log.warning("%s is not a setting, and is ignored.", name)
        server.serve(settings, FEATURES)
