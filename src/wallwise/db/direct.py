"""A statement that is compiled once and handed straight to the driver.

SQLAlchemy's work around a short statement costs several times what the database's does. This is
for those that every move or every game runs. It knows no `IN` with a list, and no Python defaults.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Select, UpdateBase, exc

Converter = Callable[[Any], Any]
Values = Mapping[str, object]


class _Compiled(NamedTuple):
    text: str
    order: list[str] | None
    """Of the values, for a driver that takes them by position."""
    constants: Values
    to_driver: list[tuple[str, Converter]]
    from_driver: list[tuple[int, Converter]]


class Direct:
    def __init__(self, statement: Select[*tuple[Any, ...]] | UpdateBase) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def run(self, connection: Connection, values: Values) -> int:
        """Gives the number of rows that it changed."""
        return self._execute(connection, values)[0]

    def rows(self, connection: Connection, values: Values) -> list[Sequence[Any]]:
        return self._execute(connection, values)[1]

    def first(self, connection: Connection, values: Values) -> Sequence[Any] | None:
        return next(iter(self.rows(connection, values)), None)

    def _execute(self, connection: Connection, values: Values) -> tuple[int, list[Any]]:
        dialect = connection.dialect
        if (key := (dialect.name, *values)) not in self._compiled:
            self._compiled[key] = self._compile(dialect, list(values))
        text, order, constants, to_driver, from_driver = self._compiled[key]
        named = {**constants, **values}
        for name, convert in to_driver:
            named[name] = convert(named[name])
        driver: Any = connection.connection.dbapi_connection
        try:
            cursor = driver.execute(text, [named[name] for name in order] if order else named)
            rows = cursor.fetchall() if cursor.description else []
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, driver, None):
                connection.invalidate(error)
            raise exc.DBAPIError.instance(text, None, error, dialect.loaded_dbapi.Error) from error
        if from_driver:
            rows = [list(row) for row in rows]
            for row in rows:
                for place, convert in from_driver:
                    row[place] = convert(row[place])
        return cursor.rowcount, rows

    def _compile(self, dialect: Dialect, names: list[str]) -> _Compiled:
        compiled: Any = self._statement.compile(dialect=dialect, column_keys=names)
        assert not compiled.post_compile_params, "a list is given for IN"
        assert not compiled.prefetch, "a column has a Python default"
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        writers = [
            (n, b.type.dialect_impl(dialect).bind_processor(dialect)) for n, b in binds.items()
        ]
        readers = [
            column.type.dialect_impl(dialect).result_processor(dialect, None)
            for column in self._statement.exported_columns
        ]
        return _Compiled(
            compiled.string,
            compiled.positiontup,
            {name: bind.value for name, bind in binds.items() if not bind.required},
            [(name, convert) for name, convert in writers if convert],
            [(place, convert) for place, convert in enumerate(readers) if convert],
        )
