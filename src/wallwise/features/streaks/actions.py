"""A player's streak, in their own time zone."""

from collections.abc import Collection
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from wallwise.db import Connection
from wallwise.features.games import actions as games
from wallwise.features.players import store as players_store
from wallwise.features.players.presence import known_zones
from wallwise.features.streaks import store
from wallwise.node.now import Now, day_of
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame
from wallwise.play.streak import Streak, days_skipped


def zone_of(player: Player, now: Now) -> ZoneInfo:
    return ZoneInfo(player.time_zone) if player.time_zone in known_zones() else now.site_zone


def streak_of(connection: Connection, now: Now, player: Player) -> Streak:
    return store.load(connection, player.id, day_of(now.ms, zone_of(player, now)))


def restore(connection: Connection, now: Now, player: Player) -> None:
    store.mark(connection, player.id, streak_of(connection, now, player).to_bridge, played=False)


def move_to_zone(connection: Connection, now: Now, player: Player, zone: str) -> None:
    last_seen, instant = (
        datetime.fromtimestamp(ms // 1000, UTC) for ms in (player.seen_at, now.ms)
    )
    skipped = days_skipped(last_seen, instant, zone_of(player, now), ZoneInfo(zone))
    store.mark(connection, player.id, skipped, played=False)


def feed(connection: Connection, now: Now, saved: SavedGame) -> None:
    """A finished live game against a person marks the days of those who moved in it."""
    people, result = _people(saved), saved.game.result
    if not (result and saved.terms.pace == "live" and len(people) > 1):
        return
    for seat, player in games.lock_players(connection, saved).items():
        if seat in people and saved.game.seats[seat].moved:
            zone = zone_of(player, now)
            days = {day_of(saved.started_at, zone), day_of(result.at, zone)}
            store.mark(connection, player.id, days, played=True)


def feed_by_the_day(connection: Connection, now: Now, saved: SavedGame, seat: int) -> None:
    if len(_people(saved)) > 1:
        mover = games.lock_players(connection, saved)[seat]
        store.mark(connection, mover.id, [day_of(now.ms, zone_of(mover, now))], played=True)


def _people(saved: SavedGame) -> set[int]:
    return {seat for seat, one in enumerate(saved.occupants) if not (one.bot or one.ai_skill)}


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.streak_days, player_ids)
