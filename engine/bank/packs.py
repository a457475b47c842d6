"""Each server's own packs, in the database."""

import asyncio
import re
import secrets
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.bank.limits import MAX_PACKS
from engine.bank.schema import Question
from engine.bank.shelves import Shelf, listing_of, stored
from engine.bank.tables import pack_questions, packs
from engine.errors import Refusal
from engine.markup import quoted, shorten
from engine.store.database import Database
from engine.store.prepared import Prepared

_LONGEST_NAME = 40
_COPY_NUMBER = re.compile(r" ?\(\d+\)$")  # as a browser adds to a second download


class Pack(NamedTuple):
    name: str
    version: str
    size: int
    imported_at: float


def pack_name(typed: str) -> str:
    name = "-".join(re.findall(r"[^\W_]+", typed.lower()))[:_LONGEST_NAME].strip("-")
    if not name:
        raise Refusal("A pack's name needs a letter or a digit.")
    return name


def name_from_file(file: str) -> str:
    return pack_name(_COPY_NUMBER.sub("", PurePath(file).stem))


def in_pack(tenant: str, name: str) -> ColumnElement[bool]:
    return (pack_questions.c.tenant == tenant) & (pack_questions.c.pack == name)


_OF_TENANT = Prepared(
    select(*(packs.c[name] for name in Pack._fields)).where(packs.c.tenant == bindparam("tenant"))
)


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, tenant: str) -> list[Pack]:
        async with self._database.read() as connection:
            return sorted(Pack(*row) for row in await _OF_TENANT.rows(connection, {"tenant": tenant}))

    async def find(self, tenant: str, typed: str) -> Pack:
        own = {pack.name: pack for pack in await self.of(tenant)}
        if pack := own.get(pack_name(typed)):
            return pack
        others = f"These are here: {', '.join(own)}." if own else "None has been imported."
        raise Refusal(f"There is no pack called {quoted(shorten(typed, 60))}. {others}")

    async def shelves(self, tenant: str) -> list[Shelf]:
        query = select(packs.c.listing, packs.c.name).where(packs.c.tenant == tenant).order_by(packs.c.name)
        async with self._database.read() as connection:
            rows = (await connection.execute(query)).all()
        return await asyncio.to_thread(lambda: [Shelf.from_listing(*row) for row in rows])

    async def question(self, tenant: str, question_id: str) -> Question | None:
        query = select(pack_questions.c.data).where(
            pack_questions.c.tenant == tenant, pack_questions.c.id == question_id
        )
        async with self._database.read() as connection:
            data = await connection.scalar(query)
        return Question.model_validate_json(data) if data else None

    async def questions(self, tenant: str, name: str) -> list[Question]:
        query = select(pack_questions.c.data).where(in_pack(tenant, name)).order_by(pack_questions.c.id)
        async with self._database.read() as connection:
            rows = (await connection.scalars(query)).all()
        return await asyncio.to_thread(lambda: [Question.model_validate_json(data) for data in rows])

    async def put(
        self, tenant: str, name: str, questions: Sequence[Question], now: float, *, replace: bool
    ) -> bool:
        """All or nothing. Returns whether it took the place of an earlier pack."""
        listing, data = await asyncio.to_thread(lambda: (listing_of(questions), list(map(stored, questions))))
        pack = Pack(name, secrets.token_hex(8), len(questions), now)
        rows = [
            {"tenant": tenant, "id": question.id, "pack": name, "data": own}
            for question, own in zip(questions, data, strict=True)
        ]
        try:
            async with self._database.write() as connection:
                existed = await _delete(connection, tenant, name)
                if existed and not replace:
                    raise Refusal(
                        f"There is already a pack called {quoted(name)}. "
                        "Import with the replace option, or under another name."
                    )
                await _refuse_clash(connection, tenant, questions)
                await connection.execute(
                    insert(packs), {"tenant": tenant, "listing": listing, **pack._asdict()}
                )
                await connection.execute(insert(pack_questions), rows)
        except IntegrityError:
            raise Refusal(
                "Another import of these questions finished first, so this one was dropped."
            ) from None
        return existed

    async def remove(self, tenant: str, typed: str) -> Pack:
        pack = await self.find(tenant, typed)
        async with self._database.write() as connection:
            await _delete(connection, tenant, pack.name)
        return pack


async def _delete(connection: AsyncConnection, tenant: str, name: str) -> bool:
    deleted = await connection.execute(delete(packs).where(packs.c.tenant == tenant, packs.c.name == name))
    if deleted.rowcount:
        await connection.execute(delete(pack_questions).where(in_pack(tenant, name)))
    return bool(deleted.rowcount)


async def _refuse_clash(connection: AsyncConnection, tenant: str, questions: Sequence[Question]) -> None:
    count = await connection.execute(select(func.count()).where(packs.c.tenant == tenant))
    if count.scalar_one() >= MAX_PACKS:
        raise Refusal(f"There are already {MAX_PACKS} packs here, which is the limit. Remove one first.")
    query = select(pack_questions.c.id, pack_questions.c.pack).where(pack_questions.c.tenant == tenant)
    taken = {row.id: row.pack for row in await connection.execute(query)}
    if clash := next((question for question in questions if question.id in taken), None):
        raise Refusal(
            f"The pack {quoted(taken[clash.id])} already has a question with the same id or prompt as "
            f"{quoted(clash.name)}. Replace that pack, or give this question an id of its own."
        )
