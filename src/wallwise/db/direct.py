"""A statement that is compiled once and handed straight to the driver.

SQLAlchemy's work around a short statement costs several times what the database's does.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Update, exc


class _Compiled(NamedTuple):
    text: str
    order: list[str] | None
    """Of the values, for a driver that takes them by position."""
    converters: dict[str, Callable[[Any], Any]]


class DirectUpdate:
    """It must be given the same names every time, and takes every value from them."""

    def __init__(self, update: Update) -> None:
        self._update = update
        self._by_dialect: dict[str, _Compiled] = {}

    def count_changed(self, connection: Connection, values: Mapping[str, object]) -> int:
        """Runs it, in a transaction that has begun."""
        dialect = connection.dialect
        if dialect.name not in self._by_dialect:
            self._by_dialect[dialect.name] = self._compile(dialect, list(values))
        text, order, converters = self._by_dialect[dialect.name]
        named = {**values, **{name: convert(values[name]) for name, convert in converters.items()}}
        driver: Any = connection.connection.dbapi_connection
        try:
            cursor = driver.execute(text, [named[name] for name in order] if order else named)
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, driver, None):
                connection.invalidate(error)
            raise exc.DBAPIError.instance(text, None, error, dialect.loaded_dbapi.Error) from error
        count: int = cursor.rowcount
        return count

    def _compile(self, dialect: Dialect, names: list[str]) -> _Compiled:
        columns = [name for name in names if name in self._update.table.c]
        compiled: Any = self._update.compile(dialect=dialect, column_keys=columns)
        converters = {
            name: convert
            for name in names
            if (convert := compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        }
        return _Compiled(compiled.string, compiled.positiontup, converters)
