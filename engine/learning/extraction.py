"""What a finished interview adds to the record: only what was shown, and was judged beyond doubt."""

from collections.abc import Iterator
from dataclasses import replace

from engine.grading.model import Grade, Verdict
from engine.interview.ability import Observation, observe
from engine.interview.evidence import expected_points, standing_grade
from engine.interview.state import Round, State
from engine.learning.history import Attempt, Evidence, Shown, key_of
from engine.markup import shorten
from engine.report.facts import facts_of
from engine.report.model import Fact

_LONGEST_QUOTE = 300
_NOTHING_CERTAIN = Grade(grader="none", not_assessed="Every point was unsure or disputed.")


def attempts_in(state: State) -> Iterator[Attempt]:
    for round in state.rounds:
        if round.is_scored:
            question, seen = round.question, _observe_certain(round, state.options.timed)
            performance, weight = (seen.performance, seen.weight) if seen else (None, 0.0)
            asked = (question.id, question.topic, question.difficulty)
            yield Attempt(state.opened.id, _when(state), *asked, performance, weight)


def evidence_in(state: State) -> Iterator[Evidence]:
    for fact in facts_of(state):
        round = state.rounds[fact.question - 1]
        verdict, question = _verdict(fact, round), round.question
        if verdict is None:
            continue
        point = 0 if verdict == "unanswered" else fact.point
        text = fact.text if point is None else question.points[point].text
        quote, link = fact.quote, fact.link
        if verdict == "missed" and not quote:
            # No words show an omission, so it cites the answer that lacks the point.
            said = [heard for heard in round.answers if heard.text]
            if not said:
                continue
            answer = next((heard for heard in said if heard.point == point), said[0])
            quote, link = answer.text, answer.link
        yield Evidence(
            interview=state.opened.id,
            at=_when(state),
            key=key_of(question.id, "tests" if fact.kind == "tests" else text),
            round=round.index,
            point=point,
            question=question.id,
            title=question.name,
            topic=question.topic,
            verdict=verdict,
            text=text,
            quote=quote and shorten(quote, _LONGEST_QUOTE),
            link=link,
        )


def _when(state: State) -> float:
    """Not the end, which for an abandoned interview comes long after the last answer."""
    return state.active_at


def _verdict(fact: Fact, round: Round) -> Shown | None:
    match fact.kind:
        case "covered" | "partly" | "missed" | "wrong" as kind:
            return kind
        case "tests" if round.last_run:
            return "passed" if round.is_solved else "failed"
        case "unanswered" if round.is_scored and round.outcome in ("skipped", "stuck"):
            return "unanswered"
    return None


def _observe_certain(round: Round, timed: bool) -> Observation | None:
    """The round's score, as if its unsure and disputed points had not been in the question."""
    grade = standing_grade(round)
    if grade is None:
        return observe(round, timed)
    doubted = round.disputed | {i for i, point in enumerate(grade.points) if point.verdict == Verdict.UNSURE}
    expected = set(expected_points(round, grade))
    if not doubted & expected:
        return observe(round, timed)
    if expected <= doubted:
        return observe(replace(round, grade=_NOTHING_CERTAIN), timed)
    seen = observe(_without(round, grade, doubted), timed)
    if seen is None or round.last_run:
        return seen
    return replace(seen, weight=seen.weight * len(expected - doubted) / len(expected))


def _without(round: Round, grade: Grade, dropped: frozenset[int]) -> Round:
    kept = [index for index in range(len(grade.points)) if index not in dropped]
    moved: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    return replace(
        round,
        question=round.question.model_copy(update={"points": tuple(round.question.points[i] for i in kept)}),
        grade=grade.model_copy(update={"points": tuple(grade.points[i] for i in kept)}),
        messages=tuple(h.model_copy(update={"point": moved.get(h.point)}) for h in round.messages),
        probes=tuple(p.model_copy(update={"point": moved.get(p.point)}) for p in round.probes),
    )
