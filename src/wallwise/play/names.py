"""Players' names: any script, and none that passes for another."""

import unicodedata

from wallwise.play.errors import Refusal
from wallwise.play.look_alikes import look_of

LONGEST_NAME = 30
DELETED_PLAYER = "Deleted player"
PAWN_COLOURS = ("Blue", "Orange", "Green", "Violet")
_RESERVED = ("AI", "You", "Empty seat", DELETED_PLAYER, *(f"{one} AI" for one in PAWN_COLOURS))
"""What the pages show in the place of a name."""
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them
_VARIATION_SELECTORS = "".join(map(chr, range(0xFE00, 0xFE10)))
_BLANK_LETTERS = "\u115f\u1160\u2800\u034f"
_UNSEEN = dict.fromkeys(map(ord, _JOINERS + _VARIATION_SELECTORS + _BLANK_LETTERS))
_NOT_TEXT = ("Cc", "Cf", "Cs", "Co")


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or marks that cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_UNSEEN).split())


def looks_of(name: str) -> set[str]:
    """As it is written, and as it would be in lower case."""
    return {look_of(name), look_of(name.casefold())}


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(char) in _NOT_TEXT and char not in _JOINERS for char in name):
        raise Refusal("bad_name", "A name cannot hold control characters or hidden marks.")
    if not (name_key(name) and look_of(name)) or len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"A name has 1 to {LONGEST_NAME} characters.")
    if any(looks_of(name) & looks_of(reserved) for reserved in _RESERVED):
        raise Refusal("name_taken", "The site keeps that name for itself.")
    return name
