"""A game to study, and what the engine makes of it."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

from typing_extensions import TypedDict

from wallwise.features.games.views import seat_name
from wallwise.play.names import PAWN_COLOURS
from wallwise.play.saved_game import SavedGame
from wallwise.play.seat import Millis
from wallwise.walls import Record, game_text
from wallwise.walls.engine.review import Mark, Step
from wallwise.web.languages import say
from wallwise.words import tr


class RecordView(TypedDict):
    title: str
    text: str
    mode: str
    names: Sequence[str]
    moves: Sequence[str]
    positions: list[str]
    over: bool
    winner: int | None


class OptionsView(TypedDict):
    first: int | None
    walls: game_text.WallNames


class ImportView(RecordView):
    notes: list[str]
    others: list[OptionsView]


class StepView(TypedDict):
    ply: int
    chances: Sequence[float]
    best: str | None
    mark: Mark | None
    better: str | None


class ReviewPiece(TypedDict):
    steps: list[StepView]
    next: int | None


def record_view(record: Record, title: str, names: Sequence[str] = PAWN_COLOURS) -> RecordView:
    return {
        "title": say(title),
        "text": game_text.write(record, title),
        "mode": record.start.mode.name,
        "names": [say(name) for name in names[: record.start.mode.seats]],
        "moves": record.entries,
        "positions": [str(position) for position in record.positions()],
        "over": record.over,
        "winner": record.winner,
    }


def import_view(reading: game_text.Reading) -> ImportView:
    return {
        **record_view(reading.record, reading.title),
        "notes": [say(note) for note in reading.notes],
        "others": [{"first": first, "walls": walls} for first, walls in reading.others],
    }


def names_of(saved: SavedGame) -> list[str]:
    return [seat_name(saved, seat) for seat in range(len(saved.occupants))]


def reader_of(saved: SavedGame, viewer: str | None) -> int | None:
    """The seat that a review calls "you"."""
    return None if saved.terms.one_device else saved.seat_of(viewer)


def durations_of(saved: SavedGame) -> list[Millis | None]:
    """How long each entry took, where that was kept."""
    instants = pairwise([saved.started_at, *saved.game.times])
    return [None if began is None or made is None else made - began for began, made in instants]


def saved_record_view(saved: SavedGame) -> RecordView:
    names = names_of(saved)
    title = reduce(lambda one, other: tr("{one} vs {other}", one=one, other=other), names)
    view = record_view(saved.game.record, title, names)
    if result := saved.game.result:  # the moves do not show that the last seats left together
        view["over"], view["winner"] = True, result.winner
    return view


def piece_view(record: Record, steps: Sequence[Step]) -> ReviewPiece:
    return {
        "steps": [
            {"ply": ply, "chances": chances, "best": best, "mark": mark, "better": better}
            for ply, chances, best, mark, better in steps
        ],
        "next": steps[-1].ply + 1 if steps[-1].ply < record.ply else None,
    }
