import pytest

from engine.errors import Refusal
from tests import samples
from tests.interviewing import Candidate, running_engine, write_pack


@pytest.fixture
async def small_engine(tmp_path):
    limits = {"max_interviews": 1, "messages_per_minute": 3, "interviews_per_hour": 2}
    async with running_engine(tmp_path, pack=write_pack(tmp_path, samples.LAST_SEAT), **limits) as engine:
        yield engine


async def test_newcomers_are_told_their_place_and_seated_in_turn(small_engine):
    first, second, third = (Candidate(small_engine, person=name) for name in "abc")
    assert "Question 1" in await first.start()
    assert "number 1 in the queue" in await second.start()
    assert "number 2 in the queue" in await third.start()
    assert "still in the queue" in await third.say("hello?")
    await first.say("pause")
    assert "Question 1" in await second.wait(1)
    assert await third.wait(1) == ""
    assert (await second.state()).round.asked_at == 0


async def test_someone_can_leave_the_queue(small_engine):
    first, second = Candidate(small_engine, person="a"), Candidate(small_engine, person="b")
    await first.start()
    await second.start()
    await second.say("end")
    await first.say("end")
    assert await second.wait(1) == ""


async def test_a_flood_gets_one_notice(small_engine):
    candidate = Candidate(small_engine)
    await candidate.start()
    at = small_engine.now()
    replies = [await candidate.say("ok", at=at) for _ in range(6)]
    assert ["Go ahead" in reply for reply in replies[:3]] == [True] * 3
    assert "haven't read it" in replies[3]
    assert replies[4:] == ["", ""]


async def test_one_person_cannot_start_interviews_without_end(small_engine):
    for _ in range(2):
        await Candidate(small_engine).start()
    with pytest.raises(Refusal, match="last hour"):
        await Candidate(small_engine).start()
