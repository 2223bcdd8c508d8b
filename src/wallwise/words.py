"""Sentences that are English wherever they go, until a page says them in its reader's language.

`make words` collects the first arguments of `tr`, `trn` and `trc`, so those must be literals.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self


class Wording(NamedTuple):
    """What a sentence was made from. Placeholders are those of `str.format`."""

    text: str
    values: Mapping[str, object]
    plural: str | None = None
    context: str | None = None


class Sentence(str):
    """English text that remembers its wording."""

    wording: Wording

    def __new__(cls, wording: Wording) -> Self:
        plural = wording.plural if wording.values.get("count") != 1 else None
        sentence = super().__new__(cls, (plural or wording.text).format_map(wording.values))
        sentence.wording = wording
        return sentence

    def __str__(self) -> str:
        return self  # so that `str(error)` keeps the wording

    def __reduce__(self) -> tuple[type[Self], tuple[Wording]]:
        return type(self), (self.wording,)


def tr(text: str, /, **values: object) -> Sentence:
    return Sentence(Wording(text, values))


def trn(singular: str, plural: str, count: int, /, **values: object) -> Sentence:
    """The form that `count` calls for. The count is also the placeholder `{count}`."""
    return Sentence(Wording(singular, {"count": count, **values}, plural))


def trc(context: str, text: str, /, **values: object) -> Sentence:
    """For a short text that is spelled like another in English, but means something else."""
    return Sentence(Wording(text, values, context=context))


def joined(separator: str, parts: Iterable[str]) -> Sentence:
    """Like `separator.join`, but each part can still be translated."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return Sentence(Wording(separator.join(f"{{{name}}}" for name in values), values))
