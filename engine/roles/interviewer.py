"""The Interviewer words the next thing to ask. It is never shown key points, so it cannot leak them."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from typing import Literal

from engine.roles import memory
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Failed, Task
from engine.roles.guards import echoes, is_sayable, tidied
from engine.roles.images import data_urls
from engine.roles.model import AnswerTag, Caller, Proposal, Scene
from engine.roles.quotes import find_verbatim
from engine.roles.text import joined, prompt, tokens_in, words

REPLY_TOKENS = 300
MAX_CHARACTERS = 600


class Turn(Shape):
    answer_tag: AnswerTag
    next_question_type: Literal["confirm", "detail", "apply", "end"]
    next_question: str = ""
    confidence: float
    note: str = ""


async def interview(
    client: Client, caller: Caller, scene: Scene, *, model: str, vision_model: str | None, seconds: float
) -> Proposal:
    instructions = joined(
        prompt("interviewer"),
        prompt(f"style_{scene.style}"),
        prompt("experience") if scene.experience else None,
    )
    task = Task("interviewer", model, instructions, memory.material(scene), REPLY_TOKENS, seconds)
    accept = partial(_proposal, scene, instructions)
    if vision_model and scene.images and (images := await asyncio.to_thread(data_urls, scene.images)):
        started = time.monotonic()
        try:
            seen = await client.ask(caller, replace(task, model=vision_model, images=images), Turn, accept)
            return seen.model_copy(update={"saw_images": True})
        except Failed:
            task = replace(task, seconds=seconds - (time.monotonic() - started))
    if scene.images:
        task = replace(task, material=joined(task.material, "They attached an image that you cannot see."))
    return await client.ask(caller, task, Turn, accept)


def _proposal(scene: Scene, instructions: str, turn: Turn) -> Proposal:
    text = tidied(turn.next_question)
    may_be_silent = turn.next_question_type == "end" and turn.answer_tag != "clarifying"
    if not text and not may_be_silent:
        raise Failed("empty")
    if text and not _may_be_said(text, turn, scene, instructions):
        raise Failed("rejected")
    return Proposal(
        answer_tag=turn.answer_tag,
        next_question_type=turn.next_question_type,
        next_question=text,
        confidence=min(max(turn.confidence, 0), 1),
        note=_note(turn, scene),
    )


def _may_be_said(text: str, turn: Turn, scene: Scene, instructions: str) -> bool:
    asked = [scene.prompt, *(line.text for line in scene.lines if line.speaker == "interviewer")]
    is_repeat = turn.answer_tag not in ("clarifying", "off_topic") and words(text) in map(words, asked)
    return (
        is_sayable(text, instructions, MAX_CHARACTERS)
        and "```" not in text
        and not is_repeat
        and not any(echoes(text, line) for line in scene.profile)
        and sum(probe in text for probe in scene.probes) <= 1
    )


def _note(turn: Turn, scene: Scene) -> str | None:
    if turn.answer_tag in ("clarifying", "off_topic") or tokens_in(turn.note) >= memory.NOTE_TOKENS:
        return None
    found = (find_verbatim(turn.note, text) for text in memory.latest_answer(scene.lines))
    return next(filter(None, found), None)
