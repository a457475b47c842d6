import json

import pytest

from engine.bank.schema import Question, Stage
from engine.roles.model import Commission
from tests.engine.roles.questions import CODING, SEAT, VARIANT
from tests.engine.roles.scenes import CALLER

LOCKING = Commission(
    track="fundamentals", difficulty=4, focus="PostgreSQL transactions and locking in databases"
)
ARRAYS = Commission(track="algorithms", difficulty=2, topic="arrays")


async def test_a_variant_names_its_source_and_code_sets_its_level(engine_with, server):
    server.will(VARIANT | {"difficulty": 1, "id": "seat"})
    question = await (await engine_with(cheap_model="cheap")).services.panel.write(CALLER, LOCKING)
    assert (question.source, question.differences) == ("seat", VARIANT["differences"])
    assert (question.difficulty, question.topic) == (4, "databases") and question.id.startswith("generated-")
    [request] = server.requests
    assert request.body["model"] == "cheap" and SEAT["prompt"] in request.material


async def test_with_nothing_near_it_writes_a_new_question(panel, server):
    server.will(VARIANT | {"source": "", "differences": ""})
    question = await panel.write(CALLER, Commission(track="fundamentals", difficulty=2, focus="oil painting"))
    assert question.source is None and "Listed" not in server.requests[0].material


async def test_the_writer_never_sees_the_banks_answers(panel, server):
    looks = [{"tool": "search_bank", "argument": "locking"}, {"tool": "get_question", "argument": "seat"}]
    server.will(*looks, VARIANT)
    assert await panel.write(CALLER, LOCKING)
    material = server.requests[-1].material
    assert "get_question(seat) gave" in material and "row lock" not in material and "Zebras" not in material


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"source": "made-up"}, "not the id of any question"),
        ({"differences": ""}, "differences"),
        ({"prompt": SEAT["prompt"]}, "asked already"),
        ({"prompt": ""}, "prompt"),
        ({"points": VARIANT["points"][:1]}, "three to five points"),
        ({"prompt": f"{VARIANT['points'][0]['text']} Do you agree?"}, "gives away point 1"),
        ({"points": [point | {"probe": point["text"]} for point in VARIANT["points"]]}, "probe of point 1"),
    ],
)
async def test_a_faulty_draft_is_sent_back_with_the_reason_and_never_asked(panel, server, change, complaint):
    server.player = VARIANT | change
    assert await panel.write(CALLER, LOCKING) is None
    assert complaint in server.requests[-1].material.rpartition("Error:")[2]


async def test_a_coding_question_is_returned_only_once_its_solution_passes(panel, server):
    server.will(CODING | {"solution": "def count_rises(xs):\n    return len(xs)"}, CODING)
    question = await panel.write(CALLER, ARRAYS)
    assert question.solution == CODING["solution"] and sum(case.example for case in question.cases) == 2
    assert "did not pass its cases" in server.requests[1].material


@pytest.mark.parametrize(
    "change",
    [
        {"cases": CODING["cases"][:2]},
        {"cases": [{"args": "[[1,", "want": "0"}] * 4},
        {"cases": [{"args": json.dumps([["a"]]), "want": "0"}] * 4},
        {"cases": [{"args": "7", "want": "0"}] * 4},
        {"returns": "Widget"},
        {"function": "f(); import os"},
        {"solution": ""},
    ],
)
async def test_a_malformed_coding_question_is_never_asked(panel, server, change):
    server.player = CODING | change
    assert await panel.write(CALLER, ARRAYS) is None


async def test_a_design_question_has_its_stages(panel, server):
    stages = {stage: f"Now the {stage} part?" for stage in Stage}
    server.will(
        VARIANT | {"stages": stages, "points": [p | {"stage": "deep_dive"} for p in VARIANT["points"]]}
    )
    question = await panel.write(CALLER, Commission(track="design", difficulty=3, topic="payments"))
    assert question.stages == stages and question.points[0].stage == Stage.DEEP_DIVE


async def test_drafted_probes_fill_only_gaps_and_give_nothing_away(panel, server):
    points = [
        {"text": "It can be switched off.", "probe": "Mine?"},
        "Rollback needs no deploy.",
        "Few users see it first.",
    ]
    question = Question(prompt="Why use a feature flag?", points=points)
    drafted = ["Theirs, then?", "It breaks at 3 a.m. What now?", "Do a few users see it first?"]
    server.will({"probes": [{"n": n, "probe": probe} for n, probe in enumerate(drafted, 1)]})
    result = await panel.draft_probes(CALLER, question)
    assert [point.probe for point in result.points] == ["Mine?", drafted[1], None]
