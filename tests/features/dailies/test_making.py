import asyncio
from datetime import date
from types import SimpleNamespace

from wallwise.features.dailies import making
from wallwise.lights.daily import daily_level


def test_tomorrows_daily_is_made_once_before_midnight_and_needs_no_search(site, monkeypatch):
    monkeypatch.setattr(making, "_made_ahead", {})
    made = []

    async def run(_asker, _lane, job):
        made.append(job())
        return made[-1]

    node = SimpleNamespace(now=site.now, searches=SimpleNamespace(run=run))
    for time, searches in ("23:49", 0), ("23:51", 1), ("23:52", 1):
        site.set_time(f"2027-01-03 {time}Z")
        asyncio.run(making.make_ahead(node))
        assert len(made) == searches
    monday = date(2027, 1, 4)
    assert asyncio.run(making.level_of(monday, request=None)) == daily_level(monday)
