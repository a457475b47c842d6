"""The statements that every turn runs.

On SQLite, SQLAlchemy's way from a statement to the driver costs several times what the statement does. So
these are compiled once and handed straight to aiosqlite, on the same connection and in its transaction.
"""

from collections import namedtuple
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Delete, Dialect, Insert, Select, Update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.sqlite import driver_of

Values = Mapping[str, Any]


class Prepared:
    """Its columns and parameters must need no conversion, and it can hold no IN over a list."""

    def __init__(self, statement: Select[Any] | Insert | Update | Delete) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], Any] = {}

    async def rows(self, connection: AsyncConnection, values: Values) -> Sequence[Any]:
        if connection.dialect.name != "sqlite":
            return (await connection.execute(self._statement, values)).all()
        cursor, found = await self._on_sqlite(connection, values)
        return list(map(_row_type(cursor.description)._make, found))

    async def run(self, connection: AsyncConnection, *each: Values) -> int:
        """Once for each. Given just one, it returns how many rows were changed."""
        if connection.dialect.name != "sqlite" and each:
            return (await connection.execute(self._statement, list(each))).rowcount
        return sum([(await self._on_sqlite(connection, values))[0].rowcount for values in each])

    async def _on_sqlite(self, connection: AsyncConnection, values: Values) -> tuple[Any, list[Any]]:
        compiled = self._compile(connection.dialect, tuple(values))
        given = compiled.construct_params(values)
        with driver_of(connection) as driver:
            cursor = await driver.execute(compiled.string, [given[name] for name in compiled.positiontup])
            return cursor, await cursor.fetchall() if cursor.description else []

    def _compile(self, dialect: Dialect, names: tuple[str, ...]) -> Any:
        if names not in self._compiled:
            self._compiled[names] = self._statement.compile(dialect=dialect, column_keys=list(names))
        return self._compiled[names]


@cache
def _row_type(description: tuple[tuple[Any, ...], ...]) -> Any:
    return namedtuple("Row", [column[0] for column in description])
