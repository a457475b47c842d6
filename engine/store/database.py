"""One database, SQLite or PostgreSQL, opened and brought up to date."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlalchemy import URL, Connection, Table, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from engine.errors import Refusal
from engine.store import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

MIGRATIONS = Path(__file__).parent / "migrations"
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_MIGRATION_LOCK = 0x407_5EA7
# No more are ever opened: one that is opened for a burst and then closed costs more than waiting does.
_POOL: dict[str, Any] = {"pool_size": 8, "max_overflow": 0, "hide_parameters": True}


def is_outage(error: BaseException) -> bool:
    """The store is away or full, so the same request may succeed later."""
    # asyncpg's own errors come through unwrapped while a connection is being made.
    is_from_store = isinstance(error, SQLAlchemyError | OSError) or type(error).__module__.startswith(
        "asyncpg"
    )
    return is_from_store and not isinstance(error, IntegrityError | DataError)


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def upsert(dialect: str, table: Table) -> "Insert":
    statement: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return statement


class _Connections:
    """A pool, with one connection kept at hand: taking one and giving it back costs as much as a query."""

    def __init__(self, url: URL, **options: Any) -> None:
        self.engine = create_async_engine(url, **_POOL, **options)
        self._spare: AsyncConnection | None = None
        self._is_closed = False

    @asynccontextmanager
    async def take(self) -> AsyncIterator[AsyncConnection]:
        spare, self._spare = self._spare, None
        connection = spare or await self.engine.connect()
        try:
            yield connection
            if not (self._spare or self._is_closed or connection.invalidated):
                self._spare = connection
        finally:
            if self._spare is not connection:
                await asyncio.shield(connection.close())

    async def close(self) -> None:
        spare, self._spare, self._is_closed = self._spare, None, True
        if spare:
            await spare.close()
        await self.engine.dispose()


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            given = make_url(url)
            self.url = given.set(drivername=_DRIVERS[given.get_backend_name()])
        except (ArgumentError, KeyError):
            raise Refusal("HOTSEAT_DATABASE_URL must start with postgresql:// or sqlite:///.") from None
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._readers = _Connections(self.url, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True)
        self._writers = _Connections(self.url)
        # SQLite has one writer at a time; queueing here is far cheaper than its busy-wait.
        self._turn: AbstractAsyncContextManager[Any] = asyncio.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self._readers.engine.sync_engine, "connect", sqlite.configure)
            event.listen(self._writers.engine.sync_engine, "connect", sqlite.configure)

    async def __aenter__(self) -> Self:
        try:
            await self._migrate()
        except BaseException as error:
            await self.__aexit__()
            if isinstance(error, DBAPIError) or is_outage(error):
                cause = getattr(error, "orig", error)
                raise Refusal(f"The database at {self.url.database} cannot be opened: {cause}") from error
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._readers.close()
        await self._writers.close()

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A connection outside any transaction."""
        return self._readers.take()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. Do no slow work inside it, and never open a second from within."""
        begin = sqlite.transaction if self.is_sqlite else AsyncConnection.begin
        async with self._turn, self._writers.take() as connection, begin(connection):
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """A connection that reads the database as of one moment, and holds up no writer."""
        async with self._readers.engine.connect() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN")
            else:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            try:
                yield connection
            finally:
                await connection.invalidate()  # so that no later reader finds it inside a transaction

    def upsert(self, table: Table) -> "Insert":
        """An INSERT with `on_conflict_do_nothing` and `_do_update`, which both dialects spell alike."""
        return upsert(self.url.get_backend_name(), table)

    async def _migrate(self) -> None:
        # Alembic takes a quarter of a second to import, so the file names say whether it is needed.
        known = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        async with self.read() as connection:
            current = await connection.run_sync(_revision)
        if current == known[-1]:
            return
        if current is not None and current not in known:
            raise Refusal("This database was written by a newer Hotseat. Upgrade Hotseat to open it.")
        async with self.write() as connection:
            if self.is_sqlite:
                await connection.begin()  # or Alembic would commit after each migration
            else:
                await connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            await connection.run_sync(_upgrade)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
