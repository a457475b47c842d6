"""One process that only receives, and two workers, on real Redis and PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from engine.interview.events import Heard, Nudged
from engine.queue.commons import Busy
from engine.queue.on_redis import RedisCommons
from engine.queue.step import Stale
from sandbox.model import Program
from tests import samples
from tests.interviewing import Candidate, Clock, running_engine, write_pack
from tests.samples import LOCK, RACE, RIGHT_CODE


@pytest.fixture
async def cluster(tmp_path, redis_server, postgres_url):
    pack, clock = write_pack(tmp_path, samples.LAST_SEAT, samples.PLATEAU), Clock()
    async with AsyncExitStack() as stack:
        engines = []
        for _ in range(3):
            commons = RedisCommons(redis_server.url)
            stack.push_async_callback(commons.close)
            shared = {
                "pack": pack,
                "clock": clock,
                "database_url": postgres_url,
                "sandbox_runner": "embedded",
            }
            engines.append(
                await stack.enter_async_context(running_engine(tmp_path, commons=commons, **shared))
            )
        front, *workers = engines
        duties = [duty for w in workers for duty in (w.worker.run(), w.commons.take_work(w.sandbox))]
        tasks = [asyncio.create_task(duty) for duty in duties]
        yield SimpleNamespace(front=front, workers=workers, clock=clock, tasks=tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def reply_to(candidate, heard=""):
    async with asyncio.timeout(120):
        while not heard:
            await asyncio.sleep(0.02)
            heard = await candidate.listen()
    return heard


async def started(cluster, question="last-seat"):
    candidate = Candidate(cluster.front)
    await reply_to(candidate, await candidate.start(questions=[question]))
    return candidate


async def count(candidate, kind):
    return sum(
        isinstance(entry.event, kind) for entry in await candidate.engine.interviews.log(candidate.seat.id)
    )


async def test_workers_run_the_steps_and_the_jobs(cluster):
    candidate = await started(cluster, "longest-plateau")
    assert "passed all 3 tests" in await reply_to(candidate, await candidate.say(RIGHT_CODE))
    assert "Report" in await reply_to(candidate, await candidate.say("end"))


async def test_a_snippet_runs_on_a_worker(cluster):
    cluster.front.sandbox = None
    run = await cluster.front.run_snippet(
        Candidate(None).person, Program(language="python", source="print(input())"), "hi"
    )
    assert run.stdout == "hi\n"


async def test_work_goes_on_when_redis_is_emptied_or_gone(cluster, redis_server):
    candidate = await started(cluster)
    await cluster.front.commons.redis.flushall()
    assert "What stops the second" in await reply_to(candidate, await candidate.say(RACE))
    redis_server.stop()
    await candidate.send(LOCK)
    cluster.clock.ahead += 5
    assert "?" in await reply_to(candidate)
    redis_server.start()
    assert await count(candidate, Heard) == 2


async def test_a_timer_waits_for_the_server_and_fires_once_however_many_workers_see_it(cluster):
    candidate = await started(cluster)
    cluster.clock.ahead += 310
    await cluster.workers[0].worker.sweep()
    await cluster.workers[0].worker.settle(candidate.seat.id)
    assert await count(candidate, Nudged) == 0
    await cluster.front.commons.note_listening("test", True)
    await asyncio.gather(*(worker.worker.sweep() for worker in cluster.workers))
    assert "past the time" in await reply_to(candidate)
    await asyncio.gather(*(worker.worker.settle(candidate.seat.id) for worker in cluster.workers))
    assert await count(candidate, Nudged) == 1


async def test_a_worker_whose_lease_lapsed_cannot_commit(cluster, monkeypatch):
    candidate = await started(cluster)
    slow, other = cluster.workers
    for task in cluster.tasks:
        task.cancel()
    await asyncio.gather(slow.worker.stop(), other.worker.stop())
    grade = slow.services.grader.grade

    async def grade_while_the_lease_lapses(*arguments):
        with pytest.raises(Busy):
            await other.stepper.step(candidate.seat.id)
        await slow.commons.redis.delete(f"hotseat:lease:{candidate.seat.id}")
        return await grade(*arguments)

    monkeypatch.setattr(slow.services.grader, "grade", grade_while_the_lease_lapses)
    await candidate.send(RACE)
    with pytest.raises(Stale):
        await slow.stepper.step(candidate.seat.id)
    assert await count(candidate, Heard) == 0


async def test_a_snapshot_is_the_state_and_leaves_with_the_interview(cluster):
    candidate = await started(cluster, "longest-plateau")
    await reply_to(candidate, await candidate.say(RIGHT_CODE))
    commons, state = cluster.front.commons, await candidate.state()
    await commons.save_snapshot(state)
    assert await commons.snapshot(candidate.seat.id) == state
    await reply_to(candidate, await candidate.say("end"))
    await asyncio.gather(*(worker.worker.settle(candidate.seat.id) for worker in cluster.workers))
    assert await commons.snapshot(candidate.seat.id) is None


async def test_a_rate_is_shared_between_processes(cluster):
    assert [await worker.commons.count("someone", 60, 0) for worker in cluster.workers] == [1, 2]
