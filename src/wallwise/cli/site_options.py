"""What the commands that work on a site share: naming it, and failing clearly."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wallwise.cli.errors import fail

if TYPE_CHECKING:
    from wallwise.node.settings import Settings

Data = Annotated[
    Path | None, typer.Option(help="The folder for the data file: wallwise-data by default.")
]
DatabaseUrl = Annotated[str | None, typer.Option(help="A database URL instead.")]


def site(data: Path | None, database: str | None) -> AbstractContextManager["Settings"]:
    """A folder that is named beats WALLWISE_DATABASE, so that no command hits the wrong site."""
    import wallwise.app  # noqa: F401 - its features declare the tables

    return configured(data=data, database=database or ("" if data else None))


@contextmanager
def configured(**flags: Any) -> Iterator["Settings"]:
    """The settings: from the flags that were given, and else from the environment."""
    from pydantic import ValidationError

    from wallwise.db.errors import Unavailable
    from wallwise.node.settings import Settings
    from wallwise.play.errors import Refusal

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"bad setting {problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}")
    except (ValueError, OSError) as error:
        fail(f"bad setting: {error}")
    try:
        yield settings
    except Unavailable as error:
        fail(f"cannot use the database: {error}")
    except (OSError, Refusal) as error:
        fail(error)
