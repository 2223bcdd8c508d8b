"""The standings as CSV that a spreadsheet opens as it is meant."""

import csv
import io
import re
from typing import Literal

from wallwise.features.events.board import Board
from wallwise.features.events.views import name_of
from wallwise.web.languages import say
from wallwise.words import tr, trc

Separator = Literal["comma", "semicolon"]

HEADINGS = {
    "swiss": (tr("Score"), tr("Opponents' scores"), tr("Games won")),
    "arena": (tr("Score"), tr("Games won"), tr("Games played")),
    "lights": (tr("Levels solved"), tr("Moves over par"), tr("Seconds to the last solution")),
}
# Also after a separator, where a spreadsheet that expects the other one starts a new cell.
_FORMULA = re.compile(r'(^|[,;])(?=["\s]*[-+=@＝＋－＠])')
_NUMBER_OR_DATE = re.compile(r"[\d\W]*\d[\d\WeE]*")


def standings_csv(board: Board, separator: Separator) -> bytes:
    """With semicolons go decimal commas. Excel reads UTF-8 only after a byte order mark."""
    delimiter, point = (",", ".") if separator == "comma" else (";", ",")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    headings = (trc("leaderboard", "Place"), tr("Name"), *HEADINGS[board.event.format])
    writer.writerow(map(say, headings))
    for entrant, place, score, (first, second), _ in board.standings:
        numbers = (score, first, second / 1000 if board.event.format == "lights" else second)
        spelled = (f"{number:.10g}".replace(".", point) for number in numbers)
        writer.writerow([place, _as_text(name_of(board.entrants[entrant])), *spelled])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    name = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) and name[0] != "'" else name
