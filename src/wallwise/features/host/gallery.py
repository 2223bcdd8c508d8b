"""A host's part in the gallery: reports, hiding a level, and the switch. All of it is logged."""

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.gallery import actions as gallery
from wallwise.features.gallery import store as gallery_store
from wallwise.features.gallery.entry import Entry, State
from wallwise.features.gallery.views import GalleryLevel, level_view
from wallwise.features.host import store
from wallwise.features.host.actions import check_is_host
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play.errors import Refusal

LEVELS_SHOWN = 20
REASONS_SHOWN = 5


class ReportedLevel(GalleryLevel):
    reports: int
    reasons: list[str]


class HostedGallery(TypedDict):
    on: bool
    reported: list[ReportedLevel]
    hidden: list[GalleryLevel]
    older: int | None


def look(connection: Connection, _now: Now, skip: int = 0) -> HostedGallery:
    reported = gallery_store.most_reported(connection, LEVELS_SHOWN)
    hidden = gallery_store.newest_hidden(connection, LEVELS_SHOWN + 1, skip)
    return {
        "on": gallery_store.is_on(connection),
        "reported": [_reported_view(connection, *counted) for counted in reported],
        "hidden": [*map(level_view, hidden[:LEVELS_SHOWN])],
        "older": skip + LEVELS_SHOWN if len(hidden) > LEVELS_SHOWN else None,
    }


def switch(connection: Connection, now: Now, on: bool, by: str) -> None:
    check_is_host(players_store.by_id(connection, by))  # they were when the call set out
    if gallery_store.is_on(connection) != on:
        gallery_store.switch(connection, on, now.ms)
        store.log(connection, now.ms, "gallery_on" if on else "gallery_off", by, None)


def set_hidden(connection: Connection, now: Now, level_id: str, hidden: bool, by: str) -> None:
    entry = _subject(connection, now, level_id, by)
    state: State = "hidden" if hidden else "listed"
    if entry.state != state:
        gallery_store.set_state(connection, level_id, state)
        gallery_store.forget_reports(connection, level_id=level_id)
        action: store.Action = "hide_level" if hidden else "show_level"
        store.log(connection, now.ms, action, by, entry.player_id, title=entry.title)


def dismiss_reports(connection: Connection, now: Now, level_id: str, by: str) -> None:
    entry = _subject(connection, now, level_id, by)
    if gallery_store.forget_reports(connection, level_id=level_id):
        store.log(connection, now.ms, "keep_level", by, entry.player_id, title=entry.title)


def _subject(connection: Connection, now: Now, level_id: str, by: str) -> Entry:
    check_is_host(players_store.by_id(connection, by))
    entry = gallery.find(connection, now, level_id)
    if entry.state == "withdrawn":
        raise Refusal("not_found", gallery.NOT_THERE)
    return entry


def _reported_view(connection: Connection, entry: Entry, count: int) -> ReportedLevel:
    newest = gallery_store.reports(connection, REASONS_SHOWN, level_id=entry.id)
    reasons = [report.reason for report in newest if report.reason]
    return {**level_view(entry), "reports": count, "reasons": reasons}
