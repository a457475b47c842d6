"""What candidates said of questions: good, or flagged as wrong."""

import heapq
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.bank.cards import Card
from engine.bank.tables import question_marks as marks
from engine.interview.events import Entry, Rated
from engine.interview.state import EXPERIENCE, State
from engine.store.database import Database

_MOST_FAVOURITES = 30
_NEIGHBOURS = 3


class Flag(NamedTuple):
    question: str
    people: int
    latest: float


async def record_ratings(connection: AsyncConnection, state: State, entries: Sequence[Entry]) -> None:
    """A person's latest mark on a question takes the place of their earlier one."""
    person = state.opened.person
    for entry in entries:
        if not isinstance(entry.event, Rated):
            continue
        question = state.rounds[entry.event.round].question
        if question.topic == EXPERIENCE:
            continue
        # Praise for a generated variant goes to its source. A flag is the variant's own.
        marked = (question.source if entry.event.rating == "good" else None) or question.id
        key = {"tenant": person.tenant, "person": person.id, "question": marked}
        await connection.execute(delete(marks).filter_by(**key))
        await connection.execute(insert(marks), {**key, "rating": entry.event.rating, "at": entry.at})


async def flags(database: Database, tenant: str) -> list[Flag]:
    """The most flagged first."""
    query = (
        select(marks.c.question, func.count(), func.max(marks.c.at))
        .where(marks.c.tenant == tenant, marks.c.rating == "flag")
        .group_by(marks.c.question)
        .order_by(func.count().desc(), func.max(marks.c.at).desc())
    )
    async with database.read() as connection:
        return [Flag(*row) for row in await connection.execute(query)]


async def clear_flags(database: Database, tenant: str, question_id: str) -> bool:
    async with database.write() as connection:
        deleted = await connection.execute(
            delete(marks).filter_by(tenant=tenant, question=question_id, rating="flag")
        )
    return bool(deleted.rowcount)


async def favoured(
    database: Database, tenant: str, cards: Mapping[str, Card], by_topic: Mapping[str, Sequence[Card]]
) -> tuple[str, ...]:
    """The questions most often marked good, then each one's nearest by topic and tags."""
    good, flagged = (func.count().filter(marks.c.rating == rating) for rating in ("good", "flag"))
    query = (
        select(marks.c.question, good - flagged).where(marks.c.tenant == tenant).group_by(marks.c.question)
    )
    async with database.read() as connection:
        balance = {question: net for question, net in await connection.execute(query) if question in cards}
    liked = [question for question in sorted(balance) if balance[question] > 0]
    liked = heapq.nlargest(_MOST_FAVOURITES, liked, key=balance.__getitem__)
    near = [
        neighbour
        for question in liked
        for neighbour in _neighbours(cards[question], by_topic[cards[question].topic])
        if balance.get(neighbour, 0) >= 0
    ]
    return tuple(dict.fromkeys([*liked, *near]))


def _neighbours(card: Card, topic: Sequence[Card]) -> list[str]:
    tags = set(card.tags)
    sharing = [other for other in topic if other is not card and not tags.isdisjoint(other.tags)]
    nearest = heapq.nlargest(_NEIGHBOURS, sharing, key=lambda other: len(tags.intersection(other.tags)))
    return [other.id for other in nearest]
