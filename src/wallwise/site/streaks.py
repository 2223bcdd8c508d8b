"""A player's streak, in their own time zone."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from wallwise.arena.streak import Streak, days_skipped
from wallwise.site.now import Now, day_of
from wallwise.store import Connection, players, streaks
from wallwise.store.players import Player

known_zones = cache(available_timezones)


def zone_of(player: Player, now: Now) -> ZoneInfo:
    return ZoneInfo(player.time_zone) if player.time_zone in known_zones() else now.site_zone


def streak_of(connection: Connection, now: Now, player: Player) -> Streak:
    return streaks.load(connection, player.id, day_of(now.ms, zone_of(player, now)))


def restore(connection: Connection, now: Now, player: Player) -> None:
    streaks.mark(connection, player.id, streak_of(connection, now, player).to_bridge, played=False)


def move_to_zone(connection: Connection, now: Now, player: Player, zone: str) -> None:
    last_seen, instant = (
        datetime.fromtimestamp(ms // 1000, UTC) for ms in (player.seen_at, now.ms)
    )
    skipped = days_skipped(last_seen, instant, zone_of(player, now), ZoneInfo(zone))
    streaks.mark(connection, player.id, skipped, played=False)
    players.update(connection, player.id, time_zone=zone)
