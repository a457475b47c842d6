"""What every grader takes and gives, whether it is the local one or a language model."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from engine.bank.schema import Question
from sandbox.model import Value


class Utterance(Value):
    """One message's prose, with what the interviewer had just asked."""

    message_id: str
    text: str
    probe: str | None = None  # None: it answers the question's own prompt
    point: int | None = None  # the index of the point at which that probe aimed


class Verdict(StrEnum):
    COVERED = "covered"
    PARTLY = "partly"
    MISSED = "missed"
    CONTRADICTED = "contradicted"
    UNSURE = "unsure"


class Quote(Value):
    """A verbatim stretch of the message that it names."""

    message_id: str
    text: str


class PointGrade(Value):
    verdict: Verdict
    credit: float  # 0 to 1; for an unsure point, the chance that it was covered
    confidence: float  # 0 to 1, in the verdict
    quote: Quote | None = None  # always present unless the point was missed or is unsure


class HeldMisconception(Value):
    index: int
    quote: Quote


class Grade(Value):
    grader: str  # "local", or the model's name
    points: tuple[PointGrade, ...] = ()  # one for each of the question's points; none if not assessed
    misconceptions: tuple[HeldMisconception, ...] = ()
    not_assessed: str | None = None  # why, as a sentence for the candidate


class Grader(Protocol):
    async def grade(self, question: Question, utterances: Sequence[Utterance]) -> Grade:
        """Judge all that was said about a question. A later correction outweighs the claim it corrects.

        Never raises for an outage: that is a grade with `not_assessed`.
        """
