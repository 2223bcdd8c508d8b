"""Does a page of the gallery slow down as levels pile up?

    python -m benchmarks.gallery [--postgres]

Two galleries are filled, one ten times the other. Most levels have no likes, so that order is full
of ties, and few are large and Hard. The two are timed turn about, in the same run. The fastest
round counts, since other work on the machine can only add to a time.
"""

import tempfile
import time
from contextlib import ExitStack, closing
from random import Random

import typer

from tests.support.gallery import fresh_level
from tests.support.postgres import Postgres
from tests.support.site import Site
from wallwise.db.database import Database
from wallwise.features.gallery import actions, store, views
from wallwise.features.gallery.entry import Bookmark, Choice

SIZES = (5_000, 50_000)
MAKERS = 200
ROUNDS = 100
DEEP = Bookmark(0, 1_000, "")
"""A thousand levels from the end, or fewer."""
CHOICES = {
    "newest": Choice(),
    "newest, a deep page": Choice(after=DEEP),
    "most liked": Choice("liked"),
    "most liked, a deep page": Choice("liked", after=DEEP),
    "most liked, the first with none": Choice("liked", after=Bookmark(0, SIZES[1], "")),
    "large": Choice(size="large"),
    "Hard, most liked": Choice("liked", grade="hard"),
    "large and Hard": Choice(size="large", grade="hard"),
}


def main(postgres: bool = False) -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Postgres()) if postgres else None
        urls = [server.new_database() if server else f"sqlite:///{folder}/{n}.db" for n in SIZES]
        sites = [
            *map(_filled, (stack.enter_context(closing(Database(url))) for url in urls), SIZES)
        ]
        print(f"{'fastest ms':32}{SIZES[0]:>8,}{SIZES[1]:>8,}  ratio")
        for name, choice in CHOICES.items():
            rounds = [[_timed(site, choice) for site in sites] for _ in range(ROUNDS)]
            small, large = map(min, zip(*rounds, strict=True))
            print(f"{name:32}{small:8.2f}{large:8.2f}{large / small:7.2f}")


def _timed(site: Site, choice: Choice) -> float:
    with site.database.reading() as connection:
        began = time.perf_counter()
        page = views.page(connection, site.now(), choice, "viewer")
        took = time.perf_counter() - began
    assert len(page["levels"]) == views.PAGE_LENGTH
    return 1000 * took


def _filled(database: Database, levels: int) -> Site:
    """One level is really published, and its row is then copied with other keys and figures."""
    database.migrate()
    site, random = Site(database), Random(1)
    makers = site.guests(MAKERS)
    site(actions.publish, makers[0].id, fresh_level(), "first")
    with database.writing() as connection:
        first = connection.execute(store.gallery_levels.select()).one()._asdict()
        rows = [
            first
            | {"id": f"level{n}", "board": f"board{n}", "player_id": random.choice(makers).id}
            | {"at": n, "likes": int(random.paretovariate(2)) - 1}
            | {"size": random.choices(("small", "medium", "large"), (6, 3, 1))[0]}
            | {"grade": random.choices(("easy", "medium", "hard"), (6, 3, 1))[0]}
            for n in range(levels)
        ]
        connection.execute(store.gallery_levels.insert(), rows)
        if database.is_postgres:  # as autovacuum would have
            connection.exec_driver_sql("ANALYZE")
    return site


if __name__ == "__main__":
    typer.run(main)
