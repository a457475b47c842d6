"""How a SQLite connection is set up."""

import sqlite3
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection

_PRAGMAS = ("busy_timeout=30000", "journal_mode=WAL", "synchronous=NORMAL", "secure_delete=ON")


def configure(connection: Any, _: object) -> None:
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
    _spare_the_thread(connection.driver_connection)


def begin_immediate(connection: Connection) -> None:
    # A plain BEGIN that later writes fails at once with "database is locked" if another process wrote first.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _spare_the_thread(driver: Any) -> None:
    """aiosqlite takes four trips to its thread for each statement, and they cost more than the statement.

    Only what can wait for a lock or a sync still goes there: a query, and a transaction's start and end.
    """
    in_thread, is_thread_idle = driver._execute, True

    async def execute(call: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        nonlocal is_thread_idle
        if is_thread_idle and not _may_wait(call, driver.in_transaction):
            return call(*arguments, **named)
        is_thread_idle = False  # and it stays so if we are cancelled, since the thread goes on
        result = await in_thread(call, *arguments, **named)
        is_thread_idle = True
        return result

    driver._execute = execute


def _may_wait(call: Callable[..., Any], in_transaction: bool) -> bool:
    name = getattr(call, "__name__", "")
    if isinstance(getattr(call, "__self__", None), sqlite3.Cursor):
        return name.startswith("execute") and not in_transaction
    return in_transaction if name in ("commit", "rollback") else name != "cursor"
