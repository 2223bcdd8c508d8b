"""Published levels as a caller sees them: one, or a page."""

import json
from typing import Any

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.dailies.views import Solvers
from wallwise.features.gallery import actions, store
from wallwise.features.gallery.entry import Bookmark, Choice, Entry, Size, State
from wallwise.features.games.views import Named
from wallwise.features.results import actions as results
from wallwise.lights.parts import Grade
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.seat import Millis

PAGE_LENGTH = 24


class GalleryLevel(TypedDict):
    id: str
    code: str
    title: str
    level: dict[str, Any]
    size: Size
    par: int | None
    grade: Grade | None
    maker: Named
    at: Millis
    state: State
    tried: int
    solved: int
    likes: int


class BrowsedLevel(GalleryLevel):
    stars: int
    solvers: list[Solvers] | None


class OpenedLevel(BrowsedLevel):
    liked: bool


class GalleryPage(TypedDict):
    levels: list[BrowsedLevel]
    next: str | None


def level_view(entry: Entry) -> GalleryLevel:
    return {
        "id": entry.id,
        "code": entry.code,
        "title": entry.title,
        "level": json.loads(entry.file),
        "size": entry.size,
        "par": entry.par,
        "grade": entry.grade,
        "maker": {"id": entry.player_id, "name": entry.maker_name},
        "at": entry.at,
        "state": entry.state,
        "tried": entry.tried,
        "solved": entry.solved,
        "likes": entry.likes,
    }


def opened(connection: Connection, now: Now, level_id: str, viewer: str | None) -> OpenedLevel:
    """One that has left the gallery opens only to its maker."""
    actions.check_is_on(connection)
    entry = actions.find(connection, now, level_id)
    if not (entry.is_shown or entry.player_id == viewer):
        raise Refusal("not_found", actions.NOT_THERE)
    own = store.plays(connection, viewer, level_id) if viewer else []
    [listed] = _listed(connection, now, [entry], viewer)
    return {**listed, "liked": any(play.liked for play in own)}


def page(
    connection: Connection, now: Now, choice: Choice, viewer: str | None, mine: bool = False
) -> GalleryPage:
    actions.check_is_on(connection)
    if mine and not viewer:
        return {"levels": [], "next": None}
    found = store.page(connection, choice, PAGE_LENGTH + 1, maker=viewer if mine else None)
    shown = found[:PAGE_LENGTH]
    last = shown[-1] if found[PAGE_LENGTH:] else None
    return {
        "levels": _listed(connection, now, shown, viewer),
        "next": str(Bookmark(last.likes, last.at, last.id)) if last else None,
    }


def _listed(
    connection: Connection, now: Now, entries: list[Entry], viewer: str | None
) -> list[BrowsedLevel]:
    best = results.best(connection, now, viewer, [entry.board for entry in entries])
    return [
        {
            **level_view(entry),
            "stars": best[entry.board].stars if entry.board in best else 0,
            "solvers": _solvers(connection, entry) if entry.player_id == viewer else None,
        }
        for entry in entries
    ]


def _solvers(connection: Connection, entry: Entry) -> list[Solvers]:
    counts = store.solvers_by_moves(connection, entry.id) if entry.solved else []
    return [{"moves": moves, "players": players} for moves, players in counts]
