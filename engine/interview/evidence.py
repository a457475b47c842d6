"""Which of a grader's verdicts stand, and which points a candidate is answerable for."""

from engine.bank.schema import Depth, Stage
from engine.grading.model import Grade, PointGrade, Quote, Verdict
from engine.interview import complexity
from engine.interview.state import Round

EARNED = (Verdict.COVERED, Verdict.PARTLY)
_MOST_FOR_UNSURE = 0.5
_MISSED = PointGrade(verdict=Verdict.MISSED, credit=0, confidence=1)


def verified(grade: Grade, round: Round) -> Grade:
    """A verdict that rests on words which the candidate never wrote becomes unsure."""
    written = {utterance.message_id: utterance.text for utterance in round.utterances}

    def is_real(quote: Quote | None) -> bool:
        return bool(quote and quote.text.strip() and quote.text in written.get(quote.message_id, ""))

    def checked(point: PointGrade) -> PointGrade:
        if point.verdict == Verdict.MISSED:
            # The report says "not said", so whatever small chance the grader left it earns nothing.
            point = point.model_copy(update={"credit": 0.0})
        if is_real(point.quote):
            return point
        if point.verdict in (Verdict.MISSED, Verdict.UNSURE):
            return point.model_copy(update={"quote": None})
        return PointGrade(verdict=Verdict.UNSURE, credit=0, confidence=0)

    held = tuple(each for each in grade.misconceptions if is_real(each.quote))
    return grade.model_copy(update={"points": tuple(map(checked, grade.points)), "misconceptions": held})


def standing_grade(round: Round) -> Grade | None:
    """The round's grade, in the light of what its code did. None if its words were not assessed."""
    if not round.is_scored or round.needs_grade:
        return None
    if not round.utterances or round.grade is None:
        return Grade(grader="none", points=(_MISSED,) * len(round.question.points))
    if round.grade.not_assessed:
        return None
    declined = _declined_points(round)
    points = [_settled(graded, index in declined) for index, graded in enumerate(round.grade.points)]
    for index, point in enumerate(round.question.points if round.question.function else ()):
        if point.level == Depth.APPLY or not complexity.is_about_running_time(point):
            continue
        if claim := complexity.refuted_claim(round):
            points[index] = PointGrade(verdict=Verdict.CONTRADICTED, credit=0, confidence=1, quote=claim)
        elif points[index].verdict == Verdict.CONTRADICTED:
            # The point states the best solution's cost; a higher one may be true of theirs.
            points[index] = _MISSED
    return round.grade.model_copy(update={"points": tuple(points)})


def _declined_points(round: Round) -> set[int | None]:
    """Those whose probe drew an "I don't know" and nothing else."""
    probes = [round.probes[asked - 1] for asked in round.declined if asked]
    return {
        probe.point
        for probe in probes
        if all(heard.probe != probe.text for heard in round.answers) and probe.reason != "check"
    }


def _settled(graded: PointGrade, was_declined: bool) -> PointGrade:
    if graded.verdict != Verdict.UNSURE:
        return graded
    return (
        _MISSED
        if was_declined
        else graded.model_copy(update={"credit": min(graded.credit, _MOST_FOR_UNSURE)})
    )


def expected_points(round: Round, grade: Grade) -> list[int]:
    """An apply-level point counts only once it was asked about, or offered."""
    faced = {heard.point for heard in round.answers} | _declined_points(round)
    stages = _stages_faced(round)
    expected = [
        index
        for index, point in enumerate(round.question.points)
        if index in faced
        or grade.points[index].verdict == Verdict.COVERED
        or (point.stage in stages if point.stage and round.stage else point.level != Depth.APPLY)
    ]
    return expected or list(range(len(grade.points)))


def _stages_faced(round: Round) -> list[Stage]:
    """A design that was left unfinished is incomplete, so every stage counts once it has closed."""
    stages = list(Stage)
    return stages if round.outcome or round.stage is None else stages[: stages.index(round.stage) + 1]


def has_substance(round: Round) -> bool:
    """Whether anything so far has earned credit, or might have."""
    if round.last_run and round.last_run.judgement.passed:
        return True
    grade = standing_grade(round)
    if grade is not None:
        return any(point.verdict in (*EARNED, Verdict.UNSURE) for point in grade.points)
    if round.tags:
        return any(tagged.tag in ("strong", "partial") for tagged in round.tags)
    return bool(round.answers)
