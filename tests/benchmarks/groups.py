"""/leaderboard and /quiz in a server of 10,000 members with a million stored answers.

Each time runs from the stand-in's sending a command to its receiving the reply, through the real library.
CPU time includes the stand-in's. The store is a temporary SQLite file, or the empty database whose
URL is the first argument.
"""

import asyncio
import os
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import insert, text

from adapters.features import load_features
from engine.groups import tables
from engine.groups.settings import ServerSettings
from engine.groups.standings import ALL_TIME, week_of
from engine.learning.record import QUIZ_WEIGHT
from engine.learning.tables import attempts
from engine.quiz.tables import seen
from tests.adapters.driver import Chat
from tests.interviewing import running_engine
from tests.standins.discord import DiscordStandIn
from tests.standins.slack import SlackStandIn

MEMBERS, ANSWERS_EACH, KEENEST_ANSWERS = 10_000, 100, 5_000
TRIES, TARGET_MS = 30, 300


async def fill(engine, tenant, people):
    """Everyone is on this week's board with a live streak, which is the most that a board can read."""
    random, now = Random(1), engine.now()
    cards, today = [c for c in await engine.bank.cards(tenant) if c.has_quiz], ServerSettings().day_of(now)
    for start in range(0, len(people), 500):
        rows = {table: [] for table in (attempts, seen, tables.points, tables.members)}
        for person in people[start : start + 500]:
            who, count = {"tenant": tenant, "person": person}, ANSWERS_EACH
            met = (
                random.choices(cards, k=KEENEST_ANSWERS)
                if person == people[0]
                else random.sample(cards, count)
            )
            for card in met:
                attempt = {"at": now - random.random() * 3e7, "question": card.id, "topic": card.topic}
                mark = {"difficulty": card.difficulty, "performance": float(random.random() < 0.6)}
                rows[attempts].append(who | attempt | mark | {"weight": QUIZ_WEIGHT})
            for card, times in Counter(met).items():
                rows[seen].append(who | {"question": card.id, "attempts": times, "at": now})
            for period in (ALL_TIME, week_of(today)):
                points = 1 if person == people[0] else random.randint(2, 400)
                rows[tables.points].append(who | {"period": period, "points": points})
            streak = {"streak": random.randint(1, 60), "last_day": str(today)}
            rows[tables.members].append(
                who | streak | {"hidden": random.random() < 0.05 and person != people[0]}
            )
        async with engine.database.write() as connection:
            for table, filled in rows.items():
                await connection.execute(insert(table), filled)
    if not engine.database.is_sqlite:
        async with engine.database.write() as connection:
            await connection.execute(text("ANALYZE"))  # as autovacuum would have by now


async def measure(chat):
    keenest = chat.user("keenest")  # last on the board, with the longest record
    others = [chat.user(f"member{number}").id for number in range(MEMBERS - 1)]
    await fill(chat.engine, keenest.tenant, [keenest.id, *others])
    times, processor = {}, {}

    async def timed(name, expected, asking):
        started, used = time.perf_counter(), time.process_time()
        post = await asking
        times.setdefault(name, []).append(1000 * (time.perf_counter() - started))
        processor.setdefault(name, []).append(1000 * (time.process_time() - used))
        assert expected in post.text, post.text
        return post

    for _ in range(TRIES):
        await timed("/leaderboard", "place", keenest.ask("leaderboard"))
        await timed("/leaderboard period:all", "place", keenest.ask("leaderboard", period="all"))
        post = await timed("/quiz", "Question 1", keenest.ask("quiz"))
        post = await timed("an answer", "✓", keenest.press(post, "A"))
        await timed("the next question", "Question 2", keenest.press(post, "Next"))
        await timed("/quiz mode:channel", "has started", keenest.ask("quiz", mode="channel"))
        introduction = await keenest.channel.next("Quiz round")
        await chat.user("manager", manager=True).press(introduction, "Stop (organisers)")
        await keenest.channel.next("The round is over")
    for name, each in times.items():
        figures = " | ".join(f"{ms:.0f}" for ms in (median(each), max(each), median(processor[name])))
        print(f"| {chat.platform} | {name} | {figures} |", flush=True)
    return max(map(max, times.values()))


async def main():
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        os.environ.pop(name, None)  # Slack's library ignores NO_PROXY
    features, slowest = load_features(), 0
    store = {"database_url": sys.argv[1] if sys.argv[1:] else None, "model": None}
    print("| Platform | Request | Median, ms | Slowest, ms | Median CPU, ms |\n|---|---|---|---|---|")
    for server in (DiscordStandIn(), SlackStandIn(features)):
        with TemporaryDirectory() as folder:
            async with server:
                chat = Chat(server, lambda: running_engine(Path(folder), **store), features)
                await chat.start()
                try:
                    slowest = max(slowest, await measure(chat))
                finally:
                    await chat.stop()
    return f"The slowest took over {TARGET_MS} ms." if slowest > TARGET_MS else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
