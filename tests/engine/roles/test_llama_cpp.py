"""A whole interview against a real llama.cpp server. Opt-in; docs/models.md says how. `-s` shows it."""

import asyncio
import os
import socket
from contextlib import suppress

import aiohttp
import pytest

from engine.roles.ledger import calls_of
from tests.benchmarks.tokens import SCRIPT
from tests.interviewing import Candidate, running_engine

pytestmark = pytest.mark.skipif("LLAMA_GGUF" not in os.environ, reason="LLAMA_GGUF names no model file")
QUESTIONS = ("last-seat", "first-rescanned-ticket")


@pytest.fixture
async def base_url():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = (
        f"--host 127.0.0.1 --port {port} --ctx-size 4096 --parallel 1 --threads 1 --seed 1 --log-disable"
    )
    server = await asyncio.create_subprocess_exec(
        "llama-server", "-m", os.environ["LLAMA_GGUF"], *options.split()
    )
    try:
        async with aiohttp.ClientSession() as session, asyncio.timeout(60):
            while True:
                with suppress(aiohttp.ClientError):
                    async with session.get(f"http://127.0.0.1:{port}/health", raise_for_status=True):
                        break
                await asyncio.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        await server.wait()


@pytest.mark.timeout(900)
async def test_a_whole_interview_ends_in_a_report(base_url, tmp_path):
    patient = {"interviewer_timeout_seconds": 60, "model_timeout_seconds": 60, "model_concurrency": 1}
    async with running_engine(tmp_path, model="local-llm", openai_base_url=base_url, **patient) as engine:
        candidate = Candidate(engine)
        print(await candidate.start(questions=QUESTIONS))
        for index, name in enumerate(QUESTIONS):
            for answer in SCRIPT[name]:
                state = await candidate.state()
                if state.round.index == index and not state.ending:
                    reply = await candidate.say(answer)
                    print(f"\n> {answer[:80]}…\n{reply}")
                    assert reply
            if not (await candidate.state()).rounds[index].outcome:
                print(await candidate.say("skip"))
        report, calls = await candidate.report(), await calls_of(engine.database, candidate.seat.id)
    print(*calls, sep="\n")
    said = " ".join(answer for name in QUESTIONS for answer in SCRIPT[name])
    assert report.finished and report.score is not None
    assert all(fact.quote in said for fact in report.facts if fact.quote)
    assert any(call.outcome == "ok" for call in calls)
    assert not any(call.outcome == "refused" for call in calls)
