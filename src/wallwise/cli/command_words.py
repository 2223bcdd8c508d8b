"""Another program's command line, split as a shell would."""

import shlex

from wallwise.cli.errors import fail


def words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        fail(f"{command!r} is not a command: {error}")
    return words or fail("A program's command cannot be empty.")
