"""Whatever names a player is in their export, and goes when they do."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from sqlalchemy import Column, MetaData, Table, Text, event
from sqlalchemy.sql.util import find_tables

from wallwise.app import FEATURES
from wallwise.db.schema import metadata
from wallwise.features.players import actions as accounts
from wallwise.features.players.views import whole_export

LASTS_AS_LONG_AS_A_CONNECTION = {"sockets"}


@contextmanager
def tables_touched(connection):
    touched = set()

    def note(_connection, statement, *_):
        touched.update(table.name for table in find_tables(statement, include_crud=True))

    event.listen(connection, "before_execute", note)
    yield touched
    event.remove(connection, "before_execute", note)


def names_a_player(column):
    return "player" in column.name or column.references(metadata.tables["players"].c.id)


def unaccounted(site, tables, features=FEATURES):
    """The tables that no export reads, and those that neither a hook nor their key erases."""
    player = site.guest()
    with site.database.writing() as connection:
        now = site.now()._replace(features=features)
        with tables_touched(connection) as read:
            whole_export(connection, now, player.id)
        with tables_touched(connection) as erased:
            accounts.delete(connection, now, player.id)
    columns = [
        column
        for table in tables
        for column in table.c
        if names_a_player(column) and table.name not in LASTS_AS_LONG_AS_A_CONNECTION
    ]
    kept = (column for column in columns if not any(key.ondelete for key in column.foreign_keys))
    return {one.table.name for one in columns} - read, {one.table.name for one in kept} - erased


def test_every_table_that_names_a_player_is_exported_and_erased(site):
    assert unaccounted(site, metadata.sorted_tables) == (set(), set())


def test_a_table_that_no_feature_accounts_for_is_found(site):
    notes = Table("notes", MetaData(), Column("player_id", Text))
    assert unaccounted(site, [notes]) == ({"notes"}, {"notes"})


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_feature_that_stops_exporting_is_found(site):
    silent = [replace(f, export=lambda *_: {}) if f.name == "ladder" else f for f in FEATURES]
    assert unaccounted(site, metadata.sorted_tables, silent)[0] == {"ledger", "tallies"}
