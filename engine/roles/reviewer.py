"""The Reviewer reads code. A bug that it claims counts only when running its counterexample shows it."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from engine.bank.schema import Question
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Task
from engine.roles.guards import is_sayable, tidied
from engine.roles.loop import Step, work
from engine.roles.model import Caller, Remark, Review
from engine.roles.text import clipped, delimited, fitting, inert, joined, prompt, section
from engine.roles.tools import Toolbox
from sandbox.model import Finding, Judgement, Program, Status

MAX_REMARKS = 3
MAX_CHARACTERS = 400
REPLY_TOKENS = 500
QUESTION_TOKENS = 400
CODE_TOKENS = 1500
RESULT_TOKENS = 150
_FAILED = (Status.WRONG_ANSWER, Status.RUNTIME_ERROR, Status.TIME_LIMIT, Status.MEMORY_LIMIT)


class Submission(NamedTuple):
    question: Question
    program: Program
    judgement: Judgement
    findings: Sequence[Finding]


class Claim(Shape):
    aspect: Literal["correctness", "complexity", "quality"]
    line: int = 0
    text: str
    input: str = ""


class Reading(Step):
    remarks: tuple[Claim, ...] = ()


async def review(
    client: Client, caller: Caller, toolbox: Toolbox, submission: Submission, model: str, seconds: float
) -> Review:
    question, program, judgement, findings = submission
    lines = program.source.splitlines()

    async def confirmed(claim: Claim) -> Remark | None:
        text = tidied(claim.text)
        line = claim.line if 1 <= claim.line <= len(lines) else None
        if not is_sayable(text, prompt("reviewer"), MAX_CHARACTERS):
            return None
        if claim.aspect != "correctness":
            return Remark(aspect=claim.aspect, text=text, line=line) if line else None
        if not (question.problem and claim.input.strip()):
            return None
        run = await toolbox.sandbox.try_out(program, question.problem, claim.input, owner=toolbox.owner)
        # With no total, the reference solution could not take the input either.
        is_real = run.status in _FAILED and run.failure and run.total
        return Remark(aspect=claim.aspect, text=text, line=line, failure=run.failure) if is_real else None

    async def finish(reading: Reading) -> Review:
        remarks = [await confirmed(claim) for claim in reading.remarks[:MAX_REMARKS]]
        return Review(model=model, remarks=tuple(filter(None, remarks)))

    material = _material(question, lines, judgement, findings)
    task = Task("reviewer", model, prompt("reviewer"), material, REPLY_TOKENS, seconds, temperature=0)
    tools = {"judge_solution": partial(toolbox.judge_solution, question.id, program.source, program.language)}
    return await work(client, caller, task, Reading, tools, finish)


def _material(question: Question, lines: list[str], judgement: Judgement, findings: Sequence[Finding]) -> str:
    numbered = "\n".join(f"{number} {line}" for number, line in enumerate(lines, 1) if line.strip())
    params = question.function.params if question.function else {}
    failure = clipped(judgement.failure.model_dump_json(), RESULT_TOKENS) if judgement.failure else None
    return joined(
        f"Question: {inert(clipped(joined(question.prompt, *question.constraints), QUESTION_TOKENS))}",
        f"Arguments: {', '.join(f'{name}: {kind}' for name, kind in params.items())}",
        delimited(clipped(numbered, CODE_TOKENS)),
        f"Tests: {judgement.passed} of {judgement.total} passed.",
        failure and f"Failed on: {delimited(failure)}",
        section(
            "Findings", fitting((inert(f"{each.line} {each.message}") for each in findings), RESULT_TOKENS)
        ),
    )
