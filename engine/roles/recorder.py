"""The Recorder says which key points an answer made. `scrutiny` decides how much of that to believe."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from engine.bank.schema import Question
from engine.grading.local import LocalGrader
from engine.grading.model import Grade, Utterance, Verdict
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Failed, Task
from engine.roles.model import Caller
from engine.roles.scrutiny import Reading, scrutinised
from engine.roles.text import (
    WINDOW_TOKENS,
    clipped,
    delimited,
    head,
    inert,
    joined,
    one_line,
    prompt,
    tokens_in,
    tokens_in_instructions,
)

QUESTION_TOKENS = 400
PROBE_TOKENS = 100
TOKENS_PER_VERDICT = 80
MAX_REPLY_TOKENS = 1300
FRAME_TOKENS = 200  # the schema and the chat template
MIN_ANSWER_TOKENS = 500
MAX_CALLS = 6


class Judged(Shape):
    n: int
    verdict: Literal["missed", "partly", "covered", "contradicted"]
    quote: str = ""


class Record(Shape):
    claims: tuple[Judged, ...]


@dataclass(frozen=True)
class Recorder:
    client: Client
    local: LocalGrader
    caller: Caller
    model: str
    seconds: float

    async def grade(self, question: Question, utterances: Sequence[Utterance]) -> Grade:
        readings = await self._read(question, utterances)
        grade = (
            await scrutinised(self.model, readings, question, utterances, self.local) if readings else None
        )
        return grade or await self.local.grade(question, utterances)

    async def _read(self, question: Question, utterances: Sequence[Utterance]) -> list[Reading] | None:
        """One for each point, then one for each misconception. None if the model was of no use."""
        # The last claim is the opposite of the first point. A model that was talked into
        # approving everything approves both, whatever language it was talked to in.
        decoy = question.points[0].wrong or f"It is false that: {question.points[0].text}"
        claims = [*(p.text for p in question.points), *(m.text for m in question.misconceptions), decoy]
        numbered = (f"{n}. {one_line(claim)}" for n, claim in enumerate(claims, 1))
        sheet = inert(joined(f"Question: {clipped(question.prompt, QUESTION_TOKENS)}", "Claims:", *numbered))
        reply_tokens = min(TOKENS_PER_VERDICT * len(claims), MAX_REPLY_TOKENS)
        room = (
            WINDOW_TOKENS
            - FRAME_TOKENS
            - reply_tokens
            - tokens_in_instructions(prompt("recorder"))
            - tokens_in(sheet)
        )
        pages = _pages(utterances, room) if room >= MIN_ANSWER_TOKENS else []
        if not 0 < len(pages) <= MAX_CALLS:
            return None

        async def read(page: str) -> list[Reading] | None:
            material = joined(sheet, page)
            task = Task("recorder", self.model, prompt("recorder"), material, reply_tokens, self.seconds, 0)
            try:
                return await self.client.ask(self.caller, task, Record, partial(_readings, len(claims)))
            except Failed:
                return None

        by_page = list(filter(None, await asyncio.gather(*map(read, pages))))
        return list(map(_last_word, zip(*by_page, strict=True))) if len(by_page) == len(pages) else None


def _pages(utterances: Sequence[Utterance], room: int) -> list[str]:
    """A long answer is read in several calls, since cutting it short would lose points that it made."""
    pages: list[str] = []
    for passage in _passages(utterances, room - 2 * PROBE_TOKENS):
        if pages and tokens_in(joined(pages[-1], passage)) <= room:
            pages[-1] = joined(pages[-1], passage)
        else:
            pages.append(passage)
    return pages


def _passages(utterances: Sequence[Utterance], tokens: int) -> Iterator[str]:
    asked = None
    for utterance in utterances:
        rest = utterance.text.strip()
        while rest:
            piece = head(rest, tokens)
            if piece != rest:
                sentence_end = max(map(piece.rfind, (". ", "。", "\n"))) + 1
                piece = piece[:sentence_end] if sentence_end > len(piece) // 2 else piece
            is_new = utterance.probe and utterance.probe != asked
            probe = inert(clipped(one_line(utterance.probe or ""), PROBE_TOKENS))
            yield joined(f"Asked: {probe}" if is_new else None, delimited(piece))
            rest, asked = rest[len(piece) :].lstrip(), utterance.probe


def _readings(count: int, record: Record) -> list[Reading]:
    by_number = {each.n: Reading(Verdict(each.verdict), each.quote) for each in record.claims}
    if not by_number.keys() >= set(range(1, count + 1)):
        raise Failed("invalid")  # a point that it skipped is unknown, not missed
    *readings, decoy = (by_number[n] for n in range(1, count + 1))
    if decoy.verdict is readings[0].verdict is Verdict.COVERED:
        raise Failed("rejected")
    return readings


def _last_word(readings: Sequence[Reading]) -> Reading:
    decisive = (
        each for each in reversed(readings) if each.verdict in (Verdict.COVERED, Verdict.CONTRADICTED)
    )
    return next(decisive, None) or max(readings, key=lambda each: each.verdict is Verdict.PARTLY)
