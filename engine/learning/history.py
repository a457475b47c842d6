"""One person's rows. Every read goes through `owned`, so no id that a click carries can reach another's."""

import hashlib
from typing import Literal, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Person

Shown = Literal["covered", "partly", "missed", "wrong", "unanswered", "passed", "failed"]


class Attempt(NamedTuple):
    interview: str | None  # None: a quiz item
    at: float
    question: str
    topic: str
    difficulty: int
    performance: float | None  # None: not assessed
    weight: float


class Evidence(NamedTuple):
    interview: str
    at: float
    key: str
    round: int
    point: int | None  # None: a misconception, or a test run
    question: str
    title: str
    topic: str
    verdict: Shown
    text: str
    quote: str | None
    link: str | None

    @property
    def is_strength(self) -> bool:
        return self.verdict in ("covered", "passed")

    @property
    def is_test_run(self) -> bool:
        return self.verdict in ("passed", "failed")


class Review(NamedTuple):
    at: float
    key: str
    rating: int


Row = TypeVar("Row", Attempt, Evidence, Review)


def key_of(question: str, about: str) -> str:
    return hashlib.sha256(f"{question}\n{about}".encode()).hexdigest()[:12]


def owned(table: Table, person: Person) -> ColumnElement[bool]:
    return (table.c.tenant == person.tenant) & (table.c.person == person.id)


async def read_rows(connection: AsyncConnection, table: Table, kind: type[Row], person: Person) -> list[Row]:
    """The oldest first."""
    query = select(*(table.c[name] for name in kind._fields)).where(owned(table, person))
    return [kind(*row) for row in await connection.execute(query.order_by(table.c.at, table.c.id))]


def standing(evidence: list[Evidence]) -> list[Evidence]:
    """The last word on each point, the latest interview first."""
    latest = {each.key: each for each in evidence}
    return sorted(latest.values(), key=lambda each: -each.at)
