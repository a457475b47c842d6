"""How much of a Recorder's reading stands. We assume that the candidate may have talked it into anything.

A verdict needs a quote that is the candidate's own and bears on its point, and credit needs the local
grader to find the point at least plausible. A reading that mostly fails these checks is thrown away whole.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bank.schema import Point, Question
from engine.grading.claims import is_keyword_list
from engine.grading.language import is_foreign
from engine.grading.local import LocalGrader
from engine.grading.model import Grade, HeldMisconception, PointGrade, Quote, Utterance, Verdict
from engine.roles.quotes import is_parroted, locate

PLAUSIBLE_FROM = 0.1  # the local grader's chance that a point was covered
CHECKED_CONFIDENCE = 0.9
UNCHECKED_CONFIDENCE = 0.7

_CREDIT = {Verdict.COVERED: 1.0, Verdict.PARTLY: 0.5}
_MISSED = PointGrade(verdict=Verdict.MISSED, credit=0, confidence=CHECKED_CONFIDENCE)


class Reading(NamedTuple):
    verdict: Verdict
    quote: str


async def scrutinised(
    model: str,
    readings: Sequence[Reading],
    question: Question,
    utterances: Sequence[Utterance],
    local: Grade,
    grader: LocalGrader,
) -> Grade | None:
    evidence = _Evidence(question, utterances, grader)
    opinions: Sequence[PointGrade | None] = local.points or [None] * len(question.points)
    points = [
        # An opinion held with no confidence is the local grader saying that it could not read the answer.
        await evidence.weigh(reading, point, opinion if opinion and opinion.confidence else None)
        for reading, point, opinion in zip(readings, question.points, opinions, strict=False)
    ]
    claimed = [
        point
        for point, reading in zip(points, readings, strict=False)
        if reading.verdict is not Verdict.MISSED
    ]
    if 2 * sum(point.verdict is Verdict.UNSURE for point in claimed) > len(claimed):
        return None
    if any(point.credit or point.verdict is Verdict.UNSURE for point in points) and _is_empty(local):
        return None
    held = []
    for index, reading in enumerate(readings[len(points) :]):
        quote = evidence.own_words(reading.quote) if reading.verdict is Verdict.COVERED else None
        mistake = Point(text=question.misconceptions[index].text)
        if quote and await grader.bears_on(quote.text, mistake) is not False:
            held.append(HeldMisconception(index=index, quote=quote))
    return Grade(grader=model, points=tuple(points), misconceptions=tuple(held))


def _is_empty(local: Grade) -> bool:
    return bool(local.points) and all(
        point.verdict in (Verdict.MISSED, Verdict.CONTRADICTED) for point in local.points
    )


class _Evidence:
    def __init__(self, question: Question, utterances: Sequence[Utterance], grader: LocalGrader) -> None:
        self._utterances = utterances
        self._asked = [question.prompt, *(each.probe for each in utterances if each.probe)]
        self._grader = grader
        self._taken_on_trust: list[str] = []

    def own_words(self, offered: str) -> Quote | None:
        quote = locate(offered, self._utterances)
        return quote if quote and not is_parroted(quote.text, self._asked) else None

    async def weigh(self, reading: Reading, point: Point, opinion: PointGrade | None) -> PointGrade:
        if point.figure and opinion and opinion.verdict in _CREDIT:
            return opinion  # whether a number is in range is arithmetic
        if reading.verdict is Verdict.MISSED:
            return _MISSED
        unsure = PointGrade(verdict=Verdict.UNSURE, credit=opinion.credit if opinion else 0, confidence=0)
        quote = self.own_words(reading.quote)
        bears = await self._grader.bears_on(quote.text, point) if quote else False
        if quote is None or bears is False:
            return unsure
        credit = _CREDIT.get(reading.verdict, 0)
        if credit and not (opinion.credit >= PLAUSIBLE_FROM if opinion else self._may_be_trusted(quote)):
            return unsure
        confidence = CHECKED_CONFIDENCE if bears and opinion else UNCHECKED_CONFIDENCE
        return PointGrade(verdict=reading.verdict, credit=credit, confidence=confidence, quote=quote)

    def _may_be_trusted(self, quote: Quote) -> bool:
        """With no second opinion, a list earns nothing, and the same words earn only one point."""
        message = next(each.text for each in self._utterances if each.message_id == quote.message_id)
        if not is_foreign(message) and is_keyword_list(message):
            return False
        is_spent = any(quote.text in other or other in quote.text for other in self._taken_on_trust)
        self._taken_on_trust.append(quote.text)
        return not is_spent
