"""The report's facts. Each is read from events; none is a model's opinion."""

from collections.abc import Iterator
from typing import Any

from engine.grading.model import Grade, Quote, Verdict
from engine.interview import complexity, wording
from engine.interview.evidence import expected_points, standing_grade
from engine.interview.scoring import out_of_five, score_round
from engine.interview.state import Round, State
from engine.markup import counted, shorten
from engine.report.model import Fact, FactKind
from sandbox.model import Status

Draft = tuple[FactKind, str, dict[str, Any]]
_KINDS: dict[Verdict, FactKind] = {
    Verdict.COVERED: "covered",
    Verdict.PARTLY: "partly",
    Verdict.MISSED: "missed",
    Verdict.CONTRADICTED: "wrong",
    Verdict.UNSURE: "unsure",
}
_LONGEST_RECORD = 400


def facts_of(state: State) -> list[Fact]:
    drafts = [
        (each.index + 1, draft) for each in state.rounds for draft in _drafts(each, state.options.timed)
    ]
    return [
        Fact(id=f"F{number}", question=question, kind=kind, text=text, **more)
        for number, (question, (kind, text, more)) in enumerate(drafts, 1)
    ]


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def _drafts(round: Round, timed: bool) -> Iterator[Draft]:
    grade = standing_grade(round)
    if not round.answers:
        reasons = {
            "skipped": "Skipped, which scores the minimum.",
            "stuck": "No answer, which scores the minimum.",
        }
        is_counted = round.is_scored and round.outcome in reasons
        yield "unanswered", reasons[str(round.outcome)] if is_counted else "Not answered, and not scored.", {}
    elif not round.is_scored:
        for heard in round.answers:
            if heard.text:
                said = {"quote": heard.text[:_LONGEST_RECORD], "link": heard.link}
                yield "said", f"Asked: {heard.probe or round.question.prompt}", said
    elif round.is_pictures_only:
        yield "not_assessed", "The answer was a picture, and only words and code are graded.", {}
    elif grade is None:
        reason = round.grade.not_assessed if round.grade else None
        yield "not_assessed", reason or "This answer was not assessed.", {}
    elif round.utterances or round.last_run:
        yield from _about_words(round, grade)
    yield from _about_code(round)
    if round.hints:
        yield "hints", f"Took {counted(len(round.hints), 'hint')}.", {}
    if timed and round.answers:
        yield (
            "time",
            f"Took {duration(round.seconds_used)} of the {round.allowance_seconds // 60} min allowed.",
            {},
        )
    if scores := score_round(round, timed):
        parts = ", ".join(f"{name} {out_of_five(value)}" for name, value in scores.parts.items())
        yield "scores", f"{out_of_five(scores.total)} of 5: {parts}. {_judges(round, grade)}".strip(), {}


def _judges(round: Round, grade: Grade | None) -> str:
    judges = []
    if grade and round.utterances:
        name = "the local grader" if grade.grader == "local" else grade.grader
        judges.append(f"Words judged by {name}.")
    if round.last_run:
        runner = "in Docker" if round.last_run.judgement.runner == "docker" else "in embedded Python"
        judges.append(f"Code run {runner}.")
    return " ".join(judges)


def _cite(round: Round, quote: Quote | None) -> dict[str, Any]:
    source = next((h for h in round.answers if quote and h.message_id == quote.message_id), None)
    if quote is None or source is None or quote.text not in source.text:
        return {}
    return {"quote": quote.text, "link": source.link}


def _about_words(round: Round, grade: Grade) -> Iterator[Draft]:
    question = round.question
    for index in expected_points(round, grade):
        graded = grade.points[index]
        if round.outcome is None and graded.verdict != Verdict.COVERED:
            continue  # the question can still be resumed, so nothing may give it away
        kind = "disputed" if index in round.disputed else _KINDS[graded.verdict]
        text = question.points[index].text
        if index in round.overturned_by:
            text += f" (Changed after a dispute, by {round.overturned_by[index]}.)"
        yield kind, text, {"point": index} | _cite(round, graded.quote)
    for held in grade.misconceptions if round.outcome else ():
        misconception = question.misconceptions[held.index]
        yield (
            "wrong",
            misconception.correction or f"It is not true that: {misconception.text}",
            _cite(round, held.quote),
        )


def _about_code(round: Round) -> Iterator[Draft]:
    run = round.last_run
    if round.code_unassessed:
        yield (
            "not_assessed",
            f"Your last code was not run. {round.submissions[-1].judgement.note}".strip(),
            {},
        )
    if run is None:
        if round.question.function and round.answers and not round.submissions:
            yield "tests", "No code was sent, so no tests passed.", {}
        return
    text = wording.summarise(run.judgement)
    if failure := run.judgement.failure:
        given, expected, actual = (
            shorten(part, 120) for part in (failure.input, failure.expected, failure.actual)
        )
        text += f" Smallest failing input found: {given}; expected {expected}, got {actual}."
    if len(round.submissions) > 1:
        text += f" That was submission {round.submissions.index(run) + 1}."
    if not round.is_solved and any(each.judgement.status == Status.OK for each in round.submissions):
        text += " An earlier one passed every test."
    link = next((heard.link for heard in round.messages if heard.message_id == run.message_id), None)
    yield "tests", text, {"link": link}
    if growth := round.growth:
        measured = complexity.spoken(growth.measured) if growth.measured else "could not tell"
        if growth.measured in ("1", "n"):
            measured += ", give or take a logarithm"
        known = round.question.complexity
        yield "growth", f"Measured growth: {measured}." + (f" Best known: {known.time}." if known else ""), {}
    for finding in run.findings:
        yield "finding", f"Line {finding.line}: {finding.message}", {}
    for remark in round.review.remarks if round.review else ():
        if remark.failure:
            shown = remark.failure
            yield (
                "review",
                f"A run confirmed a bug: {shown.input} gave {shown.actual}, not {shown.expected}.",
                {},
            )
