"""What to do when a job's result comes back."""

from engine.grading.model import Grade
from engine.interview import conduct, wording
from engine.interview import events as e
from engine.interview.evidence import EARNED, verified
from engine.interview.scoring import overall
from engine.interview.state import Round
from engine.interview.turn import Turn
from engine.markup import plain, quoted
from sandbox.model import Judgement, Program, Status

_LOST = Judgement(
    status=Status.NOT_RUN, note="Something went wrong on our side. It doesn't count against you."
)


def accept(turn: Turn, done: e.JobDone) -> None:
    job = turn.state.jobs.get(done.id)
    if job is None:
        return  # superseded, given up on, or delivered twice
    turn.drop([done.id])
    match job.kind:
        case "judge" if job.program:
            _judged(turn, job, job.program, done)
        case "try_out":
            turn.say(wording.describe_try_out(done.judgement or _LOST))
        case "growth" if done.growth:
            turn.emit(e.GrowthMeasured(round=job.round, growth=done.growth))
        case "review" if done.review:
            turn.emit(e.Reviewed(round=job.round, review=done.review))
        case "record" if done.grade and done.revision == turn.state.rounds[job.round].revision:
            conduct.accept_grade(turn, job.round, done.revision, done.grade)
        case "advise":
            turn.emit(e.Advised(advice=done.advice))
        case "write" if done.question:
            turn.emit(e.QuestionPrepared(question=done.question))
        case "dispute" if job.point is not None:
            _settle_dispute(turn, turn.state.rounds[job.round], job.point, done.grade)


def give_up(turn: Turn, jobs: list[int]) -> None:
    """As if each had failed, so that code which got no verdict is recorded as not run."""
    for key in jobs:
        accept(turn, e.JobDone(id=key))


def _judged(turn: Turn, job: e.Job, program: Program, done: e.JobDone) -> None:
    judgement = done.judgement or _LOST
    turn.emit(
        e.CodeJudged(
            round=job.round,
            message_id=job.message_id,
            program=program,
            judgement=judgement,
            findings=done.findings,
        )
    )
    earlier = f"On question {job.round + 1}: " if job.round != turn.state.round.index else ""
    turn.say(earlier + wording.describe_judgement(judgement))
    question = turn.state.rounds[job.round].question
    # A complexity without `growth` is its writer's word that timing would mislead.
    can_be_timed = question.generator and (question.complexity is None or question.complexity.growth)
    if judgement.status == Status.OK and can_be_timed:
        turn.start(e.Job(kind="growth", round=job.round, program=program))


def _settle_dispute(turn: Turn, round: Round, point: int, grade: Grade | None) -> None:
    claim = plain(round.question.points[point].text)
    looked = "I couldn't check this again just now"
    if grade and not grade.not_assessed and round.grade:
        looked = "I looked again, and still can't find this in your words"
        again = verified(grade, round).points[point]
        if again.verdict in EARNED and again.quote and again.credit > round.grade.points[point].credit:
            turn.emit(e.Overturned(round=round.index, point=point, grader=grade.grader, grade=again))
            turn.say(
                f"You're right. On a second reading, {quoted(again.quote.text)} earns credit for: {claim} "
                f"Your score is now **{overall(turn.state)}/100**."
            )
            return
    turn.say(
        f"{looked}: {claim} I may be wrong, so it is marked "
        "as disputed and stays out of your learning record."
    )
