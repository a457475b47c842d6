"""What an interview has received and not yet acted on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import bindparam, exists, false, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.interview.events import Admitted, JobDone
from engine.interview.inputs import Control, Message
from engine.store.database import Database
from engine.store.tables import inbox, interviews

Input = Message | Control | JobDone | Admitted
_WAITING = (
    select(inbox.c.id, inbox.c.data, inbox.c.received_at, inbox.c.typing_at)
    .where(inbox.c.done == false(), inbox.c.interview == bindparam("interview"))
    .order_by(inbox.c.id)
)
_FINISH = update(inbox).where(inbox.c.id.in_(bindparam("ids", expanding=True))).values(done=True, data=None)


@dataclass(frozen=True)
class Received:
    id: int
    input: Input
    received_at: float
    typing_at: float | None


@cache
def _inputs() -> TypeAdapter[Input]:
    return TypeAdapter(Annotated[Input, Field(discriminator="kind")])


async def receive(database: Database, interview: str, key: str, given: Input, now: float) -> bool:
    """False for a second delivery, and for an interview that has been deleted."""
    async with database.write() as connection:
        return await put(database, connection, interview, key, given, now)


async def put(
    database: Database, connection: AsyncConnection, interview: str, key: str, given: Input, now: float
) -> bool:
    values = {
        "interview": interview,
        "key": key,
        "data": given.model_dump_json(),
        "done": False,
        "received_at": now,
    }
    row = select(*map(literal, values.values())).where(exists().where(interviews.c.id == interview))
    stored = await connection.execute(
        database.upsert(inbox).from_select(list(values), row).on_conflict_do_nothing()
    )
    return bool(stored.rowcount)


async def waiting(connection: AsyncConnection, interview: str) -> list[Received]:
    rows = await connection.execute(_WAITING, {"interview": interview})
    return [
        Received(row.id, _inputs().validate_json(row.data), row.received_at, row.typing_at) for row in rows
    ]


async def finish(connection: AsyncConnection, received: Sequence[Received]) -> None:
    if received:
        await connection.execute(_FINISH, {"ids": [each.id for each in received]})


async def note_typing(database: Database, interview: str, now: float) -> None:
    async with database.read() as connection:
        if (await connection.execute(_WAITING, {"interview": interview})).first() is None:
            return
    async with database.write() as connection:
        unanswered = (inbox.c.done == false()) & (inbox.c.interview == interview)
        await connection.execute(update(inbox).where(unanswered).values(typing_at=now))
