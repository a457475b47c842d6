import pytest

from engine.bank.schema import Question
from engine.grading.credit import answer_score
from engine.grading.model import Grade, HeldMisconception, PointGrade, Quote, Verdict

QUESTION = Question(prompt="Why?", points=["One.", "Two.", {"text": "Three.", "level": "apply"}])
QUOTE = Quote(message_id="m", text="said")
COVERED = PointGrade(verdict=Verdict.COVERED, credit=1, confidence=1, quote=QUOTE)
MISSED = PointGrade(verdict=Verdict.MISSED, credit=0, confidence=1)
WRONG = PointGrade(verdict=Verdict.CONTRADICTED, credit=0, confidence=1, quote=QUOTE)


def score(*points, counted=None, **more):
    return answer_score(QUESTION, Grade(grader="test", points=points, **more), counted)


def test_an_apply_point_counts_only_when_covered_or_asked_for():
    assert score(COVERED, COVERED, MISSED) == 1
    assert score(COVERED, MISSED, COVERED) == pytest.approx(2 / 3)
    assert score(COVERED, COVERED, MISSED, counted=[0, 1, 2]) == pytest.approx(2 / 3)


def test_a_wrong_claim_costs_more_than_silence_but_never_goes_below_zero():
    assert 0 < score(COVERED, WRONG, MISSED) < score(COVERED, MISSED, MISSED)
    assert score(WRONG, WRONG, MISSED) == 0


def test_a_misconception_costs_once():
    held = (HeldMisconception(index=0, quote=QUOTE),)
    assert score(COVERED, COVERED, MISSED, misconceptions=held) < 1
    assert score(COVERED, WRONG, MISSED, misconceptions=held) == score(COVERED, WRONG, MISSED)


def test_unknown_is_not_zero():
    assert score(not_assessed="An outage.") is None
    assert score(COVERED, COVERED, MISSED, counted=[]) is None
