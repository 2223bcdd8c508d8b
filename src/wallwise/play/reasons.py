"""Why points were scored. A reason is stored as a code and its numbers, and worded when shown."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from wallwise.words import joined, tr, trn

_PLAIN = {
    "win": tr("a win"),
    "win_outranked": tr("a win against a higher rank"),
    "loss": tr("a loss"),
    "loss_to_lower": tr("a loss to a lower rank"),
    "walk_out": tr("a walk-out"),
    "loss_at_zero": tr("a loss, but points stop at 0"),
    "loss_to_lower_at_zero": tr("a loss to a lower rank, but points stop at 0"),
    "walk_out_at_zero": tr("a walk-out, but points stop at 0"),
    "no_winner": tr("nobody won"),
}
_RUNS = {
    ("run", 4): tr("fourth game in a row against this opponent"),
    ("run", 5): tr("fifth game in a row against this opponent"),
    ("run", 6): tr("sixth game in a row against this opponent"),
    ("run", 7): tr("seventh game in a row against this opponent"),
    ("table_run", 4): tr("fourth game in a row against these opponents"),
    ("table_run", 5): tr("fifth game in a row against these opponents"),
    ("table_run", 6): tr("sixth game in a row against these opponents"),
    ("table_run", 7): tr("seventh game in a row against these opponents"),
}


class Reason(NamedTuple):
    code: str
    numbers: tuple[int, ...] = ()


def to_text(reasons: Sequence[Reason]) -> str:
    """Such as `run 4;taper 2 1520`."""
    return ";".join(" ".join([code, *map(str, numbers)]) for code, numbers in reasons)


def from_text(text: str) -> list[Reason]:
    parts = (part.split() for part in text.split(";"))
    return [Reason(code, tuple(map(int, numbers))) for code, *numbers in parts]


def in_words(reasons: Sequence[Reason]) -> str:
    return joined("; ", map(_worded, reasons))


def _worded(reason: Reason) -> str:
    match reason:
        case Reason(code, [place]) if (code, place) in _RUNS:
            return _RUNS[code, place]
        case Reason("run", [place]):
            return tr("game {place} in a row against this opponent", place=place)
        case Reason("table_run", [place]):
            return tr("game {place} in a row against these opponents", place=place)
        case Reason("taper", [divisor, won]):
            return trn(
                "wins count {share} after {count:,} point won today",
                "wins count {share} after {count:,} points won today",
                won,
                share=str(Fraction(1, divisor)),
            )
        case Reason("short", [fewest]):
            return trn(
                "games under {count} move do not score",
                "games under {count} moves do not score",
                fewest,
            )
    return _PLAIN[reason.code]
