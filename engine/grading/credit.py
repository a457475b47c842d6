"""The one figure for an answer's substance, whichever grader judged it."""

from collections.abc import Collection

from engine.bank.schema import Depth, Question
from engine.grading.model import Grade, Verdict

WRONG_CLAIM_COST = 0.5  # in points


def answer_score(question: Question, grade: Grade, counted: Collection[int] | None = None) -> float | None:
    """From 0 to 1 over the counted points, or None if there is nothing assessed to count.

    By default every point counts, except an apply-level one that was not covered.
    """
    if grade.not_assessed is not None or not grade.points:
        return None
    if counted is None:
        counted = [
            index
            for index, (point, judged) in enumerate(zip(question.points, grade.points, strict=True))
            if point.level is not Depth.APPLY or judged.verdict is Verdict.COVERED
        ] or range(len(grade.points))
    points = [grade.points[index] for index in set(counted)]
    if not points:
        return None
    # One sentence that both contradicts a point and states a misconception is one mistake.
    mistakes = {point.quote for point in points if point.verdict is Verdict.CONTRADICTED}
    mistakes |= {held.quote for held in grade.misconceptions}
    earned = sum(point.credit for point in points if point.verdict is not Verdict.CONTRADICTED)
    return min(max((earned - WRONG_CLAIM_COST * len(mistakes)) / len(points), 0.0), 1.0)
