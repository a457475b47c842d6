"""Past a set number of interviews under way, newcomers wait their turn. A paused interview holds no seat."""

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.interview.events import Admitted
from engine.interview.phases import Phase
from engine.interview.state import State
from engine.store import inbox
from engine.store.database import Database
from engine.store.tables import interviews

QUEUED, SEATED = "queued", "seated"
_COUNTS = (
    select(interviews.c.standing, func.count())
    .where(interviews.c.standing.in_([QUEUED, SEATED]))
    .group_by(interviews.c.standing)
)


def standing(state: State) -> str | None:
    if state.opened.place.platform == "terminal" or state.phase in (Phase.PAUSED, Phase.CLOSED):
        return None
    return QUEUED if state.is_queued else SEATED


async def place_in_queue(connection: AsyncConnection, capacity: int) -> int | None:
    """None if there is a seat now."""
    seated, queued = await _counts(connection)
    return queued + 1 if queued or seated >= capacity else None


async def admit(database: Database, capacity: int, now: float) -> list[str]:
    """Seat as many as there is room for, longest wait first, and return their ids."""
    async with database.read() as connection:
        seated, queued = await _counts(connection)
    if not queued or seated >= capacity:
        return []
    waiting = interviews.c.standing == QUEUED
    first = select(interviews.c.id).where(waiting).order_by(interviews.c.started_at).limit(capacity - seated)
    seat = update(interviews).where(waiting, interviews.c.id.in_(first)).values(standing=SEATED)
    async with database.write() as connection:
        admitted = list(await connection.scalars(seat.returning(interviews.c.id)))
        for interview in admitted:
            await inbox.put(database, connection, interview, "admitted", Admitted(), now)
    return admitted


async def _counts(connection: AsyncConnection) -> tuple[int, int]:
    counts = {row[0]: row[1] for row in await connection.execute(_COUNTS)}
    return counts.get(SEATED, 0), counts.get(QUEUED, 0)
