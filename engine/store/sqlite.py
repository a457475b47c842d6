"""How a SQLite connection is set up, and how its transactions begin and end."""

import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

_PATIENT = ("busy_timeout=30000", "wal_autocheckpoint=8000")
_IMPATIENT = ("busy_timeout=0", "wal_autocheckpoint=0")
_PRAGMAS = (*_PATIENT, "journal_mode=WAL", "synchronous=NORMAL", "secure_delete=ON", *_IMPATIENT)
_QUICK_QUERY_STEPS = 30_000  # about a millisecond
_CHECKPOINT_CHANCE_SECONDS = 1.0


def configure(connection: Any, _: object) -> None:
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
    connection.driver_connection._execute = _Shortcut(connection.driver_connection)


@contextmanager
def driver_of(connection: AsyncConnection) -> Iterator[Any]:
    """aiosqlite's own connection, whose errors are raised as SQLAlchemy would raise them."""
    try:
        yield connection.sync_connection.connection.driver_connection  # type: ignore[union-attr]
    except sqlite3.Error as error:
        raise DBAPIError.instance(None, None, error, sqlite3.Error) from error


@asynccontextmanager
async def transaction(connection: AsyncConnection) -> AsyncIterator[None]:
    """After a failure, close the connection: that rolls it back."""
    with driver_of(connection) as driver:
        # After a plain BEGIN, a write fails at once with "database is locked" if another process wrote first.
        await driver.execute("BEGIN IMMEDIATE")
        yield
        await driver.commit()
    if connection.in_transaction():  # SQLAlchemy thinks so too, if a statement went through it
        await connection.commit()


class _Shortcut:
    """aiosqlite takes four trips to its thread for each statement, and they cost more than the statement.

    So a call is first tried on the spot. It goes to the thread if it would wait for a lock, search at
    length, or sync the disk, which in this journal mode only a checkpoint does.
    """

    def __init__(self, driver: Any) -> None:
        self._in_thread = driver._execute
        self._raw: sqlite3.Connection = driver._conn
        self._is_thread_idle = True
        self._checkpoint_due = 0.0

    async def __call__(self, function: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        call = partial(function, *arguments, **named)
        if function == self._raw.close:
            return await self._in_thread(call)
        if self._is_thread_idle:
            if self._cannot_wait(function):
                return call()
            statement = arguments[0] if function.__name__ == "execute" else ""
            if statement.startswith(("SELECT", "BEGIN")) and (cursor := self._if_quick(call, statement)):
                return cursor
        self._is_thread_idle = False  # and it stays so if we are cancelled, since the thread goes on
        result = await self._in_thread(self._patiently, call)
        self._is_thread_idle = True
        return result

    def _cannot_wait(self, function: Callable[..., Any]) -> bool:
        if function.__name__.startswith("execute"):
            return self._raw.in_transaction
        if isinstance(getattr(function, "__self__", None), sqlite3.Cursor):
            return True
        if function == self._raw.commit and time.monotonic() > self._checkpoint_due:
            self._checkpoint_due = time.monotonic() + _CHECKPOINT_CHANCE_SECONDS
            return False
        return function in (self._raw.cursor, self._raw.commit, self._raw.rollback)

    def _if_quick(self, execute: Callable[[], sqlite3.Cursor], statement: str) -> sqlite3.Cursor | None:
        # Steps add up over a statement's runs, and a BEGIN that is interrupted may have taken effect.
        if statement.startswith("SELECT"):
            self._raw.set_progress_handler(lambda: True, _QUICK_QUERY_STEPS)
        try:
            return execute()
        except sqlite3.OperationalError:  # locked or interrupted; any other fault recurs in the thread
            return None
        finally:
            self._raw.set_progress_handler(None, 0)

    def _patiently(self, call: Callable[[], Any]) -> Any:
        self._set(_PATIENT)
        try:
            return call()
        finally:
            self._set(_IMPATIENT)

    def _set(self, pragmas: tuple[str, ...]) -> None:
        for pragma in pragmas:
            self._raw.execute(f"PRAGMA {pragma}").close()
