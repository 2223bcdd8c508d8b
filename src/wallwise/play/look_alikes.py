"""Text reduced to how it looks, by Unicode's table of confusable characters (UTS #39)."""

import unicodedata
from functools import cache

import regex

_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_DIRECTION_MARK = "\u200e"  # the table wraps right-to-left letters in it


def look_of(text: str) -> str:
    """Equal for texts that can pass for each other. It is stored, so a change needs a migration."""
    # Capitals first, or `I` would become `i` before it is seen to look like `l`.
    return " ".join(_skeleton(_skeleton(text).casefold()).split())


def _skeleton(text: str) -> str:
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFD", seen.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. A prototype is the side that the others point to."""
    from confusable_homoglyphs.confusables import confusables_data

    alike = {
        key.strip(_DIRECTION_MARK): [other["c"].strip(_DIRECTION_MARK) for other in others]
        for key, others in confusables_data.items()
    }
    return {
        ord(char): max(char, others[0], key=lambda one: (len(alike[one]), len(one), one))
        for char, others in alike.items()
        if len(char) == 1 and len(others) == 1
    }
