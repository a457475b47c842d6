"""Interviews and their event logs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import ColumnElement, Row, bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Person, Place
from engine.interview.events import Entry
from engine.store.prepared import Prepared
from engine.store.tables import events, interviews

_APPEND = Prepared(insert(events))
_SINCE = Prepared(
    select(events.c.data)
    .where(events.c.interview == bindparam("interview"), events.c.seq >= bindparam("start"))
    .order_by(events.c.seq)
)
_LATEST_IN_THREAD = Prepared(
    select(interviews)
    .where(interviews.c.thread == bindparam("thread"))
    .order_by(interviews.c.started_at.desc())
    .limit(1)
)


@dataclass(frozen=True)
class Seat:
    """Who is being interviewed, and where."""

    id: str
    person: Person
    place: Place
    started_at: float
    ended_at: float | None
    score: int | None = None

    @classmethod
    def of(cls, row: Row[Any]) -> Self:
        person, place = Person(tenant=row.tenant, id=row.person), Place.model_validate_json(row.place)
        return cls(row.id, person, place, row.started_at, row.ended_at, row.score)


async def find_seats(
    connection: AsyncConnection, *where: ColumnElement[bool], limit: int | None = None
) -> list[Seat]:
    """The latest first."""
    query = select(interviews).where(*where).order_by(interviews.c.started_at.desc()).limit(limit)
    return [Seat.of(row) for row in await connection.execute(query)]


async def latest_seat(connection: AsyncConnection, place: Place) -> Seat | None:
    return next(map(Seat.of, await _LATEST_IN_THREAD.rows(connection, {"thread": place.key})), None)


async def read_log(connection: AsyncConnection, interview: str, start: int = 0) -> list[Entry]:
    stored = await _SINCE.rows(connection, {"interview": interview, "start": start})
    return [Entry.model_validate_json(row.data) for row in stored]


async def append(connection: AsyncConnection, interview: str, start: int, entries: Sequence[Entry]) -> None:
    rows = [
        {"interview": interview, "seq": seq, "data": entry.model_dump_json()}
        for seq, entry in enumerate(entries, start)
    ]
    await _APPEND.run(connection, *rows)
