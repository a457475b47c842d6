"""The learning record at scale, and a simulated month of a study group.

Times run from the command reaching the Discord stand-in's socket to its answer, chart included, arriving
there, through the real discord.py, on SQLite.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from sqlalchemy import Text, cast, func, insert, literal, select

from adapters.features import load_features
from engine.learning import tables
from engine.learning.history import Attempt, Evidence, key_of
from tests.adapters.driver import Chat
from tests.engine.learning import month
from tests.engine.learning.studying import DAY, ScriptedGrader
from tests.interviewing import running_engine
from tests.standins.discord import DiscordStandIn

MEMBERS, ANSWERS_EACH, KEENEST_ANSWERS = 10_000, 100, 2000
TIMED_MEMBERS, REPEATS = 30, 10
QUIZ_ANSWERS_PER_INTERVIEW_ANSWER = 9
TARGET_MS = 300


async def fill(engine, tenant, answers_by_person):
    chance, cards, now = Random(0), list(await engine.bank.cards(tenant)), engine.now()
    for person, answers in answers_by_person.items():
        attempts, evidence = [], []
        for number in range(answers):
            card, at = chance.choice(cards), now - 90 * DAY * (1 - number / answers)
            interview = None if number % (QUIZ_ANSWERS_PER_INTERVIEW_ANSWER + 1) else f"{person}-{number}"
            performance, weight = (chance.random(), 4.0) if interview else (float(chance.random() < 0.7), 0.5)
            attempts.append(Attempt(interview, at, card.id, card.topic, card.difficulty, performance, weight))
            for point in range(4 if interview else 0):
                about = (key_of(card.id, str(point)), 0, point, card.id, card.name, card.topic)
                verdict = chance.choice(("covered", "covered", "missed"))
                evidence.append(Evidence(interview, at, *about, verdict, "A key point.", "Their words", None))
        async with engine.database.write() as connection:
            for table, rows in ((tables.attempts, attempts), (tables.evidence, evidence)):
                owner = {"tenant": tenant, "person": person}
                await connection.execute(insert(table), [owner | row._asdict() for row in rows])


async def copy_members(engine, original, copies):
    """In SQL, which is many times quicker than making a million rows here."""
    numbers = select(literal(1).label("n")).cte(recursive=True)
    numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < copies))
    async with engine.database.write() as connection:
        for table in (tables.attempts, tables.evidence):
            kept = [column for column in table.c if column.name not in ("id", "person")]
            rows = select(cast(numbers.c.n, Text), *kept).join_from(
                numbers, table, table.c.person == original
            )
            await connection.execute(insert(table).from_select([table.c.person, *kept], rows))


async def milliseconds(user, command, expected):
    started, worked = time.perf_counter(), time.process_time()
    answer = await user.command(command)
    await answer.next(where=expected)
    return 1000 * (time.perf_counter() - started), 1000 * (time.process_time() - worked)


async def at_scale(folder):
    features = load_features()
    async with DiscordStandIn() as server:
        chat = Chat(server, lambda: running_engine(folder, grader=ScriptedGrader()), features)
        await chat.start()
        try:
            usual = [chat.user(f"member{n}") for n in range(TIMED_MEMBERS)]
            keenest = chat.user("keenest", manager=True)
            ids = [user.id for user in usual]
            await fill(
                chat.engine, keenest.tenant, dict.fromkeys(ids, ANSWERS_EACH) | {keenest.id: KEENEST_ANSWERS}
            )
            await copy_members(chat.engine, ids[0], MEMBERS - TIMED_MEMBERS - 1)
            async with chat.engine.database.read() as connection:
                stored = await connection.scalar(select(func.count()).select_from(tables.attempts))
            print(f"{MEMBERS:,} members and {stored:,} answers; the target for /progress is {TARGET_MS} ms\n")
            print("| Command | Own answers | Median ms | Slowest ms | Median CPU ms |\n|---|---|---|---|---|")
            for command, users, answers, expected in (
                ("progress", usual, ANSWERS_EACH, lambda post: post.files),
                ("progress", [keenest] * REPEATS, KEENEST_ANSWERS, lambda post: post.files),
                ("plan", usual, ANSWERS_EACH, lambda post: post.buttons),
                ("hotseat topics", [keenest] * 3, "all", lambda post: "weakest first" in post.text),
            ):
                times, cpu = zip(
                    *[await milliseconds(user, command, expected) for user in users], strict=True
                )
                figures = f"{median(times):.0f} | {max(times):.0f} | {median(cpu):.0f}"
                print(f"| /{command} | {answers} | {figures} |", flush=True)
        finally:
            await chat.stop()


async def main():
    with tempfile.TemporaryDirectory() as folder:
        await at_scale(Path(folder))
    with tempfile.TemporaryDirectory() as folder:
        lived = await month.simulate(Path(folder), seed=1)
    print(
        f"\nOf {len(lived.asked)} questions in a month, {lived.weak_share(0):.0%} were on one's two weak "
        f"topics, and {lived.weak_share(15):.0%} in its second half. Chance gives {month.BY_CHANCE:.0%}."
    )


if __name__ == "__main__":
    asyncio.run(main())
