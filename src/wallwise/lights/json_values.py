"""JSON values of the kind expected, or an `InvalidLevel` that names the place and the cause."""

import json
import re
from collections.abc import Mapping
from typing import NoReturn

from wallwise.lights.parts import InvalidLevel
from wallwise.words import tr, trc

QUOTED_LENGTH = 30
WHOLE_LEVEL = trc("where a fault is", "level")
"""Most other places are keys of the file, which are the same in every language."""


def load_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = tr("line {line}, column {column}", line=error.lineno, column=error.colno)
        refuse(where, tr("not valid JSON ({cause})", cause=_cause(error)))
    except RecursionError:
        refuse(WHOLE_LEVEL, tr("lists or objects are nested too deeply"))
    except InvalidLevel:
        raise
    except ValueError:
        refuse(WHOLE_LEVEL, tr("a number has too many digits"))


def as_word(value: object, where: str, allowed: tuple[str, ...]) -> str:
    typed = as_text(value, where).strip().lower()
    word = next((word for word in allowed if word.lower() == typed), None)
    if word is None:
        words = ", ".join(allowed)
        refuse(where, tr("{value} is not one of {allowed}", value=quote(value), allowed=words))
    return word


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def as_text(value: object, where: str) -> str:
    if not isinstance(value, str):
        refuse(where, tr("must be text in quotes, not {value}", value=quote(value)))
    return value


def as_list(value: object, where: str) -> list[object]:
    if not isinstance(value, list | tuple):
        refuse(where, tr("must be a list, not {value}", value=quote(value)))
    return list(value)


def as_object(value: object, where: str) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        refuse(where, tr("must be a JSON object, not {value}", value=quote(value)))
    # A key in the file's own spelling wins over one that only differs from it in case.
    return {str(key).lower(): item for key, item in value.items()} | dict(value)


def required(entry: Mapping[str, object], key: str, where: str) -> object:
    if key not in entry:
        refuse(where, tr('"{key}" is missing', key=key))
    return entry[key]


def _cause(error: json.JSONDecodeError) -> str:
    """The slips that people make most, in plainer words than the parser's."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith(("//", "/*", "#")):
        return tr("remove the comment")
    if rest.startswith("`"):
        return tr("remove the backticks around the level")
    if rest.startswith(("'", "“", "”", "„")):
        return tr('use straight double quotes: "')
    # From Python 3.13 the parser points at the comma, and before that at the bracket.
    if re.match(r",\s*[]}]" if not before.endswith(",") else r"[]}]", rest):
        return tr("remove the comma before the closing bracket")
    return error.msg if rest.strip() else tr("the file is cut off")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entry: dict[str, object] = {}
    for key, value in pairs:
        if key in entry and entry[key] != value:
            refuse(WHOLE_LEVEL, tr("{key} is given twice, with different values", key=quote(key)))
        entry[key] = value
    return entry


def quote(value: object) -> str:
    """A short, printable view of what the user wrote."""
    try:
        text = json.dumps(value, default=repr, skipkeys=True)
    except (RecursionError, ValueError):
        return tr("a value that large")
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."


def refuse(where: str, cause: str) -> NoReturn:
    raise InvalidLevel(tr("{place}: {cause}", place=where, cause=cause)) from None
