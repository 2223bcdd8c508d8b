"""Players, the site and the log as a host sees them, and a player's own part of the log."""

from importlib.metadata import version

from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.events.views import EventBrief, brief_view
from wallwise.features.games.views import Named, named_view
from wallwise.features.host import store
from wallwise.features.host.overview import Overview
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.names import DELETED_PLAYER
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame
from wallwise.play.seat import Millis
from wallwise.web.languages import say

RELEASE = version("wallwise")
ABOUT_NOBODY = ("gallery_off", "gallery_on")


class NameView(TypedDict):
    name: str


class ManagedPlayer(TypedDict):
    id: str
    name: str
    guest: bool
    bot: bool
    host: bool
    banned: bool
    name_locked: bool
    event_names: list[str]
    points: int
    created_at: Millis
    seen_at: Millis


class FoundView(TypedDict):
    players: list[ManagedPlayer]
    more: bool


class LinkView(TypedDict):
    path: str
    expires_ms: Millis


class LogEntry(TypedDict):
    number: int
    at: Millis
    action: store.Action
    by: Named | None
    player: Named | None
    old_name: str | None
    new_name: str | None
    title: str | None


class LogView(TypedDict):
    entries: list[LogEntry]


class Health(TypedDict):
    ready: bool
    release: str
    database: str
    nodes: int
    up_since: Millis | None
    players: int
    online: int
    live_games: int


class RunningGame(TypedDict):
    id: str
    mode: str
    players: list[Named]


class OverviewView(TypedDict):
    health: Health
    games: list[RunningGame]
    events: list[EventBrief]


class HostFields(TypedDict):
    host: bool
    name_locked: bool


def describe(_connection: Connection, _now: Now, player: Player) -> HostFields:
    return {"host": player.host, "name_locked": player.name_locked}


def player_view(player: Player, event_names: list[str]) -> ManagedPlayer:
    return {
        "id": player.id,
        "name": player.name,
        "guest": player.password_hash is None,
        "bot": player.bot,
        "host": player.host,
        "banned": player.banned,
        "name_locked": player.name_locked,
        "event_names": event_names,
        "points": player.points,
        "created_at": player.created_at,
        "seen_at": player.seen_at,
    }


def overview_view(overview: Overview, node: Node, viewer_id: str) -> OverviewView:
    return {
        "health": {
            "ready": node.writer.healthy,
            "release": RELEASE,
            "database": "PostgreSQL" if node.database.is_postgres else "SQLite",
            "nodes": len(overview.running_nodes),
            "up_since": min((run.since for run in overview.running_nodes), default=None),
            "players": overview.players,
            "online": overview.online,
            "live_games": overview.live_games,
        },
        "games": [_game_view(saved) for saved in overview.games],
        "events": [brief_view(*counted, viewer_id) for counted in overview.events],
    }


def _game_view(saved: SavedGame) -> RunningGame:
    players = [named_view(saved, seat) for seat in range(len(saved.occupants))]
    return {"id": saved.id, "mode": saved.game.record.start.mode.name, "players": players}


def _named(player_id: str | None, name: str | None) -> Named:
    return {"id": player_id, "name": name or say(DELETED_PLAYER)}


def log_view(entries: list[store.Entry]) -> LogView:
    return {"entries": [_entry_view(entry) for entry in entries]}


def _entry_view(entry: store.Entry) -> LogEntry:
    return {
        "number": entry.number,
        "at": entry.at,
        "action": entry.action,
        "by": None if entry.by_command else _named(entry.host_id, entry.host_name),
        "player": None
        if entry.action in ABOUT_NOBODY
        else _named(entry.player_id, entry.player_name),
        "old_name": entry.old_name,
        "new_name": entry.new_name,
        "title": entry.title,
    }


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    """It names nobody else: neither the host who acted, nor whom a host acted on."""
    entries = store.entries_naming(connection, player.id)
    link = store.find_link(connection, player_id=player.id)
    return {
        "done_by_hosts": [
            {"at": one.at, "action": one.action, "old_name": one.old_name, "new_name": one.new_name}
            | ({"title": one.title} if one.title else {})
            for one in entries
            if one.player_id == player.id
        ],
        "done_as_host": [
            {"at": one.at, "action": one.action} for one in entries if one.host_id == player.id
        ],
        "password_link_expires_at": link.expires_at if link else None,
    }
