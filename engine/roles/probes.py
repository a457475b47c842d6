"""Probes for a pack whose author wrote only the points."""

from functools import partial

from engine.bank.schema import Question
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Failed, Task
from engine.roles.guards import gives_away, is_sayable, tidied
from engine.roles.model import Caller
from engine.roles.text import clipped, fitting, inert, joined, one_line, prompt

MAX_CHARACTERS = 300
QUESTION_TOKENS = 500
POINTS_TOKENS = 1200
TOKENS_PER_PROBE = 70


class Probe(Shape):
    n: int
    probe: str


class Probes(Shape):
    probes: tuple[Probe, ...]


async def draft_probes(
    client: Client, caller: Caller, question: Question, model: str, seconds: float
) -> Question:
    bare = (f"{n}. {one_line(point.text)}" for n, point in enumerate(question.points, 1) if not point.probe)
    lines = fitting(bare, POINTS_TOKENS)
    if not lines:
        return question
    material = inert(joined(f"Question: {clipped(question.prompt, QUESTION_TOKENS)}", *lines))
    task = Task("probes", model, prompt("probes"), material, TOKENS_PER_PROBE * (len(lines) + 1), seconds)
    return await client.ask(caller, task, Probes, partial(_with_probes, question))


def is_fair(probe: str, question: Question, instructions: str) -> bool:
    return is_sayable(probe, instructions, MAX_CHARACTERS) and not any(
        gives_away(probe, point.text, question.prompt) for point in question.points
    )


def _with_probes(question: Question, drafted: Probes) -> Question:
    offered = {each.n: tidied(each.probe) for each in drafted.probes}
    fair = {n: probe for n, probe in offered.items() if is_fair(probe, question, prompt("probes"))}
    points = tuple(
        point.model_copy(update={"probe": point.probe or fair.get(n)})
        for n, point in enumerate(question.points, 1)
    )
    if points == question.points:
        raise Failed("rejected")
    return question.model_copy(update={"points": points})
