"""Everything that can happen in an interview. These are stored for good, so they only ever grow."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.bank.schema import Depth, Question, Stage
from engine.chat import Person, Place
from engine.grading.model import Grade, PointGrade
from engine.interview.inputs import CodeBlock
from engine.interview.options import Briefing, Options
from engine.interview.sharing import share_field_names, shared_question
from engine.report.model import Advice
from engine.roles.model import AnswerTag, Review
from sandbox.model import Finding, Growth, Judgement, Program, Value

Reason = Literal["gap", "check", "challenge", "stretch", "stage", "write", "wait", "fix", "faster", "model"]
Outcome = Literal["finished", "stuck", "skipped", "cut_short"]
Ending = Literal["complete", "time", "asked", "abandoned"]
JobKind = Literal["judge", "try_out", "growth", "review", "record", "advise", "write", "dispute"]


class Opened(Value):
    kind: Literal["opened"] = "opened"
    id: str
    person: Person
    place: Place
    options: Options
    briefing: Briefing
    seed: int
    place_in_queue: int | None = None


class Admitted(Value):
    """A seat has come free. It arrives through the inbox, and is logged as it is."""

    kind: Literal["admitted"] = "admitted"


class QuestionAsked(Value):
    """Holds the whole question, so the interview and its report outlive the pack that it came from."""

    kind: Literal["question_asked"] = "question_asked"
    question: Annotated[Question, AfterValidator(shared_question)]
    allowance_seconds: int
    level: int  # the difficulty that was wanted; the nearest question may differ


class QuestionPrepared(Value):
    kind: Literal["question_prepared"] = "question_prepared"
    question: Question


class Heard(Value):
    """A second one with the same message id is an edit, and replaces the first."""

    kind: Literal["heard"] = "heard"
    round: int
    message_id: str
    text: str
    code: tuple[CodeBlock, ...] = ()
    link: str | None = None
    is_answer: bool = True
    late: bool = False  # it crossed our reply, so it belongs with the answer before
    probe: str | None = None
    point: int | None = None


class NotAnAnswer(Value):
    """On a closer reading, these messages were a question to the interviewer."""

    kind: Literal["not_an_answer"] = "not_an_answer"
    message_ids: tuple[str, ...]


class Said(Value):
    kind: Literal["said"] = "said"
    text: str


class Noticed(Value):
    """Something that is said once in an interview has been said."""

    kind: Literal["noticed"] = "noticed"
    subject: str


class Probed(Value):
    kind: Literal["probed"] = "probed"
    reason: Reason
    depth: Depth
    text: str
    point: int | None = None
    aims_at: int | None = None  # a stage line that is about one point, which may still get its own probe
    misconception: int | None = None
    stage: Stage | None = None
    quote: str | None = None


class HintGiven(Value):
    kind: Literal["hint_given"] = "hint_given"
    text: str


class Declined(Value):
    """The candidate had no answer to what was last asked."""

    kind: Literal["declined"] = "declined"


class Acknowledged(Value):
    """An answer got a nod and no probe, while its candidate works on code."""

    kind: Literal["acknowledged"] = "acknowledged"


class Graded(Value):
    kind: Literal["graded"] = "graded"
    round: int
    revision: int
    grade: Grade


class Tagged(Value):
    kind: Literal["tagged"] = "tagged"
    tag: AnswerTag
    confidence: float
    note: str | None = None


class Job(Value):
    kind: JobKind
    round: int = 0
    program: Program | None = None
    own_input: str = ""
    point: int | None = None
    message_id: str | None = None


class JobStarted(Value):
    """The job's id is this event's place in the log."""

    kind: Literal["job_started"] = "job_started"
    job: Job


class JobEnded(Value):
    kind: Literal["job_ended"] = "job_ended"
    id: int


class CodeJudged(Value):
    kind: Literal["code_judged"] = "code_judged"
    round: int
    message_id: str | None
    program: Program
    judgement: Judgement
    findings: tuple[Finding, ...] = ()


class GrowthMeasured(Value):
    kind: Literal["growth_measured"] = "growth_measured"
    round: int
    growth: Growth


class Reviewed(Value):
    kind: Literal["reviewed"] = "reviewed"
    round: int
    review: Review


class TimeGranted(Value):
    kind: Literal["time_granted"] = "time_granted"


class Nudged(Value):
    kind: Literal["nudged"] = "nudged"


class Paused(Value):
    kind: Literal["paused"] = "paused"
    by: Literal["candidate", "silence", "outage"]


class Resumed(Value):
    kind: Literal["resumed"] = "resumed"


class QuestionClosed(Value):
    kind: Literal["question_closed"] = "question_closed"
    outcome: Outcome


class Ended(Value):
    kind: Literal["ended"] = "ended"
    reason: Ending
    asked_at: float | None = None  # when the candidate typed `end`, by the platform's clock


class Advised(Value):
    kind: Literal["advised"] = "advised"
    advice: tuple[Advice, ...]


class Reported(Value):
    kind: Literal["reported"] = "reported"


class RegradeAsked(Value):
    """After the report, what an outage left unassessed is being graded, or an answer that came late."""

    kind: Literal["regrade_asked"] = "regrade_asked"


class Regraded(Value):
    kind: Literal["regraded"] = "regraded"


class Archived(Value):
    kind: Literal["archived"] = "archived"


class Disputed(Value):
    kind: Literal["disputed"] = "disputed"
    round: int
    point: int


class Overturned(Value):
    kind: Literal["overturned"] = "overturned"
    round: int
    point: int
    grader: str
    grade: PointGrade


class Rated(Value):
    kind: Literal["rated"] = "rated"
    round: int
    rating: Literal["good", "flag"]


Event = (
    Opened | Admitted | QuestionAsked | QuestionPrepared | Heard | NotAnAnswer
    | Said | Acknowledged | Noticed | Probed | HintGiven
    | Declined | Graded | Tagged | JobStarted | JobEnded | CodeJudged | GrowthMeasured | Reviewed
    | TimeGranted | Nudged | Paused | Resumed | QuestionClosed | Ended | Advised | Reported | Disputed
    | Overturned | Rated | RegradeAsked | Regraded | Archived
)  # fmt: skip


class Entry(Value):
    at: float
    event: Annotated[Event, Field(discriminator="kind"), AfterValidator(share_field_names)]


class JobDone(Value):
    """A job's result, as it comes back through the inbox. A job that failed leaves every field empty."""

    kind: Literal["job_done"] = "job_done"
    id: int
    judgement: Judgement | None = None
    findings: tuple[Finding, ...] = ()
    growth: Growth | None = None
    review: Review | None = None
    grade: Grade | None = None
    revision: int = 0
    advice: tuple[Advice, ...] = ()
    question: Question | None = None
