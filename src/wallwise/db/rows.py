"""Two statements that many stores need, for any table with a primary key."""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import ColumnElement, Connection, Insert, Table, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite


def put_rows(connection: Connection, table: Table, *rows: Mapping[str, object]) -> None:
    """Each takes the place of the whole row with its key, if there is one."""
    connection.execute(_upsert(table, connection.dialect.name), rows)


def delete_some(
    connection: Connection, table: Table, condition: ColumnElement[bool], most: int
) -> int:
    """Gives how many it deleted."""
    some = select(*table.primary_key).where(condition).limit(most)
    return connection.execute(table.delete().where(tuple_(*table.primary_key).in_(some))).rowcount


@cache
def _upsert(table: Table, dialect: str) -> Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    others = {one.name: insert.excluded[one.name] for one in table.c if not one.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=others)
