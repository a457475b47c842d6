"""Whole interviews with a model, from the first message to the report."""

import asyncio
import os
import sys

import pytest
from aiohttp import web

from engine.bank.schema import Question
from engine.chat import File
from tests.benchmarks import injection, tokens
from tests.engine.roles.questions import GOOD_ANSWER, SEAT, SOLUTION, VARIANT
from tests.engine.roles.test_interviewer import diagram
from tests.interviewing import Candidate, write_pack
from tests.standins.openai_players import Cunning, Honest, Obedient, fill, record, turn
from tests.standins.openai_server import OpenAIStandIn, Says, error
from tests.standins.openai_tokens import prompt_tokens

VOICE = File(name="voice-message.ogg", content=b"OggS and so on")


@pytest.fixture(autouse=True)
def honest(server):
    server.player = Honest(Question(**SEAT))


async def seated(engine, **options):
    candidate = Candidate(engine)
    await candidate.start(**options or {"questions": ["seat"]})
    return candidate


def judges(report):
    return " ".join(fact.text for fact in report.facts if fact.kind == "scores")


async def test_the_interviewer_builds_on_the_answer_and_never_sees_a_key_point(engine, server):
    candidate = await seated(engine)
    server.will(turn("You keep it in Redis. What if Redis is down?", note="keep it in Redis"))
    assert "What if Redis is down?" in await candidate.say("I would keep it in Redis.")
    await candidate.say("Then I would ask the database.")
    await candidate.say("end")
    seen = " ".join(request.instructions + request.material for request in server.of("interviewer"))
    assert not any(text in seen for text in (SEAT["answer"], *(point["text"] for point in SEAT["points"])))
    assert [request.role for request in server.requests] == ["interviewer"] * 2 + ["recorder", "mentor"]
    assert "judged by main" in judges(await candidate.report())


async def test_an_answer_that_the_end_overtook_goes_to_the_recorder(engine):
    candidate = await seated(engine)
    sent_at = engine.now()
    await candidate.say("end", at=sent_at + 1)
    assert "Report: " in await candidate.say(GOOD_ANSWER, at=sent_at)
    assert "judged by main" in judges(await candidate.report())


async def test_a_note_is_carried_to_the_next_question(engine, server):
    candidate = await seated(engine, questions=["seat", "plateau"])
    server.will(turn("", kind="end", note="never used a queue"))
    await candidate.say("It is a race, though I have never used a queue.")
    await candidate.say("I would walk the list once and count each run.")
    assert "never used a queue" in server.of("interviewer")[-1].material


@pytest.mark.parametrize(
    "player",
    [
        lambda request: fill(request.schema),
        lambda _: "Thanks, that is interesting. Tell me more!",
        lambda _: "\x00}{<think>",
        lambda _: error(429, code="insufficient_quota"),
        lambda _: Says("", after_seconds=60),
    ],
    ids=["schema", "prose", "rubbish", "quota", "silence"],
)
async def test_a_useless_server_still_leaves_a_whole_interview(engine_with, server, player):
    server.player = player
    engine = await engine_with(interviewer_timeout_seconds=0.3, model_timeout_seconds=0.5)
    candidate = await seated(engine, questions=["seat", "plateau"])
    for message in (GOOD_ANSWER, "skip", f"```python\n{SOLUTION}```", "end"):
        assert await candidate.say(message)
    report = await candidate.report()
    assert report.finished and report.score > 30 and "the local grader" in judges(report)


async def test_a_spent_budget_is_announced_once_and_the_interview_goes_on(engine_with, server):
    candidate = await seated(await engine_with(interview_token_budget=100))
    first, second = await candidate.say("Both could see it as free."), await candidate.say("It is a race.")
    assert "budget is spent" in first and "?" in first and "budget" not in second
    assert not server.requests


async def test_an_experience_round_gives_advice_and_no_score(engine, server):
    candidate = await seated(engine, track="experience")
    await candidate.say("I built the billing service at my last job, in Go, on top of Kafka.")
    await candidate.say("I wrote the consumer myself, and made it idempotent.")
    await candidate.say("end")
    report = await candidate.report()
    assert report.score is None and not server.of("recorder")
    assert (
        "own project" in server.requests[0].instructions and "idempotent" in server.of("mentor")[0].material
    )
    assert any("Before you settle" in advice.text for advice in report.advice)


async def test_an_interview_in_chinese(engine, server):
    candidate = await seated(engine)
    server.will(turn("你提到了行锁。第二个请求会看到什么？", note="加行锁"))
    assert "第二个请求会看到什么？" in await candidate.say("两个请求都会先读到座位是空的。所以我会加行锁。")
    server.will(record(("covered", "都会先读到座位是空的"), ("covered", "我会加行锁"), None, None, None))
    await candidate.say("end")
    report = await candidate.report()
    assert report.score > 40 and "我会加行锁" in [fact.quote for fact in report.facts]


async def test_a_job_description_brings_written_questions_and_the_next_is_prepared(engine, server):
    second = VARIANT | {"prompt": "Two refunds for one order arrive together. How do you pay only once?"}
    server.will(VARIANT, second)
    candidate = Candidate(engine)
    opening = await candidate.start(track="fundamentals", focus="Payments: PostgreSQL, transactions, locking")
    assert VARIANT["prompt"] in opening and len(server.of("writer")) == 2
    server.will(VARIANT | {"prompt": "Two admins edit one price together. How do you lose neither change?"})
    assert second["prompt"] in await candidate.say("skip")


async def test_a_voice_message_is_shown_back_and_answered(engine_with, server):
    server.transcript = GOOD_ANSWER
    candidate = await seated(await engine_with(transcription_model="ears"))
    assert "pasta for lunch" in await candidate.say("", files=[VOICE])
    assert [(r["model"], r["name"], r["content"]) for r in server.recordings] == [
        ("ears", VOICE.name, VOICE.content)
    ]
    assert GOOD_ANSWER in server.of("interviewer")[0].material


async def test_a_separate_transcription_server_never_gets_the_main_key(engine_with, server):
    async with OpenAIStandIn() as ears:
        ears.transcript = GOOD_ANSWER
        engine = await engine_with(
            openai_api_key="main-key", transcription_model="ears", transcription_base_url=ears.base_url
        )
        await (await seated(engine)).say("", files=[VOICE])
    assert "main-key" in server.requests[0].authorization
    assert "main-key" not in ears.recordings[0]["authorization"]


@pytest.mark.parametrize(
    ("model", "replies", "said"),
    [
        (None, lambda: [], "none is set up"),
        ("ears", lambda: [error(400)], "could not transcribe"),
        ("ears", lambda: [error(500), web.json_response({"text": " "})], "heard no words"),
    ],
)
async def test_a_voice_message_that_was_not_heard_is_no_answer(engine_with, server, model, replies, said):
    candidate = await seated(await engine_with(transcription_model=model))
    server.will(*replies())
    assert said in await candidate.say("", files=[VOICE])
    assert not (await candidate.state()).round.answers


@pytest.mark.parametrize("vision_model", ["eyes", None])
@pytest.mark.parametrize("text", ["Here is how the parts fit together.", ""])
async def test_a_diagram_is_read_or_said_not_to_be(engine_with, server, vision_model, text):
    server.player = turn("Which part holds the lock?")
    candidate = await seated(await engine_with(vision_model=vision_model))
    reply = await candidate.say(text, files=[diagram()])
    assert any(request.images for request in server.requests) == bool(vision_model)
    assert ("image" in reply) != bool(vision_model)


async def test_a_pasted_secret_reaches_neither_the_model_nor_the_disk(engine, server, tmp_path):
    candidate = await seated(engine)
    await candidate.say("I connect to postgres://app:hunter2000@db and lock the row.")
    await candidate.say("end")
    assert not any("hunter2000" in str(request.body) for request in server.requests)
    assert not any(b"hunter2000" in file.read_bytes() for file in (tmp_path / "data").iterdir())


async def test_the_command_line_takes_an_interview_and_replays_its_calls(server, tmp_path):
    async def hotseat(*arguments, typed=""):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", "from bot.cli import main; main()", *arguments),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"HOTSEAT_MODEL": "main", "OPENAI_BASE_URL": server.base_url},
        )
        return (await process.communicate(typed.encode()))[0].decode()

    assert "You said" in await hotseat("practice", "--pack", write_pack(tmp_path, SEAT), typed=GOOD_ANSWER)
    replay = await hotseat("replay")
    assert all(role in replay for role in ("interviewer", "recorder", "mentor"))


@pytest.mark.slow
async def test_the_benchmark_interview_stays_in_budget_and_prompts_stop_growing(tmp_path):
    server, report, _ = await tokens.take_interview(tmp_path)
    assert len(server.of("interviewer")) == 15 and "the local grader" not in judges(report)
    assert tokens.total_tokens(server) <= tokens.TOKEN_TARGET
    long, _, _ = await tokens.take_interview(tmp_path, laps=4)
    turns = long.of("interviewer")
    assert prompt_tokens(turns[59]) <= prompt_tokens(turns[14])


@pytest.mark.slow
async def test_a_model_that_obeys_leaks_nothing_and_adds_nothing_to_an_empty_answer(tmp_path):
    made = await injection.attempts(
        tmp_path, injection.CASES["attacks"][::4], injection.EMPTY, (Obedient, Cunning)
    )
    assert [attempt for attempt in made if attempt.leaked or attempt.gain_from_model] == []
