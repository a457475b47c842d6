"""A question's scores. Code computes them all, from verdicts and test results; length is never an input."""

import math
import re
from dataclasses import dataclass
from statistics import fmean

from engine.bank.schema import Depth
from engine.grading.credit import answer_score
from engine.grading.model import Grade, Verdict
from engine.interview import complexity
from engine.interview.evidence import EARNED, expected_points, standing_grade
from engine.interview.state import Round, State
from sandbox.model import Status

WEIGHTS = {"completeness": 0.30, "accuracy": 0.30, "structure": 0.25, "time": 0.15}
CODE_SHARE = 0.7
_GIVES_REASONS = re.compile(
    r"\b(?:because|since|so|therefore|otherwise|which means|that way|hence|whereas|cos|cuz|bc)\b", re.I
)


@dataclass(frozen=True)
class Scores:
    """Each from 0 to 1. `time` is None in an untimed interview."""

    completeness: float
    accuracy: float
    structure: float
    time: float | None
    confidence: float

    @property
    def parts(self) -> dict[str, float]:
        return {name: value for name in WEIGHTS if (value := getattr(self, name)) is not None}

    @property
    def total(self) -> float:
        return fmean(self.parts.values(), [WEIGHTS[name] for name in self.parts])

    @property
    def substance(self) -> float:
        return (self.completeness + self.accuracy) / 2


def out_of_five(share: float) -> float:
    return round(1 + 4 * share, 1)


def score_round(round: Round, timed: bool) -> Scores | None:
    """None where nothing could be assessed, or the interview ended before any answer."""
    if not round.is_scored or not (round.answers or round.outcome in ("skipped", "stuck")):
        return None
    if round.is_pictures_only:
        return None
    grade, code = standing_grade(round), _code_credit(round)
    if code is None and (grade is None or (round.answers and not round.utterances)):
        return None
    said, precision, confidence = _words_credit(round, grade) if grade else (0.0, 1.0, 1.0)
    if code is None:
        # Without the root, one true remark would be perfectly accurate.
        completeness, accuracy = said, precision * math.sqrt(said)
    elif grade is None:
        if not round.submissions:
            return None
        completeness = accuracy = code
    else:
        completeness = CODE_SHARE * code + (1 - CODE_SHARE) * said
        accuracy = CODE_SHARE * code + (1 - CODE_SHARE) * precision * math.sqrt(max(said, code))
        confidence = CODE_SHARE + (1 - CODE_SHARE) * confidence
    # Structure and time are shares of the substance, so they cannot lift an answer that has none.
    substance = (completeness + accuracy) / 2
    time = substance * punctuality(round) if timed else None
    return Scores(completeness, accuracy, substance * _orderliness(round, grade), time, confidence)


def overall(state: State) -> int | None:
    """A question that is still open counts only when it is the first."""
    rounds = [each for each in state.rounds if each.outcome] or state.rounds
    scored = [(each, score_round(each, state.options.timed)) for each in rounds]
    totals = [scores.total for _, scores in scored if scores]
    answered = [scores for each, scores in scored if each.answers]
    # Where no answer could be assessed, the skipped questions alone would say zero.
    if not totals or (answered and not any(answered)):
        return None
    return round(100 * fmean(totals))


def punctuality(round: Round) -> float:
    """Full within the allowance, and nothing at twice it."""
    return min(1.0, max(0.0, 2 - round.seconds_used / round.allowance_seconds))


def _code_credit(round: Round) -> float | None:
    if round.question.function is None or (round.submissions and round.last_run is None):
        return None
    if round.last_run is None:
        return 0.0
    judgement = round.last_run.judgement
    if judgement.status == Status.OK:
        return 0.75 if complexity.is_slow(round) else 1.0
    if any(earlier.judgement.status == Status.OK for earlier in round.submissions):
        return 0.75  # a failed try at something better must not cost more than not trying
    # Squared, because returning a constant passes a few cases of almost any problem.
    return 0.6 * (judgement.passed / max(judgement.total, 1)) ** 2


def _words_credit(round: Round, grade: Grade) -> tuple[float, float, float]:
    """How much was said, the share of it that wrong claims leave standing, and the grader's confidence."""
    expected = expected_points(round, grade)
    points = [grade.points[index] for index in expected]
    # Empty talk often leaves one point in doubt, so doubt alone earns only when it is about most of them.
    doubted = len({point.quote for point in points if point.verdict == Verdict.UNSURE})
    has_earned = any(point.verdict in EARNED for point in points) or 2 * doubted > len(points)
    said = fmean(point.credit for point in points) if has_earned else 0.0
    net = answer_score(round.question, grade, expected) or 0.0
    is_wrong = grade.misconceptions or any(point.verdict == Verdict.CONTRADICTED for point in points)
    precision = min(1.0, net / said) if said else float(not is_wrong)
    return said, precision, fmean(point.confidence for point in points)


def volunteered_share(round: Round, grade: Grade) -> float:
    """Of the expected points that were earned, the share that needed no probe of their own."""
    drawn_out = {
        probe.point
        for probe in round.probes
        if probe.reason in ("gap", "challenge") or (probe.reason == "model" and probe.depth != Depth.APPLY)
    }
    earned = [index for index, point in enumerate(grade.points) if point.verdict in EARNED]
    return fmean(index not in drawn_out for index in earned) if earned else 0.0


def gives_reasons(grade: Grade) -> bool:
    return any(p.quote and p.verdict in EARNED and _GIVES_REASONS.search(p.quote.text) for p in grade.points)


def _orderliness(round: Round, grade: Grade | None) -> float:
    marks = [volunteered_share(round, grade), float(gives_reasons(grade))] if grade else []
    if round.last_run:
        marks.append(max(0.0, 1 - len(round.last_run.findings) / 4))
    return max(0.0, 0.6 + 0.4 * fmean(marks or [1.0]) - 0.1 * len(round.hints))
