"""Backing up a live database, and moving one between SQLite and PostgreSQL."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.errors import Refusal
from engine.store.database import Database, sqlite_url

_ROWS_AT_ONCE = 2000


async def back_up(database: Database, file: Path) -> None:
    """Always to a SQLite file, which appears whole or not at all."""
    if await asyncio.to_thread(file.exists):
        raise Refusal(f"{file} already exists. Choose a new name, so that no backup is overwritten.")
    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            partial = Path(folder) / "partial.db"
            if database.is_sqlite:
                async with database.read() as connection:
                    await connection.execute(text("VACUUM INTO :file"), {"file": str(partial)})
            else:
                async with Database(sqlite_url(partial)) as target:
                    await copy(database, target)
            partial.chmod(0o600)
            partial.replace(file)
    except OSError as error:
        raise Refusal(f"{file} cannot be written: {error.strerror}.") from error


async def copy(source: Database, target: Database) -> int:
    """Every row, as of one moment, into an empty database: all or nothing. Returns how many."""
    copied = 0
    async with source.snapshot() as reader, target.write() as writer:
        ours, theirs = await _tables(reader), await _tables(writer)
        for table in theirs.sorted_tables:
            if await writer.scalar(select(func.count()).select_from(table)):
                raise Refusal("The target database already holds data, so nothing was copied.")
        for table in theirs.sorted_tables:
            rows = await reader.stream(select(ours.tables[table.name]))
            async for batch in rows.mappings().partitions(_ROWS_AT_ONCE):
                await writer.execute(insert(table), [dict(row) for row in batch])
                copied += len(batch)
            if not target.is_sqlite and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                await writer.execute(select(func.setval(sequence, func.max(serial))))
    return copied


async def _tables(connection: AsyncConnection) -> MetaData:
    found = MetaData()
    await connection.run_sync(
        lambda sync: found.reflect(sync, only=lambda name, _: name != "alembic_version")
    )
    return found
