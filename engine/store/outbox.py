"""Replies that are decided and not yet sent."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Place, Reply
from engine.store.database import Database
from engine.store.tables import outbox, posts
from sandbox.model import Value


class Letter(Value):
    place: Place
    reply: Reply
    name: str | None = None  # a later letter of the same name edits this one's message
    token: str = ""  # random and stable: with a piece's number, it makes a nonce


@dataclass(frozen=True)
class Queued:
    id: int
    letter: Letter
    pieces_sent: int
    tried_at: float | None  # set: the next piece may have been posted already, so look before sending


async def enqueue(
    connection: AsyncConnection, letters: Sequence[Letter], interview: str | None = None
) -> None:
    """Call inside the transaction that decided them, and ring the replies bell after it commits."""
    rows = [
        {
            "platform": letter.place.platform,
            "thread": letter.place.key,
            "interview": interview,
            "data": letter.model_copy(update={"token": secrets.token_hex(8)}).model_dump_json(),
            "pieces_sent": 0,
        }
        for letter in letters
    ]
    if rows:
        await connection.execute(insert(outbox), rows)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def threads(self, platform: str) -> list[str]:
        """The keys of the places that have replies waiting."""
        query = select(outbox.c.thread).where(outbox.c.platform == platform).distinct()
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def waiting(self, platform: str, thread: str) -> list[Queued]:
        query = select(outbox).where(outbox.c.platform == platform, outbox.c.thread == thread)
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(outbox.c.id))
        return [Queued(r.id, Letter.model_validate_json(r.data), r.pieces_sent, r.tried_at) for r in rows]

    async def trying(self, queued: Queued, pieces_sent: int, now: float) -> None:
        change = update(outbox).where(outbox.c.id == queued.id).values(pieces_sent=pieces_sent, tried_at=now)
        async with self._database.write() as connection:
            await connection.execute(change)

    async def finish(self, queued: Queued, message: str | None = None) -> None:
        """It was sent, as `message`, or it never can be."""
        async with self._database.write() as connection:
            await connection.execute(delete(outbox).where(outbox.c.id == queued.id))
            if queued.letter.name and message:
                remember = self._database.upsert(posts).values(name=queued.letter.name, message=message)
                await connection.execute(
                    remember.on_conflict_do_update(index_elements=["name"], set_={"message": message})
                )

    async def posted_as(self, name: str) -> str | None:
        async with self._database.read() as connection:
            message: str | None = await connection.scalar(select(posts.c.message).where(posts.c.name == name))
        return message
