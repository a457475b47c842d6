"""What an interview has received and not yet acted on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import bindparam, exists, false, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.interview.events import Admitted, JobDone
from engine.interview.inputs import Control, Message
from engine.store.database import Database, upsert
from engine.store.prepared import Prepared
from engine.store.tables import inbox, interviews

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

READ_UNTIL = "read until"
Input = Message | Control | JobDone | Admitted
_WAITING = Prepared(
    select(inbox.c.id, inbox.c.data, inbox.c.received_at, inbox.c.typing_at)
    .where(inbox.c.done == false(), inbox.c.interview == bindparam("interview"))
    .order_by(inbox.c.id)
)
_FINISH = Prepared(update(inbox).where(inbox.c.id == bindparam("row")).values(done=True, data=None))


@dataclass(frozen=True)
class Received:
    id: int
    input: Input
    received_at: float
    typing_at: float | None


@cache
def _inputs() -> TypeAdapter[Input]:
    return TypeAdapter(Annotated[Input, Field(discriminator="kind")])


def message_key(message_id: str, edited_at: float | None) -> str:
    return f"{message_id} edited {edited_at}" if edited_at else message_id


async def receive(database: Database, interview: str, key: str, given: Input, now: float) -> bool:
    """False for a second delivery, and for an interview that has been deleted."""
    async with database.write() as connection:
        return await put(database, connection, interview, key, given, now)


async def put(
    database: Database, connection: AsyncConnection, interview: str, key: str, given: Input, now: float
) -> bool:
    row = {
        "interview": interview,
        "key": key,
        "data": given.model_dump_json(),
        "done": False,
        "received_at": now,
    }
    return bool(await _put(database.url.get_backend_name()).run(connection, row))


async def mark_read(database: Database, interview: str, until: float) -> None:
    """Every message that was sent to its thread before this time is stored."""
    row = {"interview": interview, "key": READ_UNTIL, "data": None, "done": True, "received_at": until}
    async with database.write() as connection:
        marking = _insert(connection.dialect.name).on_conflict_do_update(
            index_elements=["interview", "key"], set_={"received_at": until}
        )
        await connection.execute(marking, row)


async def keys(database: Database, interview: str) -> dict[str, float]:
    """All that it has received, and when. READ_UNTIL holds the time that `mark_read` was given."""
    query = select(inbox.c.key, inbox.c.received_at).where(inbox.c.interview == interview)
    async with database.read() as connection:
        return {row.key: row.received_at for row in await connection.execute(query)}


def _insert(dialect: str) -> "Insert":
    names = ["interview", "key", "data", "done", "received_at"]
    row = select(*(bindparam(name, type_=inbox.c[name].type) for name in names))
    is_kept = exists().where(interviews.c.id == bindparam("interview"))
    return upsert(dialect, inbox).from_select(names, row.where(is_kept))


@cache
def _put(dialect: str) -> Prepared:
    return Prepared(_insert(dialect).on_conflict_do_nothing())


async def waiting(connection: AsyncConnection, interview: str) -> list[Received]:
    rows = await _WAITING.rows(connection, {"interview": interview})
    return [
        Received(row.id, _inputs().validate_json(row.data), row.received_at, row.typing_at) for row in rows
    ]


async def finish(connection: AsyncConnection, received: Sequence[Received]) -> None:
    await _FINISH.run(connection, *({"row": each.id} for each in received))


async def note_typing(database: Database, interview: str, now: float) -> None:
    async with database.read() as connection:
        if not await _WAITING.rows(connection, {"interview": interview}):
            return
    async with database.write() as connection:
        unanswered = (inbox.c.done == false()) & (inbox.c.interview == interview)
        await connection.execute(update(inbox).where(unanswered).values(typing_at=now))
