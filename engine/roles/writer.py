"""The question writer: a variant of a near question in the bank, or a new one where nothing is near.

A job description is the candidate's text, so the writer sees only what a candidate may see of the bank.
"""

from collections.abc import Sequence
from functools import partial

from pydantic import ValidationError

from engine.bank.schema import Question, Track
from engine.errors import Refusal
from engine.roles.client.calls import Client
from engine.roles.client.task import Task
from engine.roles.drafts import DRAFTS, Draft
from engine.roles.guards import gives_away, is_sayable
from engine.roles.loop import Tool, work
from engine.roles.model import Caller, Commission
from engine.roles.probes import is_fair
from engine.roles.text import clipped, delimited, inert, joined, one_line, prompt, section, words
from engine.roles.tools import Toolbox
from sandbox.datatypes import parse_type
from sandbox.model import Program, Status
from sandbox.values import fits, normalised

ID_PREFIX = "generated-"
NEAR_FROM = 0.3
NEIGHBOURS = 3
FOCUS_TOKENS = 700
NEIGHBOUR_TOKENS = 110
REPLY_TOKENS = 1400
MIN_POINTS = 2
MIN_CASES = 4
MAX_CHARACTERS = 1500


async def write(
    client: Client, caller: Caller, toolbox: Toolbox, commission: Commission, model: str, seconds: float
) -> Question:
    track = Track(commission.track)
    near = await _neighbours(toolbox, commission)
    material = joined(
        f"Track: {track}. Difficulty: {commission.difficulty} of 5.",
        commission.topic and f"Topic: {inert(commission.topic)}",
        commission.focus and delimited(clipped(commission.focus, FOCUS_TOKENS)),
        section("Listed", (f"{q.id}: {inert(clipped(one_line(q.prompt), NEIGHBOUR_TOKENS))}" for q in near)),
    )
    instructions = joined(
        prompt("writer"), None if track is Track.FUNDAMENTALS else prompt(f"writer_{track}")
    )
    tools: dict[str, Tool] = {"search_bank": toolbox.search_bank, "get_question": toolbox.get_question}
    if track is Track.ALGORITHMS:
        tools["run_code"] = toolbox.run_code
    task = Task("writer", model, instructions, material, REPLY_TOKENS, seconds)
    return await work(
        client, caller, task, DRAFTS[track], tools, partial(_checked, toolbox, commission, near)
    )


async def _neighbours(toolbox: Toolbox, commission: Commission) -> list[Question]:
    query = joined(commission.topic, commission.focus)
    matches = await toolbox.bank.search(
        toolbox.tenant,
        query,
        tags=set(words(query)) | {commission.topic or ""},
        track=commission.track,
        favoured=commission.favoured,
        limit=NEIGHBOURS + len(commission.avoid),
    )
    # When a topic is used up, varying a question that was asked is the whole idea.
    ids = sorted((m.card.id for m in matches if m.closeness >= NEAR_FROM), key=commission.avoid.__contains__)
    return list(filter(None, [await toolbox.bank.get(toolbox.tenant, each) for each in ids[:NEIGHBOURS]]))


async def _checked(
    toolbox: Toolbox, commission: Commission, near: Sequence[Question], draft: Draft
) -> Question:
    source = await toolbox.bank.get(toolbox.tenant, draft.source.strip()) if draft.source.strip() else None
    if draft.source.strip() and source is None:
        raise Refusal("source is not the id of any question.")
    ours = {
        "track": commission.track,
        "difficulty": commission.difficulty,
        "topic": commission.topic or (source.topic if source else "general"),
        "tags": source.tags if source else (),
    }
    try:
        question = Question.model_validate(draft.in_pack_form() | ours)
    except ValidationError as error:
        problem = error.errors()[0]
        raise Refusal(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None
    question = question.model_copy(update={"id": ID_PREFIX + question.id.removeprefix("q-")})
    if source and not question.differences:
        raise Refusal("A variant must say its differences.")
    if question.id in commission.avoid or any(
        words(question.prompt) == words(other.prompt) for other in (*near, source) if other
    ):
        raise Refusal("That prompt has been asked already.")
    _check_wording(question)
    await _check_solution(toolbox, question)
    return question


def _check_wording(question: Question) -> None:
    if len(question.points) < MIN_POINTS:
        raise Refusal("It needs three to five points.")
    spoken = filter(None, (question.prompt, question.differences, *question.stages.values()))
    if not all(is_sayable(text, prompt("writer"), MAX_CHARACTERS) for text in spoken):
        raise Refusal("The prompt must be a question of a few sentences.")
    for n, point in enumerate(question.points, 1):
        if gives_away(joined(question.prompt, question.title), point.text, public=""):
            raise Refusal(f"The prompt gives away point {n}.")
        if point.probe and not is_fair(point.probe, question, prompt("writer")):
            raise Refusal(f"The probe of point {n} gives a point away, or is not a short question.")


async def _check_solution(toolbox: Toolbox, question: Question) -> None:
    if (problem := question.problem) is None:
        return
    function = problem.function
    if len(problem.cases) < MIN_CASES:
        raise Refusal("It needs six or more cases.")
    if not all(name.isidentifier() for name in (function.name, *function.params)):
        raise Refusal("The function and its parameters need plain names.")
    try:
        kinds = [parse_type(written) for written in (*function.params.values(), function.returns)]
    except ValueError as error:
        raise Refusal(str(error)) from None
    for values in ([*case.args, case.want] for case in problem.cases):
        if len(values) != len(kinds) or not all(map(fits, map(normalised, values, kinds), kinds)):
            raise Refusal("Each case needs one value of the right type for each parameter, and for want.")
    program = Program(language="python", source=question.solution or "")
    run = await toolbox.sandbox.judge(program, problem, owner=toolbox.owner)
    if run.status is not Status.OK or run.passed < len(problem.cases):
        raise Refusal(f"The solution did not pass its cases: {run.failure or run.stderr or run.note}")
