"""What an answer changes: the items met, the points, and the learning record."""

from datetime import date
from typing import TYPE_CHECKING

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.bank.cards import Card
from engine.chat import Person
from engine.groups import standings
from engine.quiz.tables import seen

if TYPE_CHECKING:
    from engine.app import Engine


async def count_answer(
    engine: "Engine",
    connection: AsyncConnection,
    person: Person,
    card: Card,
    is_right: bool,
    at: float,
    day: date,
) -> int:
    """The points won: the item's level for a right first attempt, and otherwise none."""
    attempts = await connection.scalar(
        engine.database.upsert(seen)
        .values(tenant=person.tenant, person=person.id, question=card.id, attempts=1, at=at)
        .on_conflict_do_update(
            index_elements=["tenant", "person", "question"], set_={"attempts": seen.c.attempts + 1, "at": at}
        )
        .returning(seen.c.attempts)
    )
    await engine.learning.note_quiz_answer(connection, person, card, is_right, at)
    if not is_right or attempts != 1:
        return 0
    await standings.award(engine.database, connection, person, day, card.difficulty)
    return card.difficulty
