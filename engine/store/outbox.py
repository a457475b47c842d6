"""Replies that are decided and not yet sent."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Place, Reply
from engine.store.database import Database
from engine.store.prepared import Prepared
from engine.store.tables import outbox, posts
from sandbox.model import Value

_ENQUEUE = Prepared(insert(outbox))
_WAITING = Prepared(
    select(outbox)
    .where(outbox.c.platform == bindparam("platform"), outbox.c.thread == bindparam("thread"))
    .order_by(outbox.c.id)
)
_TRYING = Prepared(update(outbox).where(outbox.c.id == bindparam("row")))
_FINISH = Prepared(delete(outbox).where(outbox.c.id == bindparam("row")))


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
    await _ENQUEUE.run(connection, *rows)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        post = database.upsert(posts)
        self._remembering = Prepared(
            post.on_conflict_do_update(index_elements=["name"], set_={"message": post.excluded.message})
        )

    async def threads(self, platform: str) -> list[str]:
        """The keys of the places that have replies waiting."""
        query = select(outbox.c.thread).where(outbox.c.platform == platform).distinct()
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def waiting(self, platform: str, thread: str) -> list[Queued]:
        async with self._database.read() as connection:
            rows = await _WAITING.rows(connection, {"platform": platform, "thread": thread})
        return [Queued(r.id, Letter.model_validate_json(r.data), r.pieces_sent, r.tried_at) for r in rows]

    async def trying(self, queued: Queued, pieces_sent: int, now: float, last: str | None = None) -> None:
        """`last` is the message that the piece before became."""
        async with self._database.write() as connection:
            await _TRYING.run(connection, {"row": queued.id, "pieces_sent": pieces_sent, "tried_at": now})
            await self._remember(connection, {queued.letter.place.key: last})

    async def finish(self, queued: Queued, message: str | None = None, last: str | None = None) -> None:
        """It was sent, as the messages from `message` to `last`, or it never can be."""
        async with self._database.write() as connection:
            await _FINISH.run(connection, {"row": queued.id})
            await self._remember(connection, {queued.letter.name: message, queued.letter.place.key: last})

    async def last_posted(self, place: Place) -> str | None:
        return await self.posted_as(place.key)

    async def _remember(self, connection: AsyncConnection, messages: dict[str | None, str | None]) -> None:
        rows = [{"name": name, "message": message} for name, message in messages.items() if name and message]
        await self._remembering.run(connection, *rows)

    async def posted_as(self, name: str) -> str | None:
        async with self._database.read() as connection:
            message: str | None = await connection.scalar(select(posts.c.message).where(posts.c.name == name))
        return message
