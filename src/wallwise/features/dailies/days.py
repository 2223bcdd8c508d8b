"""What the dailies of both games share: which days have one, their streak and their calendar."""

from calendar import Calendar
from collections.abc import Iterable
from datetime import date, datetime, time
from typing import Literal, NamedTuple

from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.seat import Millis
from wallwise.play.streak import DAY, Streak
from wallwise.web.languages import current_language
from wallwise.web.template_words import local_date
from wallwise.words import tr

FIRST_DAY = date(2026, 1, 1)


class Month(NamedTuple):
    first: date
    weeks: list[list[date]]
    earlier: date | None
    later: date | None
    today: date


def check_is_out(now: Now, day: date) -> None:
    if day > now.site_day:
        raise Refusal("not_found", tr("That daily is not out yet."))
    if day < FIRST_DAY:
        raise Refusal("not_found", tr("The first daily is that of {day}.", day=FIRST_DAY))


def time_until_next(now: Now) -> Millis:
    midnight = datetime.combine(now.site_day + DAY, time(), now.site_zone)
    return round(midnight.timestamp() * 1000) - now.ms


def streak(fed_on: Iterable[date], today: date) -> Streak:
    return Streak(frozenset(fed_on), frozenset(), today)


def month_shown(now: Now, text: str) -> Month:
    """The month with dailies that is nearest to the one asked for. By default, the present one."""
    today = now.site_day
    first = max(FIRST_DAY, min(_read_month(text) if text else today, today)).replace(day=1)
    earlier, later = first - DAY, (first + 31 * DAY).replace(day=1)
    calendar = Calendar(current_language().locale.first_week_day)
    return Month(
        first,
        calendar.monthdatescalendar(first.year, first.month),
        earlier if earlier >= FIRST_DAY else None,
        later if later <= today else None,
        today,
    )


def written(day: date) -> str:
    """English that names no region puts the day first, as the site's own spelling is British."""
    return f"{day.day} {day:%b %Y}" if current_language().tag == "en" else local_date(day)


def link_end(text: str) -> str:
    """Chat apps leave the sentence's punctuation after a link."""
    return text.strip().rstrip(".,;:!?)]'\"").lower()


def read_day(text: str) -> date | Literal["today"]:
    text = link_end(text)
    try:
        return "today" if text == "today" else date.fromisoformat(text)
    except ValueError:
        problem = tr("There is no such day. A daily’s link ends in a date, such as 2026-01-31.")
        raise Refusal("not_found", problem) from None


def _read_month(text: str) -> date:
    try:
        return date.fromisoformat(f"{text}-01")
    except ValueError:
        problem = tr("There is no such month. Write it as year and month, such as 2026-01.")
        raise Refusal("invalid", problem) from None
