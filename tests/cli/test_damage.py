"""A file that is not whole is named as such, and no command builds on it."""

import gzip
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import fails, succeeds
from wallwise.db import opening
from wallwise.node import logs as logs

FIRST_RELEASE = gzip.decompress((Path(__file__).parents[1] / "fixtures/0.1.0.db.gz").read_bytes())
PAGE = 4096


def query(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def names(file):
    return sorted(query(file, "SELECT name FROM players"))


def cut(file, count):
    os.truncate(file, file.stat().st_size - count)


def blank_a_table(file):
    [[page]] = query(file, "SELECT rootpage FROM sqlite_master WHERE name = 'tokens'")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * PAGE)
        stream.write(bytes(PAGE))


HARMS = {
    "emptied": lambda file: os.truncate(file, 0),
    "one byte left": lambda file: os.truncate(file, 1),
    "last byte lost": lambda file: cut(file, 1),
    "half a page lost": lambda file: cut(file, PAGE // 2),
    "last page lost": lambda file: cut(file, PAGE),
    "overwritten": lambda file: file.write_bytes(b"a shopping list." * PAGE),
    "a page blanked": blank_a_table,
}


@pytest.fixture
def old(tmp_path):
    """A stopped site of the first release. That release's backups were such files too."""
    file = tmp_path / "old" / "wallwise.db"
    file.parent.mkdir()
    file.write_bytes(FIRST_RELEASE)
    query(file, "PRAGMA journal_mode=WAL")
    return file


@pytest.fixture
def backup(old, tmp_path):
    succeeds("db", "backup", tmp_path / "monday.db", "--data", old.parent)
    return tmp_path / "monday.db"


@pytest.mark.parametrize("harm", list(HARMS)[:-1])
def test_a_damaged_site_is_not_served(old, harm, monkeypatch):
    monkeypatch.setattr(logs, "start", lambda level: None)
    HARMS[harm](old)
    size = old.stat().st_size
    assert f"{old} is damaged" in fails("serve", "--data", old.parent, "--port", 0)
    assert old.stat().st_size == size


def test_a_log_that_has_lost_its_file_is_not_erased(old, backup):
    before = old.read_bytes()
    old.rename(log := Path(f"{old}-wal"))
    assert "is missing" in fails("db", "restore", backup, "--data", old.parent)
    assert log.read_bytes() == before


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_site_is_not_backed_up_but_is_replaced_and_kept(old, backup, harm, tmp_path):
    HARMS[harm](old)
    assert f"{old} is damaged" in fails("db", "backup", tmp_path / "bad.db", "--data", old.parent)
    assert not (tmp_path / "bad.db").exists()
    line = fails("db", "restore", backup, "--data", old.parent)
    assert f"{old} is damaged" in line
    assert "--replace" in line

    size = old.stat().st_size
    said = succeeds("db", "restore", backup, "--data", old.parent, "--replace")
    [kept] = old.parent.glob("*.replaced-*")
    assert str(kept) in said
    assert (kept / old.name).stat().st_size >= size
    assert names(old) == names(backup)
    succeeds("admin", "unban", "Rude", "--data", old.parent)


@pytest.mark.parametrize(
    "change", ["UPDATE alembic_version SET version_num = '9999'", "DROP TABLE tokens"]
)
def test_a_newer_site_or_one_without_a_table_can_be_replaced(old, backup, change):
    with opening.open_exclusively(f"sqlite:///{old}"):
        pass
    query(old, change)
    assert "--replace" in fails("db", "restore", backup, "--data", old.parent)
    succeeds("db", "restore", backup, "--data", old.parent, "--replace")
    assert query(old, "SELECT * FROM tokens") == query(backup, "SELECT * FROM tokens")


@pytest.mark.parametrize("lost", [1, 20, 512, 3000, PAGE, 10 * PAGE])
def test_a_backup_that_lacks_its_end_is_refused(old, backup, lost, tmp_path):
    for file in (backup, old):
        cut(file, lost)
        line = fails("db", "restore", file, "--data", tmp_path / "site")
        assert f"the backup {file} is damaged" in line
    assert not (tmp_path / "site").exists()


def test_a_backup_with_one_letter_changed_is_refused(backup, tmp_path):
    backup.write_bytes(backup.read_bytes().replace(b"Europe/Paris", b"Europe/Parma"))
    assert "changed" in fails("db", "restore", backup, "--data", tmp_path / "site")
    query(backup, "PRAGMA application_id = 0")  # as the manual tells a host who meant it
    succeeds("db", "restore", backup, "--data", tmp_path / "site")


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET state = '{'",
        "UPDATE dailies SET day = 'Monday'",
        "UPDATE players SET time_zone = CAST(x'ff' AS TEXT)",
        "UPDATE tokens SET player_id = 'nobody'",
    ],
)
def test_a_backup_with_a_senseless_value_replaces_nothing(old, backup, change, database_url):
    succeeds("db", "restore", backup, "--database", database_url)
    query(old, change)
    line = fails("db", "restore", old, "--database", database_url, "--replace")
    assert f"the backup {old} is damaged" in line
    succeeds("admin", "unban", "Rude", "--database", database_url)


def test_a_backup_of_the_first_release_restores(old, database_url):
    succeeds("db", "restore", old, "--database", database_url)
    assert "Unbanned Rude" in succeeds("admin", "unban", "Rude", "--database", database_url)


def test_a_site_of_the_first_release_is_backed_up_as_it_is(old, tmp_path):
    before, backup = old.read_bytes(), tmp_path / "monday.db"
    succeeds("db", "backup", backup, "--data", old.parent)
    assert old.read_bytes() == before
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    assert query(backup, tables) == query(old, tables)
    for [table] in query(old, tables):
        rows = f"SELECT * FROM {table}"
        assert set(query(backup, rows)) == set(query(old, rows))


def test_a_backup_that_was_served_as_a_site_still_restores(backup, tmp_path):
    with opening.open_exclusively(f"sqlite:///{backup}"):
        pass
    succeeds("admin", "rename", "Rude", "Kind", "--database", f"sqlite:///{backup}")
    succeeds("db", "restore", backup, "--data", tmp_path / "site")
    assert ("Kind",) in names(tmp_path / "site" / "wallwise.db")
