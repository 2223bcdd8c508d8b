"""The streak: played days in an unbroken chain. Days are the player's own calendar days."""

from bisect import bisect_right
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

DAY = timedelta(days=1)
LOOKS = (0, 7, 30, 50, 100, 200, 365)
"""The number of days from which the flame has each of its looks."""
RESTORE_DAYS = 7
DATE_LINE = timedelta(hours=12)


class Streak(NamedTuple):
    played: frozenset[date]
    bridged: frozenset[date]
    local_day: date

    @property
    def today(self) -> date:
        """Flying west turns the calendar back, but a day once reached stays reached."""
        return max(self.local_day, *self.played) if self.played else self.local_day

    @property
    def lit(self) -> bool:
        return self.today in self.played

    @property
    def days(self) -> int:
        today = self.today
        return self._played_back_from(today) or self._played_back_from(today - DAY)

    @property
    def longest(self) -> int:
        chain = self.played | self.bridged
        ends = (day for day in chain if day + DAY not in chain)
        return max((self._played_back_from(end) for end in ends), default=0)

    @property
    def look(self) -> int:
        return bisect_right(LOOKS, self.days) - 1

    @property
    def to_bridge(self) -> frozenset[date]:
        """The missed days that Get the streak back would bridge."""
        today = self.today
        window = days_between(today - (RESTORE_DAYS + 1) * DAY, today)
        # A change of zone can bridge a day that follows no played one, and so is no streak.
        earliest = next((day for day in window if self._played_back_from(day)), today)
        return frozenset(days_between(earliest, today)) - self.played - self.bridged

    def restored(self) -> "Streak":
        return self._replace(bridged=self.bridged | self.to_bridge)

    def _played_back_from(self, day: date) -> int:
        count = 0
        while day in self.played or day in self.bridged:
            count += day in self.played
            day -= DAY
        return count


def days_between(first: date, stop: date) -> list[date]:
    return [first + number * DAY for number in range((stop - first).days)]


def days_skipped(last_seen: datetime, now: datetime, old: tzinfo, new: tzinfo) -> set[date]:
    """The days that a change of zone took from a player, which are bridged for them."""
    before, after = now.astimezone(old), now.astimezone(new)
    skipped = set(days_between(before.date(), after.date()))
    # The flight was some time since the last visit, and across the date line it swallows a day.
    swallowed = last_seen.astimezone(old).date() + DAY
    gained = after.replace(tzinfo=None) - before.replace(tzinfo=None)
    if gained >= DATE_LINE and swallowed < after.date():
        skipped.add(swallowed)
    return skipped
