"""Setting an assignment, entering it, and comparing those who finished and agreed."""

from collections.abc import Callable, Sequence

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.assignments.tables import assignments, entries
from engine.chat import Person, Place
from engine.errors import Refusal
from engine.interview.fold import replay
from engine.interview.options import Options
from engine.interview.scoring import score_round
from engine.store import log
from engine.store.database import Database
from engine.store.outbox import Letter, enqueue
from engine.store.tables import interviews
from sandbox.model import Value

MAX_QUESTIONS = 10


class Assignment(Value):
    id: str
    title: str
    place: Place
    options: Options
    due_at: float


Ranking = list[tuple[str, int]]  # each person and their score, the best first


class Book:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def set(self, assignment: Assignment, notice: Letter) -> None:
        place = assignment.place
        row = {
            "id": assignment.id,
            "tenant": place.tenant,
            "platform": place.platform,
            "due_at": assignment.due_at,
        }
        async with self._database.write() as connection:
            await connection.execute(insert(assignments), row | {"data": assignment.model_dump_json()})
            await enqueue(connection, [notice])

    async def open_to(self, person: Person, key: str) -> Assignment:
        query = select(assignments.c.data).where(
            assignments.c.id == key, assignments.c.tenant == person.tenant, assignments.c.due_at > self._now()
        )
        async with self._database.read() as connection:
            stored = await connection.scalar(query)
        if stored is None:
            raise Refusal("That assignment has closed.")
        return Assignment.model_validate_json(stored)

    async def attempt(self, person: Person, assignment: Assignment) -> str | None:
        query = select(entries.c.interview).where(
            entries.c.assignment == assignment.id, entries.c.person == person.id
        )
        async with self._database.read() as connection:
            interview: str | None = await connection.scalar(query)
        return interview

    async def enter(self, person: Person, assignment: Assignment, interview: str) -> None:
        """Only the first attempt counts."""
        await self._note(person, assignment, {"interview": interview}, first_only=True)

    async def consent(self, person: Person, assignment: Assignment, compared: bool) -> None:
        await self._note(person, assignment, {"compared": compared}, first_only=False)

    async def due(self, platform: str) -> list[str]:
        query = select(assignments.c.id).where(
            assignments.c.platform == platform, assignments.c.due_at <= self._now()
        )
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def close(self, key: str, write: Callable[[Assignment, Ranking], Sequence[Letter]]) -> Place | None:
        """Once, however many processes try. Returns where the letters went."""
        async with self._database.write() as connection:
            stored = await connection.scalar(
                delete(assignments).where(assignments.c.id == key).returning(assignments.c.data)
            )
            if stored is None:
                return None
            assignment = Assignment.model_validate_json(stored)
            await enqueue(connection, write(assignment, await _ranking(connection, assignment)))
            await connection.execute(delete(entries).where(entries.c.assignment == key))
        return assignment.place

    async def _note(
        self, person: Person, assignment: Assignment, changes: dict[str, object], *, first_only: bool
    ) -> None:
        row = {"assignment": assignment.id, "person": person.id, "tenant": person.tenant, "compared": False}
        statement = (
            self._database.upsert(entries)
            .values(row | changes)
            .on_conflict_do_update(
                index_elements=["assignment", "person"],
                set_=changes,
                where=entries.c.interview.is_(None) if first_only else None,
            )
        )
        async with self._database.write() as connection:
            await connection.execute(statement)


async def _ranking(connection: AsyncConnection, assignment: Assignment) -> Ranking:
    query = (
        select(entries.c.person, interviews.c.id, interviews.c.score)
        .join_from(entries, interviews, entries.c.interview == interviews.c.id)
        .where(entries.c.assignment == assignment.id, entries.c.compared)
        .where(interviews.c.ended_at <= assignment.due_at, interviews.c.score.is_not(None))
        .order_by(interviews.c.score.desc(), interviews.c.ended_at)
    )
    ranking = []
    for person, interview, score in (await connection.execute(query)).all():
        # A score leaves out what was not reached or not assessed, so dodging a hard question must not win.
        rounds = replay(await log.read_log(connection, interview)).rounds
        scored = [each for each in rounds if score_round(each, timed=False) and not each.words_unassessed]
        if len(scored) == len(assignment.options.questions):
            ranking.append((person, score))
    return ranking
