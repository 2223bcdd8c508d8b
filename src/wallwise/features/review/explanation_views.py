"""A review's findings, with its reasons in the reader's language."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from wallwise.features.games.boards import routes_of
from wallwise.features.review.explaining import Findings, pieces_of
from wallwise.play.names import PAWN_COLOURS
from wallwise.walls import Position, Record
from wallwise.walls.explain import (
    Detour,
    Ghost,
    Line,
    Look,
    Mark,
    Marked,
    Proved,
    Reason,
    Retry,
    in_words,
)
from wallwise.web.languages import say

DRAWN_WITHOUT_THE_BETTER_MOVE = {
    "walled",
    "wall_blocked",
    "wall_barred",
    "own_way",
    "last_wall",
    "cheap_wall",
}


class LookView(TypedDict):
    ply: int
    chances: Sequence[float]
    lines: Sequence[Line]
    routes: list[Sequence[str]]
    proved: Proved


class ReasonView(TypedDict):
    text: str
    ghosts: Sequence[Ghost]
    detour: Detour | None


class MarkView(TypedDict):
    ply: int
    seat: int
    mark: Mark
    first: int
    last: int
    lost: float
    better: str
    reason: ReasonView


class SummaryView(TypedDict):
    marks: list[MarkView]
    accuracy: Sequence[int | None]
    turning_point: int | None


class Explanation(TypedDict):
    looks: list[LookView]
    pieces: int
    summary: SummaryView | None


class RetryView(TypedDict):
    good: bool
    answer: str | None
    reason: ReasonView | None


def explanation_view(
    record: Record, found: Findings, names: Sequence[str] = PAWN_COLOURS, reader: int | None = None
) -> Explanation:
    positions, summary = record.positions(), None
    if explained := found.explained:
        summary = SummaryView(
            marks=[_mark_view(marked, names, reader) for marked in explained.marks],
            accuracy=explained.accuracy,
            turning_point=explained.turning_point,
        )
    return {
        "looks": [_look_view(ply, positions[ply], look) for ply, look in found.looks.items()],
        "pieces": len(pieces_of(record)),
        "summary": summary,
    }


def retry_view(retry: Retry) -> RetryView:
    """Neither the sentence, the drawing nor the answer gives the better move away."""
    if (reason := retry.reason) is None:
        return {"good": retry.good, "answer": None, "reason": None}
    view = _reason_view(reason, PAWN_COLOURS, reason.seat, spoil=False)
    named = {ghost.move for ghost in reason.ghosts}
    if reason.kind not in DRAWN_WITHOUT_THE_BETTER_MOVE or reason.better in named:
        view["ghosts"], view["detour"] = (), None
    answer = None if retry.answer == reason.better else retry.answer
    return {"good": retry.good, "answer": answer, "reason": view}


def _look_view(ply: int, position: Position, look: Look) -> LookView:
    return {
        "ply": ply,
        "chances": look.chances,
        "lines": look.lines,
        "routes": routes_of(position),
        "proved": look.proved,
    }


def _mark_view(marked: Marked, names: Sequence[str], reader: int | None) -> MarkView:
    return {
        "ply": marked.ply,
        "seat": marked.seat,
        "mark": marked.mark,
        "first": marked.first,
        "last": marked.last,
        "lost": marked.lost,
        "better": marked.better,
        "reason": _reason_view(marked.reason, names, reader, spoil=True),
    }


def _reason_view(
    reason: Reason, names: Sequence[str], reader: int | None, *, spoil: bool
) -> ReasonView:
    text = in_words(reason, [say(name) for name in names], reader, spoil=spoil)
    return {"text": say(text), "ghosts": reason.ghosts, "detour": reason.detour}
