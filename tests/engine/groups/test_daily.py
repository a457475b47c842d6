import asyncio
from datetime import datetime, time

import pytest

from engine.groups import settings
from engine.groups.daily import due_servers, post_daily
from engine.groups.settings import Daily
from tests.quizzing import CHANNEL, TENANT, Channel, moment


async def schedule(engine, at, zone="America/New_York", topic=None):
    changes = {"time_zone": zone, "daily": Daily(place=CHANNEL, at=at, topic=topic)}
    await settings.change(engine.database, TENANT, lambda s: s.model_copy(update=changes), engine.now())


async def posts(*engines):
    channels, shown = [Channel(engine) for engine in engines], []
    for _ in range(2):  # the first pass may only reveal the last question
        for tenant in await due_servers(channels[0].rounds, "test"):
            await asyncio.gather(*(post_daily(channel.rounds, tenant) for channel in channels))
        shown += await channels[0].after()
    return [text.split(" · ")[0] for text in shown]


@pytest.mark.parametrize(
    ("start", "at", "expected"),
    [
        ("2026-03-07T02:00-05:00", time(2, 30), ["07 02:30 EST", "08 03:30 EDT", "09 02:30 EDT"]),
        ("2026-10-31T01:00-04:00", time(1, 30), ["31 01:30 EDT", "01 01:30 EDT", "02 01:30 EST"]),
    ],
)
async def test_once_a_day_through_a_skipped_and_a_repeated_hour(engine, another_engine, start, at, expected):
    engine.now.at = moment(start)
    await schedule(engine, at)
    other, zone, posted = await another_engine(), (await settings.load(engine.database, TENANT)).zone, []
    for half_hours in [24 * 2 * day + offset for day in range(3) for offset in range(-2, 6)][2:]:
        engine.now.at = moment(start) + 1800 * half_hours
        local = f"{datetime.fromtimestamp(engine.now(), zone):%d %H:%M %Z}"
        posted += [local] * (await posts(engine, other)).count("Daily question")
    assert posted == expected


async def test_after_an_outage_only_todays_is_posted_and_the_old_answer_comes_first(engine):
    await schedule(engine, time(9))
    for at, expected in [
        ("2026-03-04T09:00-05:00", ["Daily question"]),
        ("2026-03-07T15:00-05:00", ["The last daily question", "Daily question"]),
        ("2026-03-10T08:00-04:00", ["The last daily question"]),
        ("2026-03-10T09:00-04:00", ["Daily question"]),
    ]:
        engine.now.at = moment(at)
        assert await posts(engine) == expected


async def test_moving_the_time_gives_no_second_question_that_day(engine):
    await schedule(engine, time(9), topic="a topic that has gone")
    engine.now.at = moment("2026-03-04T09:00-05:00")
    assert await posts(engine) == ["Daily question"]
    await schedule(engine, time(7), zone="America/Los_Angeles")
    engine.now.at = moment("2026-03-04T07:30-08:00")
    assert await posts(engine) == []
    await schedule(engine, time(6))
    engine.now.at = moment("2026-03-05T06:00-05:00")
    assert await posts(engine) == ["The last daily question", "Daily question"]
