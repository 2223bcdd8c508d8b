"""Players' names: any script, and none that passes for another."""

import unicodedata

from wallwise.play.errors import Refusal
from wallwise.play.look_alikes import look_of
from wallwise.words import tr, trc

LONGEST_NAME = 30
DELETED_PLAYER = tr("Deleted player")
PAWN_COLOURS = (
    trc("pawn", "Blue"),
    trc("pawn", "Orange"),
    trc("pawn", "Green"),
    trc("pawn", "Violet"),
)
ONLY_AI = tr("AI")
AIS_BY_COLOUR = (tr("Blue AI"), tr("Orange AI"), tr("Green AI"), tr("Violet AI"))
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them
_VARIATION_SELECTORS = "".join(map(chr, range(0xFE00, 0xFE10)))
_BLANK_LETTERS = "\u115f\u1160\u2800\u034f"
_UNSEEN = dict.fromkeys(map(ord, _JOINERS + _VARIATION_SELECTORS + _BLANK_LETTERS))
_NOT_TEXT = ("Cc", "Cf", "Cs", "Co")
_PLAIN_LETTERS = str.maketrans("øłđðħı’", "olddhi'") | {ord("æ"): "ae", ord("œ"): "oe"}
"""Unicode does not take these apart."""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or marks that cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_UNSEEN).split())


def plain_name(name: str) -> str:
    """Without accents too, as a search compares it. It is stored, so a change needs a migration."""
    parts = unicodedata.normalize("NFKD", name_key(name)).translate(_PLAIN_LETTERS)
    letters = (char for char in parts if not unicodedata.combining(char))
    return "".join(char for char in letters if unicodedata.category(char) not in _NOT_TEXT)


def looks_of(name: str) -> set[str]:
    """As it is written, and as it would be in lower case."""
    return {look_of(name), look_of(name.casefold())}


def one_line(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def has_hidden_marks(line: str) -> bool:
    return any(unicodedata.category(char) in _NOT_TEXT and char not in _JOINERS for char in line)


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if has_hidden_marks(name):
        raise Refusal("bad_name", tr("A name cannot hold control characters or hidden marks."))
    if not (name_key(name) and look_of(name)) or len(name) > LONGEST_NAME:
        raise Refusal("bad_name", tr("A name has 1 to {most} characters.", most=LONGEST_NAME))
    return name
