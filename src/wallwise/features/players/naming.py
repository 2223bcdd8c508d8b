"""The names that a player may take: none that a page shows in the place of one, in any language."""

from functools import cache

from wallwise.play.errors import Refusal
from wallwise.play.names import AIS_BY_COLOUR, DELETED_PLAYER, ONLY_AI, checked_name, looks_of
from wallwise.web.catalogues import in_shipped_languages
from wallwise.words import tr

RESERVED = (ONLY_AI, "You", "Empty seat", DELETED_PLAYER, *AIS_BY_COLOUR)


def allowed_name(typed: str) -> str:
    name = checked_name(typed)
    if looks_of(name) & _reserved_looks():
        raise Refusal("name_taken", tr("The site keeps that name for itself."))
    return name


@cache
def _reserved_looks() -> set[str]:
    return {look for name in in_shipped_languages(RESERVED) for look in looks_of(name)}
