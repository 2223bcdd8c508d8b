"""How a command fails: one line on stderr, and status 2."""

import re
import unicodedata
from typing import NoReturn

import typer

ERROR_STATUS = 2
_PASSWORD = re.compile(r"(:/+[^:/\s]*:).*(?=@)|(password=)\S+")
_NOT_TEXT = ("Cc", "Cf", "Cs")


def as_text(text: str) -> str:
    """Spells out whatever a terminal would obey, or hide."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _NOT_TEXT else char for char in text
    )


def fail(message: object) -> NoReturn:
    line = _PASSWORD.sub(r"\1\2***", " ".join(str(message).split()))
    typer.echo(f"wallwise: {as_text(line)}", err=True)
    raise SystemExit(ERROR_STATUS)
