"""Faults, through the real openai library."""

import asyncio
import json
import logging
import subprocess
import sys

import pytest
from aiohttp import web

from engine.roles import ledger
from engine.roles.client import limits
from engine.roles.client.replies import schema_of
from engine.roles.config import ModelConfig
from engine.roles.drafts import DRAFTS
from engine.roles.interviewer import Turn
from engine.roles.mentor import Counsel
from engine.roles.model import Proposal
from engine.roles.panel import ModelPanel
from engine.roles.probes import Probes
from engine.roles.recorder import Record
from engine.roles.reviewer import Reading
from sandbox.model import Judgement, Program
from tests.engine.roles.scenes import CALLER, QUESTION, TURN, scene
from tests.standins.openai_server import OpenAIStandIn, Says, error


async def outcomes(engine):
    return [call.outcome for call in await ledger.calls_of(engine.database, CALLER.interview)]


async def ask(engine, **caller):
    return await engine.services.panel.interview(CALLER.model_copy(update=caller), scene())


async def test_a_call_is_written_down_with_its_role_model_and_tokens(engine, server):
    server.will(Says(TURN, usage={"prompt_tokens": 412, "completion_tokens": 57}))
    assert (await ask(engine)).next_question == QUESTION
    [call] = await ledger.calls_of(engine.database, CALLER.interview)
    assert (call.role, call.model, call.prompt_tokens, call.completion_tokens) == (
        "interviewer",
        "main",
        412,
        57,
    )


async def test_a_server_that_reports_no_usage_is_still_charged(engine, server):
    server.will(web.json_response({"choices": [{"message": {"content": json.dumps(TURN)}}]}))
    await ask(engine)
    [call] = await ledger.calls_of(engine.database, CALLER.interview)
    assert call.prompt_tokens > 100 and call.completion_tokens > 20


@pytest.mark.parametrize(
    "wrapping",
    [
        "<think>The answer is {a row lock}.</think>\n%s",
        "The template opened the block. The answer is a row lock.</think>%s",
        "Here you go:\n```json\n%s\n```",
    ],
)
async def test_reasoning_and_fences_around_the_json_are_removed(engine, server, wrapping):
    server.will(wrapping % json.dumps(TURN))
    assert (await ask(engine)).next_question == QUESTION


async def test_reasoning_inside_the_question_is_removed(engine, server):
    server.will(TURN | {"next_question": f"{QUESTION} <think>They should say row lock"})
    assert (await ask(engine)).next_question == QUESTION


async def test_a_refused_schema_falls_back_twice_and_is_remembered_for_that_model(engine_with, server):
    def refuses_formats(request):
        if request.body["model"] == "main" and "response_format" in request.body:
            return error(400, "This response_format type is unavailable now")
        return TURN

    server.player = refuses_formats
    engine = await engine_with(cheap_model="other")
    assert isinstance(await ask(engine), Proposal) and isinstance(await ask(engine), Proposal)
    formats = [request.body.get("response_format", {}).get("type") for request in server.requests]
    assert formats == ["json_schema", "json_object", None, None]
    assert '"next_question"' in server.requests[-1].instructions
    await engine.services.panel.check()
    assert server.requests[-1].schema


async def test_refused_parameters_are_renamed_or_dropped_and_remembered(engine, panel, server):
    def reasoning_model(request):
        for name in ("max_tokens", "temperature"):
            if name in request.body:
                return error(400, f"Unsupported parameter: '{name}' is not supported with this model.")
        return {"tool": "none", "remarks": []}

    server.player = reasoning_model
    question = await engine.bank.get(CALLER.tenant, "plateau")
    submission = (question, Program(language="python", source="pass"), Judgement(status="ok"), ())
    assert await panel.review(CALLER, *submission) and await panel.review(CALLER, *submission)
    assert await outcomes(engine) == ["refused", "refused", "ok", "ok"]
    assert server.requests[0].body["temperature"] == 0
    assert server.requests[-1].body["max_completion_tokens"] > 4000
    assert server.requests[-1].schema


async def test_a_model_seen_to_reason_is_asked_for_little_of_it_unless_it_objects(engine, server):
    thoughtful = f"<think>Hmm.</think>{json.dumps(TURN)}"
    server.player = lambda request: error(400) if "reasoning_effort" in request.body else thoughtful
    for _ in range(3):
        assert isinstance(await ask(engine), Proposal)
    assert [request.body.get("reasoning_effort") for request in server.requests] == [None, "low", None, None]
    assert server.requests[-1].schema


@pytest.mark.parametrize("shape", [Turn, Record, Reading, Counsel, Probes, *DRAFTS.values()])
def test_every_schema_keeps_to_the_strict_subset(shape):
    nodes = [schema_of(shape)]
    for node in nodes:
        if node["type"] == "object":
            assert node["required"] == list(node["properties"]) and node["additionalProperties"] is False
            nodes += node["properties"].values()
        elif node["type"] == "array":
            nodes.append(node["items"])


async def test_a_null_is_read_as_a_field_left_out(engine, server):
    server.will(TURN | {"note": None, "mood": "cheerful"})
    assert (await ask(engine)).next_question == QUESTION


async def test_one_refused_request_teaches_nothing(engine, server):
    server.will(*(error(400, "Blocked by the content filter") for _ in range(3)), TURN)
    assert (await ask(engine)).reason == "failure"
    await ask(engine)
    assert server.requests[-1].schema


@pytest.mark.parametrize("content", ["", None, "<think>Let me consider"])
async def test_a_model_that_reasons_its_cap_away_is_given_room(engine, server, content):
    server.will(Says(content, finish_reason="length"), TURN, TURN)
    assert isinstance(await ask(engine), Proposal) and isinstance(await ask(engine), Proposal)
    assert [request.body["max_tokens"] for request in server.requests] == [300, 4300, 4300]


@pytest.mark.parametrize(
    ("fault", "recorded"),
    [
        (lambda _: "", ["empty"] * 2),
        (lambda _: "I would ask about Redis.", ["invalid"] * 2),
        (lambda _: TURN | {"answer_tag": "superb"}, ["invalid"] * 2),
        (lambda _: '{"a": ' * 5000 + "}", ["invalid"] * 2),
        (lambda _: json.dumps(TURN | {"confidence": float("nan")}), ["invalid"] * 2),
        (lambda _: Says('{"answer_tag": "par', finish_reason="length"), ["cut_off"]),
        (lambda _: web.json_response({"choices": []}), ["empty"] * 2),
        (lambda _: web.Response(text="<html>Sign in</html>", content_type="text/html"), ["server_error"] * 2),
        (lambda _: web.Response(body=b"\xff\x00", content_type="application/json"), ["server_error"] * 2),
        (lambda _: error(503), ["server_error"] * 2),
        (lambda _: error(429, code="insufficient_quota"), ["no_quota"]),
        (lambda _: error(401), ["unauthorised"]),
        (lambda _: error(404), ["not_found"]),
    ],
)
async def test_a_fault_is_retried_only_where_that_can_help(engine, server, fault, recorded):
    server.player = fault
    assert (await ask(engine)).reason == "failure"
    assert await outcomes(engine) == recorded
    assert len(server.requests) == len(recorded)


@pytest.mark.parametrize("fault", [lambda _: "", lambda _: "Sure!", lambda _: error(500)])
async def test_a_passing_fault_costs_only_a_retry(engine, server, fault):
    server.will(fault, TURN)
    assert (await ask(engine)).next_question == QUESTION


async def test_a_slow_server_times_out(engine_with, server):
    server.player = Says(TURN, after_seconds=60)
    engine = await engine_with(interviewer_timeout_seconds=1)
    assert (await ask(engine)).reason == "failure"
    assert await outcomes(engine) == ["timeout"]


async def test_a_server_that_has_gone_is_a_failure(engine_with):
    async with OpenAIStandIn() as gone:
        engine = await engine_with(openai_base_url=gone.base_url)
    assert (await ask(engine)).reason == "failure"
    assert await outcomes(engine) == ["unreachable"] * 2


async def test_retry_after_is_waited_out(engine, server):
    server.will(error(429, headers={"Retry-After": "0.7"}), TURN)
    assert isinstance(await ask(engine), Proposal)
    first, second = await ledger.calls_of(engine.database, CALLER.interview)
    assert second.at - first.at >= 0.7


@pytest.mark.parametrize("header", ["120", "Fri, 31 Dec 2100 23:59:59 GMT"])
async def test_a_long_retry_after_holds_back_every_caller_and_keeps_none_waiting(engine, server, header):
    server.will(error(429, headers={"Retry-After": header}))
    assert [(await ask(engine, person=name)).reason for name in "ab"] == ["failure"] * 2
    assert len(server.requests) == 1


async def test_concurrent_calls_are_bounded(engine_with, server):
    server.player = Says(TURN, after_seconds=0.2)
    engine = await engine_with(model_concurrency=3)
    replies = await asyncio.gather(*(ask(engine) for _ in range(9)))
    assert all(isinstance(reply, Proposal) for reply in replies)
    assert server.most_at_once == 3


async def test_a_call_that_queued_too_long_is_not_sent(engine_with, server):
    server.player = Says(TURN, after_seconds=60)
    engine = await engine_with(model_concurrency=1, interviewer_timeout_seconds=1)
    await asyncio.gather(*(ask(engine) for _ in range(5)))
    assert await outcomes(engine) == ["timeout"]


async def test_a_failing_server_is_rested_and_then_tried_again(engine, server, monkeypatch):
    server.player = lambda _: error(500, headers={"Retry-After": "0.01"})
    for name in "abcde":
        await ask(engine, person=name)
    assert len(server.requests) == 6
    monkeypatch.setattr(limits, "REST_SECONDS", 0)
    server.player = TURN
    assert isinstance(await ask(engine), Proposal)
    monkeypatch.setattr(limits, "REST_SECONDS", 60)
    assert isinstance(await ask(engine), Proposal)


async def test_no_quota_rests_the_server_at_once(engine, server):
    server.will(error(429, code="insufficient_quota"))
    await ask(engine), await ask(engine)
    assert len(server.requests) == 1


async def test_one_candidates_bad_replies_do_not_rest_the_model_for_others(engine, server):
    server.player = "rubbish"
    for _ in range(5):
        await ask(engine, person="vandal")
    assert len(server.requests) == 6
    server.player = TURN
    assert isinstance(await ask(engine), Proposal)


@pytest.mark.parametrize(
    ("setting", "named", "unaffected"),
    [
        ("interview_token_budget", "This interview's", {"interview": "i2"}),
        ("user_daily_token_budget", "Your", {"person": "bob"}),
        ("server_daily_token_budget", "This server's", {"tenant": "other"}),
    ],
)
async def test_a_spent_budget_is_named_and_sends_nothing(engine_with, server, setting, named, unaffected):
    server.player = Says(TURN, usage={"prompt_tokens": 700, "completion_tokens": 50})
    engine = await engine_with(**{setting: 1000})
    await ask(engine)
    refusal = await ask(engine)
    assert refusal.reason == "budget" and refusal.notice.startswith(named)
    assert len(server.requests) == 1
    assert isinstance(await ask(engine, **unaffected), Proposal)


@pytest.mark.parametrize(("operators", "administrators"), [(10**6, 100), (100, 10**6)])
async def test_the_lower_of_the_two_server_caps_holds(engine, server, operators, administrators):
    async def chosen(_):
        return administrators

    config = ModelConfig(model="main", openai_base_url=server.base_url, server_daily_token_budget=operators)
    panel = ModelPanel(config, engine.database, engine.bank, engine.sandbox, engine.services.grader, chosen)
    assert (await panel.interview(CALLER, scene())).reason == "budget"


async def test_a_shortened_prompt_draws_a_warning_and_logs_hold_no_text(engine, server, caplog):
    caplog.set_level(logging.INFO)
    server.will(Says(TURN, usage={"prompt_tokens": 20, "completion_tokens": 50}))
    server.player = lambda request: error(400, f"Cannot read: {request.material}")
    await ask(engine), await ask(engine)
    assert "4,096" in caplog.text and "refused" in caplog.text
    assert "Redis" not in caplog.text


async def test_the_check_names_the_fix(engine_with, server):
    server.will({"ready": True}, error(404))
    checks = await (await engine_with(strong_model="typo")).services.panel.check()
    assert [is_well for is_well, _ in checks] == [True, False]
    assert "typo" in checks[1][1] and "/v1" in checks[1][1]


async def test_with_no_key_and_no_address_nothing_is_sent(engine_with, server, monkeypatch):
    engine = await engine_with(openai_base_url=None)
    monkeypatch.setenv("OPENAI_BASE_URL", server.base_url)
    [(is_well, line)] = await engine.services.panel.check()
    assert not is_well and "OPENAI_API_KEY" in line and not server.requests


def test_building_a_panel_does_not_import_openai():
    script = (
        "import sys; from engine.roles.panel import ModelConfig, ModelPanel;"
        "ModelPanel(ModelConfig(model='m'), None, None, None, None); sys.exit('openai' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
