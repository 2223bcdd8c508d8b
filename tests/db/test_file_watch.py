"""No write is acknowledged once the file is not the one that the site opened."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from wallwise.db import files, opening
from wallwise.db.errors import Unavailable
from wallwise.node import store as node_store


@pytest.fixture
def database(tmp_path):
    with opening.open_exclusively(f"sqlite:///{tmp_path / 'data' / 'wallwise.db'}") as database:
        database.watch_file()
        write(database, "first")
        yield database


@pytest.fixture
def other_file(tmp_path):
    with opening.open_exclusively(f"sqlite:///{tmp_path / 'other.db'}") as other:
        write(other, "other" * 10_000)
    return other.file


def write(database, name):
    with database.writing() as connection:
        node_store.start_run(connection, name, 0)


def query(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (lambda file, _: shutil.rmtree(file.parent), "deleted"),
        (lambda file, _: file.unlink(), "deleted"),
        (lambda file, _: files.log_of(file).unlink(), "deleted"),
        (lambda file, other: other.replace(file), "replaced"),
        (lambda file, other: shutil.copyfile(other, file), "overwritten"),
        (lambda file, _: os.truncate(file, 0), "cut short"),
        (lambda file, _: os.truncate(file, file.stat().st_size - 1), "cut short"),
    ],
)
def test_a_write_is_refused_once_the_file_is_lost(database, other_file, harm, word):
    harm(database.file, other_file)
    for name in ("second", "third"):
        with pytest.raises(Unavailable, match=word):
            write(database, name)


def test_a_write_during_which_the_file_is_lost_is_refused(database):
    with pytest.raises(Unavailable, match="deleted"), database.writing():
        database.file.unlink()


def test_a_reader_makes_no_new_file_in_place_of_a_lost_one(database):
    database.file.unlink()
    with pytest.raises(Unavailable), database.reading(), database.reading():
        pass
    assert not database.file.exists()


def test_writes_go_on_once_the_folder_is_moved_back(database, tmp_path):
    moved = database.file.parent.rename(tmp_path / "moved")
    with pytest.raises(Unavailable):
        write(database, "refused")
    moved.rename(database.file.parent)
    write(database, "second")
    assert query(database.file, "SELECT id FROM nodes ORDER BY id") == [("first",), ("second",)]


def test_a_swapped_file_and_its_successor_are_both_whole_after_a_stop(
    database, other_file, tmp_path
):
    moved = database.file.rename(tmp_path / "moved.db")
    other_file.rename(database.file)
    database.close()
    assert query(moved, "SELECT id FROM nodes") == [("first",)]
    assert query(database.file, "SELECT id FROM nodes") == [("other" * 10_000,)]


def test_a_checkpoint_or_a_vacuum_by_another_program_is_no_loss(database):
    write(database, "long" * 100_000)
    sizes = []
    for step in ("SELECT 1", "DELETE FROM nodes", "VACUUM"):
        query(database.file, step)
        query(database.file, "PRAGMA wal_checkpoint(TRUNCATE)")
        write(database, step)
        sizes.append(database.file.stat().st_size)
    assert sizes[-1] <= sizes[0] - 400_000
