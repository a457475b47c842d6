"""How much work the store holds just now."""

from sqlalchemy import false, func, select

from engine.store.database import Database
from engine.store.tables import inbox, interviews, jobs, outbox


async def read_gauges(database: Database, now: float) -> dict[str, float]:
    count, unread = select(func.count()), inbox.c.done == false()
    queries = {
        "interviews_seated": count.where(interviews.c.standing == "seated"),
        "interviews_queued": count.where(interviews.c.standing == "queued"),
        "inbox_waiting": count.where(unread),
        "inbox_oldest_seconds": select(now - func.min(inbox.c.received_at)).where(unread),
        "outbox_waiting": count.select_from(outbox),
        "jobs_running": count.select_from(jobs),
    }
    async with database.read() as connection:
        return {name: float(await connection.scalar(query) or 0) for name, query in queries.items()}
