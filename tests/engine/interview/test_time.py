import asyncio

from tests import samples
from tests.interviewing import Candidate, Clock, running_engine, write_pack
from tests.samples import LOCK, RACE

MINUTE = 60


async def test_silence_brings_one_nudge_then_a_pause_then_the_report(candidate):
    assert "(5 minutes)" in await candidate.start(questions=["last-seat"])
    assert await candidate.wait(4 * MINUTE) == ""
    assert "past the time" in await candidate.wait(2 * MINUTE)
    reply = await candidate.wait(5 * MINUTE)
    assert "paused" in reply
    assert "past the time" not in reply
    assert "Report" in await candidate.wait(121 * MINUTE)


async def test_quiet_coding_is_not_silence(candidate):
    await candidate.start(questions=["longest-plateau"])
    assert await candidate.wait(9 * MINUTE) == ""


async def test_paused_time_is_not_counted(candidate):
    await candidate.start(questions=["last-seat"])
    await candidate.say("pause")
    assert await candidate.wait(30 * MINUTE) == ""
    assert "last seat" in await candidate.say("resume")
    await candidate.say(RACE)
    assert (await candidate.state()).round.seconds_used < MINUTE


async def test_our_own_downtime_is_not_counted(candidate):
    await candidate.start(questions=["last-seat"])
    candidate.engine.now.ahead += 60 * MINUTE
    assert await candidate.wait(1) == ""
    await candidate.say(RACE)
    assert (await candidate.state()).round.seconds_used < MINUTE


async def test_lateness_costs_the_time_score_and_untimed_has_none(sample_engine):
    async def parts(delay, timed):
        candidate = Candidate(sample_engine)
        await candidate.start(questions=["last-seat"], timed=timed)
        await candidate.wait(delay)
        await candidate.say(f"{RACE} {LOCK}")
        await candidate.say("end")
        return (await candidate.report()).questions[0].parts

    assert (await parts(0, True))["time"] > (await parts(8 * MINUTE, True))["time"]
    assert list(await parts(8 * MINUTE, False)) == ["completeness", "accuracy", "structure"]


async def test_the_interview_ends_when_its_minutes_are_up(candidate):
    await candidate.start(track="fundamentals", minutes=5)
    await candidate.wait(6 * MINUTE)
    assert "That's our time" in await candidate.say(RACE)


async def test_pieces_inside_the_quiet_gap_get_one_reply_and_typing_holds_it(tmp_path):
    clock, pack = Clock(), write_pack(tmp_path, samples.LAST_SEAT)
    async with running_engine(tmp_path, pack=pack, clock=clock, quiet_gap_seconds=5) as engine:
        candidate = Candidate(engine)
        await candidate.start()

        async def replies_after(seconds):
            clock.ahead += seconds
            engine.worker.wake(candidate.seat.id)
            await asyncio.sleep(0.2)
            return await engine.outbox.waiting("test", candidate.place.key)

        await engine.services.grader.prepare()
        await candidate.send(RACE)
        await engine.interviews.typing(candidate.seat)
        assert await replies_after(6) == []
        await candidate.send(LOCK)
        await replies_after(6)
        assert "50,000 people" in await candidate.listen()
        assert len(candidate.replies) == 2


async def test_an_answer_that_waited_out_our_downtime_keeps_its_own_time(candidate):
    await candidate.start(questions=["last-seat"])
    sent_at = candidate.engine.now() + MINUTE
    candidate.engine.now.ahead += 40 * MINUTE
    await candidate.say(RACE, at=sent_at)
    assert MINUTE <= (await candidate.state()).round.seconds_used < 2 * MINUTE


async def test_code_that_never_gets_a_verdict_is_not_assessed(candidate):
    engine = candidate.engine
    await candidate.start(questions=["longest-plateau"])
    await engine.worker.stop()  # so that steps run by hand, and no job ever does
    await candidate.send(samples.RIGHT_CODE)
    await candidate.send("end")
    await engine.stepper.step(candidate.seat.id)
    engine.now.ahead += 2 * MINUTE
    await engine.stepper.step(candidate.seat.id)
    report = await candidate.report()
    assert (report.score, report.facts[0].kind) == (None, "not_assessed")


async def test_a_piece_that_crosses_the_farewell_still_counts(tmp_path):
    pack = write_pack(tmp_path, samples.LAST_SEAT | {"points": samples.LAST_SEAT["points"][:2]})
    async with running_engine(tmp_path, pack=pack, quiet_gap_seconds=0.01) as engine:
        candidate = Candidate(engine)
        await candidate.start()
        reply = await candidate.say(RACE)
        while "all my questions" not in reply:
            await asyncio.sleep(0.02)
            sent_at = engine.now()
            reply = await candidate.say("hmm, it depends on the database")
        await candidate.say(LOCK, at=sent_at)
        assert "covered 2 of 2" in await candidate.wait(3)


async def test_code_that_the_end_overtook_is_judged_and_enters_the_record(candidate):
    await candidate.start(questions=["longest-plateau"])
    sent_at = candidate.engine.now()
    await candidate.press(f"iv:{candidate.seat.id}:end")
    reply = await candidate.say(samples.RIGHT_CODE, at=sent_at)
    assert "Report: " in reply
    assert (await candidate.state()).round.is_solved
    [attempt] = await candidate.engine.learning.attempts(candidate.person)
    assert attempt.performance > 0


async def test_what_was_sent_after_the_end_does_not_count_however_soon_it_arrives(candidate):
    await candidate.start(questions=["last-seat"])
    now = candidate.engine.now()
    await candidate.say("end", at=now - 2)
    assert "is over" in await candidate.say(LOCK, at=now - 1)
    assert not (await candidate.state()).round.answers
