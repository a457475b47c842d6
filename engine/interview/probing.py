"""What to ask next about a question, given all that has been said and run."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine.bank.schema import Depth, Point, Stage
from engine.grading.model import Grade, Quote, Verdict
from engine.interview import complexity, phrases
from engine.interview.events import Probed
from engine.interview.evidence import EARNED, standing_grade
from engine.interview.state import Round, State
from sandbox.model import Status

USUAL_PROBES = 3
MAX_PROBES = 10
_PROBES_PER_STAGE = 1
_LONGEST_QUOTE = 160
_NEAR_CREDIT = 0.5
_CONTENT = ("gap", "check", "challenge", "stretch", "model")
_LIMITS = (Status.TIME_LIMIT, Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT)


def next_probe(state: State, *, content: bool = True) -> Probed | None:
    """None when the question has run its course. Without `content`, only the moves that give it its shape."""
    round = state.round
    if len(round.probes) >= MAX_PROBES:
        return None
    about_words = _about_words(state) if content and has_room(round) else iter(())
    moves = chain(_about_result(round), about_words, _asking_for_code(round), _next_stage(round))
    asked = {probe.text for probe in round.probes}
    return next((move for move in moves if move.text not in asked), None)


def result_comes_first(round: Round) -> bool:
    asked = {probe.text for probe in round.probes}
    return any(move.text not in asked for move in _about_result(round))


def has_room(round: Round) -> bool:
    """For one more probe at what was said, keeping back one for each stage still to come."""
    if len(round.probes) + len(_stages_left(round)) >= MAX_PROBES:
        return False
    if round.stage:
        asked = [p for p in round.probes if p.reason in _CONTENT and p.stage == round.stage]
        return len(asked) < _PROBES_PER_STAGE + (round.stage == Stage.ARCHITECTURE)
    asked = [probe for probe in round.probes if probe.reason in _CONTENT]
    if needs_code(round):
        return not asked and not round.submissions
    return len(asked) < (USUAL_PROBES if round.is_scored else 2 * USUAL_PROBES)


def needs_code(round: Round) -> bool:
    """Until there is code that passes, or code that we cannot run."""
    return round.question.function is not None and not round.is_solved and not round.code_unassessed


def open_points(round: Round, grade: Grade | None) -> list[int]:
    """Those still worth asking about, the basic ones first."""
    asked = {probe.point for probe in round.probes}
    points = round.question.points
    indices = [
        index
        for index, point in enumerate(points)
        if index not in asked
        and (grade is None or grade.points[index].verdict != Verdict.COVERED)
        and (round.stage is None or (point.stage or Stage.ARCHITECTURE) == round.stage)
    ]
    return sorted(indices, key=lambda index: list(Depth).index(points[index].level))


def _about_result(round: Round) -> Iterator[Probed]:
    if round.last_run is None:
        return
    status = round.last_run.judgement.status
    if round.result_is_new and round.last_run is round.submissions[-1] and status != Status.OK:
        if status == Status.WRONG_ANSWER:
            texts = phrases.FIX_WRONG_ANSWER
        else:
            texts = phrases.FIX_LIMIT if status in _LIMITS else phrases.FIX_ERROR
        yield from (Probed(reason="fix", depth=Depth.DETAIL, text=text) for text in texts)
    growth = round.growth
    if (
        growth
        and growth.measured
        and complexity.is_slow(round)
        and all(p.reason != "faster" for p in round.probes)
    ):
        claim = complexity.refuted_claim(round)
        measured = (
            f"I timed your code on growing inputs, and its cost is {complexity.spoken(growth.measured)}."
        )
        ask = "Where does the extra work come from, and can you do better?" if claim else "Can you do better?"
        yield Probed(reason="faster", depth=Depth.APPLY, text=f"{measured} {ask}", quote=claim and claim.text)


def _about_words(state: State) -> Iterator[Probed]:
    round = state.round
    grade = standing_grade(round)
    if grade:
        yield from _challenges(state, grade)
    points = round.question.points
    for index in open_points(round, grade):
        point = points[index]
        if needs_code(round) and point.level != Depth.CONFIRM:
            return
        is_stretch = point.level == Depth.APPLY and round.stage is None
        if is_stretch and grade and not _earns_stretch(round, grade):
            continue
        near_miss = _near_miss(round, grade, index) if grade and not is_stretch else None
        yield Probed(
            reason="stretch" if is_stretch else "check" if near_miss else "gap",
            depth=point.level,
            text=point.probe or _fresh(state, phrases.NEUTRAL_PROBES[point.level]),
            point=index,
            stage=round.stage,
            quote=near_miss or (_opening_quote(round, grade) if grade else None),
        )
    is_plain = round.stage is None and not needs_code(round)
    if (
        grade
        and is_plain
        and _earns_stretch(round, grade)
        and all(p.reason != "stretch" for p in round.probes)
    ):
        yield Probed(
            reason="stretch", depth=Depth.APPLY, text=_fresh(state, phrases.NEUTRAL_PROBES[Depth.APPLY])
        )


def _challenges(state: State, grade: Grade) -> Iterator[Probed]:
    round = state.round
    raised = [probe for probe in round.probes if probe.reason == "challenge"]

    def challenge(quote: Quote, text: str | None, point: int | None, misconception: int | None) -> Probed:
        is_used = text is None or any(probe.text == text for probe in round.probes)
        return Probed(
            reason="challenge",
            depth=Depth.DETAIL,
            text=_fresh(state, phrases.NEUTRAL_CHALLENGES) if text is None or is_used else text,
            point=point,
            misconception=misconception,
            stage=round.stage,
            quote=quote.text,
        )

    for held in grade.misconceptions:
        if all(probe.misconception != held.index and probe.quote != held.quote.text for probe in raised):
            yield challenge(held.quote, round.question.misconceptions[held.index].probe, None, held.index)
    for index, (point, graded) in enumerate(zip(round.question.points, grade.points, strict=True)):
        quote = graded.quote
        if graded.verdict != Verdict.CONTRADICTED or quote is None:
            continue
        if all(probe.point != index and probe.quote != quote.text for probe in raised):
            yield challenge(quote, point.probe if _is_in_reach(round, point) else None, index, None)


def _is_in_reach(round: Round, point: Point) -> bool:
    """Whether its probe makes sense now: an apply probe opens a scenario that has not been posed yet."""
    return point.stage == round.stage if round.stage else point.level != Depth.APPLY


def _earns_stretch(round: Round, grade: Grade) -> bool:
    basics = [g for p, g in zip(round.question.points, grade.points, strict=True) if p.level != Depth.APPLY]
    return round.is_solved or sum(graded.credit for graded in basics) >= len(basics) / 2


def _near_miss(round: Round, grade: Grade, index: int) -> str | None:
    """What they have just said, where it may well have made this point."""
    graded = grade.points[index]
    return _quotable(round, graded.quote) if graded.credit >= _NEAR_CREDIT else None


def _opening_quote(round: Round, grade: Grade) -> str | None:
    """The probing opens from the last thing that they got right."""
    earned = [point.quote for point in grade.points if point.verdict in EARNED and not round.probes]
    return _quotable(round, next(reversed(earned), None))


def _quotable(round: Round, quote: Quote | None) -> str | None:
    if quote is None or quote.message_id != round.answers[-1].message_id:
        return None
    is_fresh = all(probe.quote != quote.text for probe in round.probes)
    return quote.text if is_fresh and " " in quote.text and len(quote.text) <= _LONGEST_QUOTE else None


def _fresh(state: State, texts: Sequence[str]) -> str:
    """The one used longest ago, or never."""
    used = {probe.text: each.index for each in state.rounds for probe in each.probes}
    return min(texts, key=lambda text: used.get(text, -1))


def _asking_for_code(round: Round) -> Iterator[Probed]:
    if not needs_code(round) or round.result_is_new:
        return
    if not round.submissions:
        yield Probed(reason="write", depth=Depth.DETAIL, text=phrases.WRITE_IT)
    if len(round.probes) not in round.declined:
        yield from (Probed(reason="wait", depth=Depth.DETAIL, text=text) for text in phrases.WAITING_FOR_CODE)


def _stages_left(round: Round) -> list[Stage]:
    stages = [stage for stage in Stage if stage in round.question.stages]
    return stages[stages.index(round.stage) + 1 :] if round.stage else []


def _next_stage(round: Round) -> Iterator[Probed]:
    for stage in _stages_left(round):
        points = [index for index, point in enumerate(round.question.points) if point.stage == stage]
        yield Probed(
            reason="stage",
            depth=Depth.APPLY if stage == Stage.SCALE else Depth.DETAIL,
            text=round.question.stages[stage],
            stage=stage,
            aims_at=points[0] if len(points) == 1 else None,
        )


def next_hint(round: Round) -> str | None:
    """The ladder while there is code to write, and otherwise the hint for what was just asked."""
    standing = round.probes[-1] if round.probes else None
    points = round.question.points
    if standing and standing.point is not None and not needs_code(round):
        hints = [points[standing.point].hint]
    else:
        grade = standing_grade(round)
        reachable = [i for i in open_points(round, grade) if _is_in_reach(round, points[i])]
        ladder = () if round.is_solved else round.question.hints
        hints = [*ladder, *(points[index].hint for index in reachable)]
    return next((hint for hint in hints if hint and hint not in round.hints), None)
