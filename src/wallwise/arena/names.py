"""Players' names: any script, unique whatever their letter case."""

import unicodedata

from wallwise.arena.errors import Refusal

LONGEST_NAME = 30
DELETED_PLAYER = "Deleted player"
_RESERVED = {"ai", DELETED_PLAYER.casefold()}
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them
_VARIATION_SELECTORS = "".join(map(chr, range(0xFE00, 0xFE10)))
_BLANK_LETTERS = "\u115f\u1160\u2800\u034f"
_UNSEEN = dict.fromkeys(map(ord, _JOINERS + _VARIATION_SELECTORS + _BLANK_LETTERS))
_NOT_TEXT = ("Cc", "Cf", "Cs", "Co")


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or marks that cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_UNSEEN).split())


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(char) in _NOT_TEXT and char not in _JOINERS for char in name):
        raise Refusal("bad_name", "A name cannot hold control characters or hidden marks.")
    if not name_key(name) or len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"A name has 1 to {LONGEST_NAME} characters.")
    if name_key(name) in _RESERVED:
        raise Refusal("name_taken", "The site keeps that name for itself.")
    return name
