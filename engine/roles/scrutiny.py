"""How much of a Recorder's reading stands. We assume that the candidate may have talked it into anything.

Every verdict needs a quote that is the candidate's own and bears on its point. Credit that the local
grader would not give needs more: a statement, not a list, which has earned no other point, and some chance
in the local grader's eyes. A reading that mostly fails these checks is thrown away whole.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bank.schema import Depth, Point, Question
from engine.grading.claims import is_keyword_list, passages
from engine.grading.language import is_foreign
from engine.grading.local import LocalGrader
from engine.grading.model import Grade, HeldMisconception, PointGrade, Quote, Utterance, Verdict
from engine.roles.quotes import is_parroted, locate

# Each is the local grader's chance that a point was covered.
POSSIBLE_FROM = 0.1
SUBSTANCE_FROM = 0.35
LIKELY_FROM = 0.65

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
    """`readings` has one for each point, then one for each misconception. None: use the local grade."""
    of_points, of_misconceptions = readings[: len(question.points)], readings[len(question.points) :]
    if not _has_substance(question, local) and any(reading.verdict in _CREDIT for reading in of_points):
        return None
    evidence = _Evidence(question, utterances, local, grader)
    opinions: Sequence[PointGrade | None] = local.points or [None] * len(question.points)
    points = [await evidence.weigh(*each) for each in zip(of_points, question.points, opinions, strict=True)]
    doubted = sum(point.verdict is Verdict.UNSURE for point in points)
    if 2 * doubted > sum(reading.verdict is not Verdict.MISSED for reading in of_points):
        return None
    held = [
        HeldMisconception(index=index, quote=quote)
        for index, (reading, mistake) in enumerate(
            zip(of_misconceptions, question.misconceptions, strict=True)
        )
        if reading.verdict is Verdict.COVERED
        and (quote := await evidence.quote(reading, Point(text=mistake.text)))
    ]
    return Grade(grader=model, points=tuple(points), misconceptions=tuple(held))


def _has_substance(question: Question, local: Grade) -> bool:
    """One doubtful sentence is too little: a wrong claim in the right words looks just like that."""
    if not local.points or any(point.verdict in _CREDIT for point in local.points):
        return True
    denied = {point.quote for point in local.points if point.verdict is Verdict.CONTRADICTED}
    hopeful = [
        graded
        for point, graded in zip(question.points, local.points, strict=True)
        if point.level is not Depth.APPLY and graded.credit >= SUBSTANCE_FROM and graded.quote not in denied
    ]
    return len({graded.quote for graded in hopeful}) > 1 or any(g.credit >= LIKELY_FROM for g in hopeful)


class _Evidence:
    def __init__(
        self, question: Question, utterances: Sequence[Utterance], local: Grade, grader: LocalGrader
    ) -> None:
        self._utterances = utterances
        self._asked = [question.prompt, *(each.probe for each in utterances if each.probe)]
        self._grader = grader
        self._spent = {point.quote.text for point in local.points if point.quote and point.verdict in _CREDIT}

    async def quote(self, reading: Reading, point: Point) -> Quote | None:
        quote = locate(reading.quote, self._utterances)
        if quote is None or is_parroted(quote.text, self._asked):
            return None
        return None if await self._grader.bears_on(quote.text, point) is False else quote

    async def weigh(self, reading: Reading, point: Point, opinion: PointGrade | None) -> PointGrade:
        if point.figure and opinion and opinion.verdict in _CREDIT:
            return opinion  # whether a number is in range is arithmetic
        if reading.verdict is Verdict.MISSED:
            return _MISSED
        if opinion and not opinion.confidence:  # it could not read that part of the answer
            opinion = None
        quote, credit = await self.quote(reading, point), _CREDIT.get(reading.verdict, 0)
        if quote is None or (credit and not self._may_earn(quote, opinion)):
            return PointGrade(verdict=Verdict.UNSURE, credit=opinion.credit if opinion else 0, confidence=0)
        confidence = CHECKED_CONFIDENCE if opinion else UNCHECKED_CONFIDENCE
        return PointGrade(verdict=reading.verdict, credit=credit, confidence=confidence, quote=quote)

    def _may_earn(self, quote: Quote, opinion: PointGrade | None) -> bool:
        if opinion and opinion.verdict in _CREDIT:
            return True
        # An unsure verdict with little chance means that it suspects the claim is wrong.
        if opinion and opinion.credit < (
            POSSIBLE_FROM if opinion.verdict is Verdict.MISSED else SUBSTANCE_FROM
        ):
            return False
        fresh = [
            said for said in self._statements(quote) if not any(_overlap(said, old) for old in self._spent)
        ]
        self._spent.update(fresh)
        return bool(fresh)

    def _statements(self, quote: Quote) -> list[str]:
        """The whole claims that the quote is cut from. In another language, the quote has to serve."""
        message = next(each for each in self._utterances if each.message_id == quote.message_id)
        if is_foreign(message.text) or is_foreign(quote.text):
            return [quote.text]
        start = message.text.find(quote.text)
        return [
            said
            for said in (claim.quote.text for claims in passages(message) for claim in claims)
            if -len(said) < message.text.find(said) - start < len(quote.text) and not is_keyword_list(said)
        ]


def _overlap(one: str, other: str) -> bool:
    return one in other or other in one
