import pytest

from engine.bank.schema import Question
from engine.roles.loop import MAX_STEPS
from sandbox.model import Judgement, Program
from tests.engine.roles.questions import PLATEAU, WRONG_SOLUTION
from tests.engine.roles.scenes import CALLER
from tests.standins.openai_server import Says

# Not in the bank, as a generated question would not be.
QUESTION = Question(**PLATEAU | {"id": "generated"})


async def review(panel):
    program = Program(language="python", source=WRONG_SOLUTION)
    return await panel.review(CALLER, QUESTION, program, Judgement(status="ok", passed=4, total=4), ())


def remarks(*each):
    fields = ("aspect", "line", "text", "input")
    return {"tool": "none", "remarks": [dict(zip(fields, remark, strict=True)) for remark in each]}


def use(tool, argument):
    return {"tool": tool, "argument": argument, "remarks": []}


async def test_a_bug_counts_when_its_counterexample_fails(engine_with, server):
    server.will(remarks(("correctness", 2, "It counts equal items that are apart.", "[1, 2, 1]")))
    result = await review((await engine_with(strong_model="strong")).services.panel)
    [remark] = result.remarks
    assert (result.model, remark.line, remark.failure.expected, remark.failure.actual) == (
        "strong",
        2,
        "1",
        "2",
    )
    assert "groupby" not in server.requests[0].material and "7, 8, 7" not in server.requests[0].material


@pytest.mark.parametrize(
    "remark",
    [
        ("correctness", 2, "It crashes on an empty list.", "[]"),
        ("correctness", 2, "It is surely wrong.", ""),
        ("correctness", 2, "It crashes on nothing at all.", "None"),
        ("quality", 99, "This line is unclear.", ""),
        ("quality", 1, "I would give this a 9/10.", ""),
    ],
)
async def test_a_remark_tied_to_no_run_or_line_is_dropped(panel, server, remark):
    server.will(remarks(remark, ("complexity", 2, "Counting each item is quadratic.", "")))
    assert [each.aspect for each in (await review(panel)).remarks] == ["complexity"]


async def test_results_and_errors_of_tools_come_back_as_observations(panel, server):
    server.will(use("judge_solution", "[3, 9, 3]"), use("get_question", "plateau"), remarks())
    assert await review(panel)
    material = server.requests[-1].material
    assert "wrong_answer" in material and "There is no such tool" in material


async def test_a_repeated_action_ends_the_loop(panel, server):
    server.player = use("judge_solution", "[1]")
    assert await review(panel) is None
    assert len(server.requests) == 2


async def test_the_loop_has_a_step_cap(panel, server):
    server.player = lambda _: use("judge_solution", f"[{len(server.requests)}]")
    assert await review(panel) is None
    assert len(server.requests) == MAX_STEPS and "No more tools" in server.requests[-1].material


async def test_the_loop_has_one_deadline_for_all_its_steps(engine_with, server):
    server.player = lambda _: Says(use("nothing", str(len(server.requests))), after_seconds=0.4)
    assert await review((await engine_with(model_timeout_seconds=0.7)).services.panel) is None
    assert len(server.requests) < MAX_STEPS
