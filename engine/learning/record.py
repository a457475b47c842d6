"""One record for each person in each server, fed by interviews and quizzes alike."""

from collections.abc import Callable, Sequence
from datetime import date

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.bank import marks
from engine.bank.cards import Card
from engine.bank.library import Bank
from engine.chat import Person, Reply
from engine.grading.local import LocalGrader
from engine.groups import settings
from engine.interview import events as e
from engine.interview.options import Briefing, Options
from engine.interview.phases import Phase
from engine.interview.state import State
from engine.learning import tables
from engine.learning.abilities import Abilities, discounted
from engine.learning.briefing import write_briefing
from engine.learning.days import Calendar, read_goal
from engine.learning.debrief import with_debrief
from engine.learning.extraction import attempts_in, evidence_in
from engine.learning.history import Attempt, Evidence, owned, read_rows
from engine.report.build import Report
from engine.store.database import Database

# An interview question weighs about four. Picking from a list shows less than explaining, and may be a guess.
QUIZ_WEIGHT = 0.5
_TERMINAL = "terminal"
_CHANGES_THE_RECORD = (e.Reported, e.Regraded, e.Disputed, e.Overturned)


class LearningRecord:
    def __init__(self, database: Database, bank: Bank, grader: LocalGrader, now: Callable[[], float]) -> None:
        self.database = database
        self.bank = bank
        self.grader = grader
        self.now = now

    async def brief(self, person: Person, options: Options) -> Briefing:
        attempts, evidence = await self.attempts(person), await self.evidence(person)
        return await write_briefing(self.bank, person.tenant, options, attempts, evidence, self.now())

    async def record(self, connection: AsyncConnection, state: State, entries: Sequence[e.Entry]) -> None:
        """An interview's rows are always written whole, so a dispute corrects them."""
        await marks.record_ratings(connection, state, entries)
        if state.phase != Phase.CLOSED:
            return
        if not any(isinstance(entry.event, _CHANGES_THE_RECORD) for entry in entries):
            return
        person = state.opened.person
        owner = {"tenant": person.tenant, "person": person.id}
        for table, found in ((tables.attempts, attempts_in(state)), (tables.evidence, evidence_in(state))):
            await connection.execute(
                delete(table).where(owned(table, person), table.c.interview == state.opened.id)
            )
            if rows := [owner | row._asdict() for row in found]:
                await connection.execute(insert(table), rows)

    async def decorate(self, state: State, report: Report, reply: Reply) -> Reply:
        if state.opened.place.platform == _TERMINAL:
            return reply  # it shows neither buttons nor pictures
        return await with_debrief(self.bank, state, report, reply)

    async def note_quiz_answer(
        self, connection: AsyncConnection, person: Person, card: Card, correct: bool, at: float
    ) -> None:
        """Call inside the transaction that stores the answer."""
        attempt = Attempt(None, at, card.id, card.topic, card.difficulty, float(correct), QUIZ_WEIGHT)
        await connection.execute(
            insert(tables.attempts), {"tenant": person.tenant, "person": person.id} | attempt._asdict()
        )

    async def level(self, person: Person, topic: str | None) -> int | None:
        """The topic's level, or the overall one in a new topic. None for a newcomer."""
        return Abilities(discounted(await self.attempts(person)), self.now()).level(topic)

    async def attempts(self, person: Person) -> list[Attempt]:
        async with self.database.read() as connection:
            return await read_rows(connection, tables.attempts, Attempt, person)

    async def evidence(self, person: Person) -> list[Evidence]:
        async with self.database.read() as connection:
            return await read_rows(connection, tables.evidence, Evidence, person)

    async def calendar(self, person: Person) -> Calendar:
        async with self.database.read() as connection:
            goal = await connection.scalar(select(tables.goals.c.day).where(owned(tables.goals, person)))
        zone = (
            None if person.tenant == _TERMINAL else (await settings.load(self.database, person.tenant)).zone
        )
        return Calendar(zone, self.now(), date.fromisoformat(goal) if goal else None)

    async def set_goal(self, person: Person, typed: str) -> None:
        """The date of a real interview, as it was typed."""
        day = read_goal(typed, (await self.calendar(person)).today)
        async with self.database.write() as connection:
            if day is None:
                await connection.execute(delete(tables.goals).where(owned(tables.goals, person)))
                return
            chosen = {"day": day.isoformat()}
            goal = self.database.upsert(tables.goals).values(tenant=person.tenant, person=person.id, **chosen)
            await connection.execute(
                goal.on_conflict_do_update(index_elements=["tenant", "person"], set_=chosen)
            )
