import asyncio
from datetime import date

import pytest

from engine.errors import Refusal
from engine.groups import standings
from engine.quiz.rounds import COUNTED_AT_ONCE, READING_SECONDS
from tests.quizzing import TENANT, Channel, member, play

OVER = 21  # seconds: the question's time, and the grace


@pytest.fixture
def channel(engine):
    return Channel(engine)


async def points(engine, name):
    return (await standings.board(engine.database, member(name), date(2026, 3, 4), weekly=True)).own.points


async def test_each_step_and_vote_happens_once_in_three_processes(channel, another_engine):
    channels = [channel, Channel(await another_engine()), Channel(await another_engine())]
    await channel.start(count=2)
    for other in channels[1:]:
        other.plan, other.id = channel.plan, channel.id

    async def everywhere(seconds):
        channel.engine.now.at += seconds
        await asyncio.gather(*(each.rounds.advance(channel.id) for each in channels))
        return await channel.after()

    assert len(await everywhere(0)) == 1
    voters = COUNTED_AT_ONCE + 5
    told = await asyncio.gather(
        *(c.vote(f"p{n}", 1, n % 3 == 0) for n in range(voters) for c in channels[:2])
    )
    assert sum("is in" in each for each in told) == voters
    (reveal,) = await everywhere(OVER)
    assert f"35 of {voters} got it" in reveal
    for name in ("p0", "p99"):
        assert len(await channel.engine.learning.attempts(member(name))) == 1
        assert await points(channel.engine, name) == channel.plan.items[0].card.difficulty
    assert len(await everywhere(READING_SECONDS)) == 1
    (final,) = await everywhere(OVER)
    assert "Final scores" in final
    assert await everywhere(1000) == []


async def test_nothing_shows_whether_a_vote_is_right_before_the_reveal(channel, engine):
    await channel.start(topic="java")
    await channel.after()
    await channel.vote("ada", 1, True)
    assert (await points(engine, "ada"), await engine.learning.attempts(member("ada"))) == (0, [])
    await channel.after(OVER)
    assert await points(engine, "ada") == 3


async def test_a_round_counts_a_known_item_on_its_scoreboard_but_gives_no_points(channel, engine):
    await play(engine, member("ada"), False, topic="java")
    await channel.start(topic="java")
    await channel.after()
    await channel.vote("ada", 1, True)
    assert "@ada · 1 right" in (await channel.after(OVER))[0]
    assert await points(engine, "ada") == 0


async def test_the_clock_waits_for_the_question_to_be_posted(channel, engine):
    await channel.start(count=1)
    engine.now.at += 600
    await channel.rounds.advance(channel.id)
    assert len(await channel.after()) == 1
    assert await channel.after(OVER - 1) == []
    assert "is in" in await channel.vote("ada", 1, True)
    engine.now.at += 1
    with pytest.raises(Refusal, match="Too late"):
        await channel.vote("bob", 1, True)
    assert "1 of 1 got it" in (await channel.after())[0]


async def test_a_round_that_nobody_answers_ends_and_frees_the_channel(channel):
    await channel.start(count=5)
    with pytest.raises(Refusal, match="already under way"):
        await Channel(channel.engine).start()
    shown = [
        text for seconds in (0, OVER, READING_SECONDS, OVER, 99) for text in await channel.after(seconds)
    ]
    assert len(shown) == 4
    assert "The round is over" in shown[-1]
    asked = {item.card.id for item in channel.plan.items[:2]}
    await channel.start(count=9)
    assert not asked & {item.card.id for item in channel.plan.items}


async def test_stopping_between_questions_gives_the_final_scores(channel):
    await channel.start(count=3)
    await channel.after()
    await channel.vote("ada", 1, True)
    await channel.after(OVER)
    await channel.rounds.stop(TENANT, channel.id)
    assert await channel.after(READING_SECONDS) == ["Final scores\n1. @ada · 1 right"]
