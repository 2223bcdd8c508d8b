from contextlib import closing

import pytest

from tests.support.command import fails, succeeds
from tests.support.site import Site
from wallwise.db import copying as copying
from wallwise.db.database import Database
from wallwise.db.schema import metadata
from wallwise.features.host import backups
from wallwise.node.now import wall_clock


def contents(url):
    with closing(Database(url)) as database, database.reading() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(table.select())))
            for table in metadata.sorted_tables
        }


@pytest.fixture
def site(site):
    site.set_time("2020-03-01 12:00Z")  # so that its heartbeats are long past
    return site


def test_a_backup_is_of_one_instant_and_restores_with_nobody_flagged(
    site, database_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(copying, "ROWS_PER_CHUNK", 3)
    site.beat("a")
    site.win(*site.guests(2))
    game = site.play(site.start(site.guests(2)), moves=2)
    site.sit(game, 1)
    before, file = contents(database_url), tmp_path / "backup.db"
    backups.back_up(database_url, file, lambda *_: site.win(*site.guests(2), moves=0))
    assert contents(database_url) != before
    assert file.stat().st_mode & 0o077 == 0

    assert "has data" in fails("db", "restore", file, "--database", database_url)
    succeeds("db", "restore", file, "--database", database_url, "--replace")
    assert contents(database_url) == before
    site.ms += 3600_000
    site.wait(5, nodes=["b"])
    assert site.play(game).game.record.ply == 3


def test_a_running_site_is_backed_up_but_never_overwritten(server, postgres, tmp_path):
    file, url = tmp_path / "backup.db", postgres.new_database()
    succeeds("db", "backup", file, "--data", server.folder)
    assert "exists already" in fails("db", "backup", file, "--data", server.folder)
    assert "is running" in fails("db", "restore", file, "--data", server.folder, "--replace")
    assert "is running" in fails("db", "copy", url, "--data", server.folder)
    with closing(Database(url)) as database:
        database.migrate()
        site = Site(database)
        site.ms = wall_clock() + 60_000
        site.beat("a")
    assert "is running" in fails("db", "restore", file, "--database", url, "--replace")


def test_copy_moves_every_row_and_refuses_a_target_with_data(site, database_url, postgres):
    site.win(*site.guests(2))
    target = postgres.new_database()
    succeeds("db", "copy", target, "--database", database_url)
    assert contents(target) == contents(database_url)
    assert "has data" in fails("db", "copy", target, "--database", database_url)


@pytest.mark.parametrize("content", [b"", b"a shopping list" * 100])
def test_what_is_not_a_backup_touches_nothing(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    assert "not a" in fails("db", "restore", tmp_path / "file", "--data", tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_named_folder_beats_the_environment_and_is_not_made(tmp_path, monkeypatch, server):
    monkeypatch.setenv("WALLWISE_DATABASE", server.database_url)
    assert "no site at" in fails("db", "backup", tmp_path / "file", "--data", tmp_path / "typo")
    assert not list(tmp_path.iterdir())
