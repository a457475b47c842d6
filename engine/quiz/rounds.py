"""Timed rounds in a channel.

A round is one row. Each step locks it, checks that it is still due, and writes the next stage with its
messages in one transaction, so a step happens once however many processes try it, and after any restart.
"""

import secrets
from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from sqlalchemy import Row, delete, exists, false, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat import Person, Reply
from engine.errors import Refusal
from engine.groups import settings, standings
from engine.groups.tables import members
from engine.queue.bells import replies
from engine.quiz import items
from engine.quiz.answers import count_answer
from engine.quiz.items import LETTERS, Item, Wish
from engine.quiz.plans import Plan
from engine.quiz.tables import asked, rounds, votes
from engine.store.outbox import Letter, enqueue
from engine.store.tables import outbox

if TYPE_CHECKING:
    from engine.app import Engine

READING_SECONDS = 10  # from a reveal to the next question
GRACE_SECONDS = 1  # for a click on its way
COUNTED_AT_ONCE = 100  # so that a large vote holds up no other writer
_UNANSWERED_BEFORE_ENDING = 2
_LATE = "Too late: that question has closed, so this click was not counted."


class Stage(StrEnum):
    WAITING = "waiting"  # to ask the question after `number`
    POSTING = "posting"  # the clock starts only once the channel has the question
    OPEN = "open"
    CLOSED = "closed"  # votes are being counted


class Rounds:
    def __init__(self, engine: "Engine", mention: Callable[[str], str]) -> None:
        self.engine = engine
        self._database = engine.database
        self._mention = mention

    async def draw(self, tenant: str, wish: Wish) -> tuple[Item, ...]:
        """What this server's channels have not been asked, the easiest first."""
        bank = self.engine.bank
        wish = await items.settle(bank, tenant, wish)
        async with self._database.read() as connection:
            rows = await connection.execute(select(asked).where(asked.c.tenant == tenant))
            met = {row.question: row.at for row in rows}
        cards = items.in_order(await items.pool(bank, tenant, wish), wish.level, met, self.engine.now())
        dealt = await items.deal(bank, tenant, cards, wish.count)
        return tuple(sorted(dealt, key=lambda item: item.card.difficulty))

    async def start(self, plan: Plan) -> str:
        """It begins at `begin`, or by itself a little later."""
        async with self._database.write() as connection:
            return await self.create(connection, plan, plan.place.key, self.engine.now() + READING_SECONDS)

    async def create(self, connection: AsyncConnection, plan: Plan, slot: str, due_at: float) -> str:
        round_id, place = secrets.token_hex(8), plan.place
        where = {"id": round_id, "tenant": place.tenant, "platform": place.platform, "slot": slot}
        stored = await connection.execute(
            self._database.upsert(rounds)
            .values(**where, number=0, stage=Stage.WAITING, due_at=due_at, plan=plan.model_dump_json())
            .on_conflict_do_nothing()
        )
        if not stored.rowcount:
            raise Refusal("A round is already under way here. Join in, or wait for it to end.")
        return round_id

    async def begin(self, round_id: str) -> None:
        async with self._database.write() as connection:
            unbegun = (rounds.c.id == round_id) & (rounds.c.number == 0)
            await connection.execute(update(rounds).where(unbegun).values(due_at=self.engine.now()))
        await self.advance(round_id)

    async def discard(self, round_id: str) -> None:
        async with self._database.write() as connection:
            await self._remove(connection, round_id)

    async def hurry(self, connection: AsyncConnection, slot: str) -> bool:
        """Makes the slot's round due now. False if it has none."""
        hurried = update(rounds).where(rounds.c.slot == slot).values(due_at=self.engine.now())
        return bool((await connection.execute(hurried)).rowcount)

    async def stop(self, tenant: str, round_id: str) -> None:
        """The question on show is revealed, and is the last."""
        async with self._database.write() as connection:
            row = await self._lock(connection, round_id)
            if row is None or row.tenant != tenant:
                raise Refusal("That round is already over.")
            plan = Plan.model_validate_json(row.plan)
            shorter = plan.model_copy(update={"items": plan.items[: row.number]}).model_dump_json()
            stage = Stage.WAITING if row.stage == Stage.WAITING else Stage.CLOSED
            await self._move(connection, row, stage, self.engine.now(), plan=shorter)
        await self.advance(round_id)

    async def vote(self, person: Person, round_id: str, number: int, letter: str) -> str:
        """What to tell the voter. It depends in no way on whether they are right."""
        now = self.engine.now()
        async with self._database.write() as connection:
            row = await self._lock(connection, round_id, shared=True)
            if row is None or row.tenant != person.tenant or row.number != number:
                raise Refusal(_LATE)
            if not (row.stage == Stage.POSTING or (row.stage == Stage.OPEN and now < row.due_at)):
                raise Refusal(_LATE)
            item = Plan.model_validate_json(row.plan).items[number - 1]
            choice = item.index_of(letter)
            key = {"round": round_id, "number": number, "person": person.id}
            cast = {"choice": choice, "is_right": choice == item.right, "counted": False, "at": now}
            stored = await connection.execute(
                self._database.upsert(votes).on_conflict_do_nothing(), key | cast | {"tenant": person.tenant}
            )
            if not stored.rowcount:
                first = (await connection.execute(select(votes.c.choice).filter_by(**key))).scalar_one()
                return f"You have already answered {LETTERS[first]}, and that answer stands."
            day = (await settings.read(connection, person.tenant)).day_of(now)
            await standings.note_day(self._database, connection, person, day)
        return f"Your answer, {LETTERS[choice]}, is in. It stays hidden until the reveal."

    async def due(self, platform: str) -> list[str]:
        unsent = exists().where(outbox.c.platform == platform, outbox.c.thread == rounds.c.slot)
        query = select(rounds.c.id).where(
            rounds.c.platform == platform,
            rounds.c.due_at <= self.engine.now(),
            (rounds.c.stage != Stage.POSTING) | ~unsent,
        )
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def advance(self, round_id: str) -> None:
        """Takes every step that is due."""
        while plan := await self._step(round_id):
            await self.engine.bells.ring(replies(plan.place.platform), plan.place.key)

    async def _step(self, round_id: str) -> Plan | None:
        async with self._database.write() as connection:
            row, now = await self._lock(connection, round_id), self.engine.now()
            if row is None or row.due_at > now:
                return None
            plan = Plan.model_validate_json(row.plan)
            if row.stage == Stage.WAITING:
                await self._ask(connection, row, plan, now)
            elif row.stage == Stage.POSTING:
                unsent = exists().where(outbox.c.platform == row.platform, outbox.c.thread == row.slot)
                if await connection.scalar(select(unsent)):
                    return None
                await self._move(connection, row, Stage.OPEN, now + plan.seconds + GRACE_SECONDS)
            elif await self._count_some(connection, row, plan):
                await self._move(connection, row, Stage.CLOSED, now)
            else:
                await self._reveal(connection, row, plan, now)
        return plan

    async def _ask(self, connection: AsyncConnection, row: Row[Any], plan: Plan, now: float) -> None:
        if row.number == len(plan.items):  # it was stopped between questions
            await self._conclude(connection, row, plan, "", is_final=True)
            return
        number = row.number + 1
        await enqueue(connection, [Letter(place=plan.place, reply=plan.question(row.id, number))])
        await connection.execute(
            self._database.upsert(asked)
            .values(tenant=row.tenant, question=plan.items[row.number].card.id, at=now)
            .on_conflict_do_update(index_elements=["tenant", "question"], set_={"at": now})
        )
        stage = Stage.OPEN if plan.closes_at else Stage.POSTING
        await self._move(connection, row, stage, plan.closes_at or now, number=number)

    async def _count_some(self, connection: AsyncConnection, row: Row[Any], plan: Plan) -> bool:
        these = (votes.c.round == row.id) & (votes.c.number == row.number)
        waiting = select(votes).where(these, votes.c.counted == false()).order_by(votes.c.person)
        batch = (await connection.execute(waiting.limit(COUNTED_AT_ONCE))).all()
        chosen, card = await settings.read(connection, row.tenant), plan.items[row.number - 1].card
        for vote in batch:
            person, day = Person(tenant=vote.tenant, id=vote.person), chosen.day_of(vote.at)
            await count_answer(self.engine, connection, person, card, vote.is_right, vote.at, day)
        done = votes.c.person.in_([vote.person for vote in batch])
        await connection.execute(update(votes).where(these, done).values(counted=True))
        return bool(batch)

    async def _reveal(self, connection: AsyncConnection, row: Row[Any], plan: Plan, now: float) -> None:
        query = select(votes.c.number, votes.c.choice, func.count()).where(votes.c.round == row.id)
        tallies = (await connection.execute(query.group_by(votes.c.number, votes.c.choice))).all()
        tally = {choice: count for number, choice, count in tallies if number == row.number}
        unanswered = row.number - max((number for number, _, _ in tallies), default=0)
        is_final = row.number == len(plan.items) or unanswered >= _UNANSWERED_BEFORE_ENDING
        await self._conclude(connection, row, plan, plan.reveal(row.number, tally), is_final=is_final)
        if not is_final:
            await self._move(connection, row, Stage.WAITING, now + READING_SECONDS)

    async def _conclude(
        self, connection: AsyncConnection, row: Row[Any], plan: Plan, text: str, *, is_final: bool
    ) -> None:
        opted_out = exists().where(
            members.c.tenant == votes.c.tenant, members.c.person == votes.c.person, members.c.hidden == true()
        )
        best = await connection.execute(
            select(votes.c.person, func.count())
            .where(votes.c.round == row.id, votes.c.is_right == true(), ~opted_out)
            .group_by(votes.c.person)
            .order_by(func.count().desc(), func.max(votes.c.at))
            .limit(standings.BOARD_SIZE)
        )
        scores = plan.scoreboard([(self._mention(who), right) for who, right in best], is_final=is_final)
        await enqueue(connection, [Letter(place=plan.place, reply=Reply(text=f"{text}\n\n{scores}".strip()))])
        if is_final:
            await self._remove(connection, row.id)

    async def _lock(
        self, connection: AsyncConnection, round_id: str, *, shared: bool = False
    ) -> Row[Any] | None:
        query = select(rounds).where(rounds.c.id == round_id).with_for_update(read=shared)
        return (await connection.execute(query)).first()

    async def _move(
        self, connection: AsyncConnection, row: Row[Any], stage: Stage, due_at: float, **more: object
    ) -> None:
        await connection.execute(
            update(rounds).where(rounds.c.id == row.id).values(stage=stage, due_at=due_at, **more)
        )

    async def _remove(self, connection: AsyncConnection, round_id: str) -> None:
        await connection.execute(delete(rounds).where(rounds.c.id == round_id))
        await connection.execute(delete(votes).where(votes.c.round == round_id))
