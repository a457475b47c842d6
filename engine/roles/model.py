"""What the interview shows each role and what it accepts back. Interview logs store the results."""

from collections.abc import Sequence
from typing import Literal, Protocol

from engine.bank.schema import Clarification, Question
from engine.chat import File
from engine.grading.model import Grader
from engine.interview.options import Style
from engine.report.model import Advice, Fact
from sandbox.model import Failure, Finding, Judgement, Program, Value


class Caller(Value):
    """On whose budget a call is made."""

    tenant: str
    person: str
    interview: str | None = None


class Line(Value):
    speaker: Literal["interviewer", "candidate"]
    text: str


class Scene(Value):
    """All that the Interviewer may see: never key points, answers or hidden tests."""

    style: Style
    prompt: str
    lines: tuple[Line, ...]  # this question so far, oldest first; the role keeps the latest that fit
    probes: tuple[str, ...] = ()  # the written ones that are not yet asked
    clarifications: tuple[Clarification, ...] = ()
    notes: tuple[str, ...] = ()  # the candidate's own words from earlier, oldest first
    profile: tuple[str, ...] = ()
    stage: str | None = None
    experience: bool = False  # the candidate describes a project of their own
    code_result: str | None = None
    images: tuple[File, ...] = ()


AnswerTag = Literal["strong", "partial", "wrong", "stuck", "clarifying", "off_topic"]


class Proposal(Value):
    answer_tag: AnswerTag
    next_question_type: Literal["confirm", "detail", "apply", "end"]
    next_question: str  # for a clarifying question, the reply to it; may be empty at the end
    confidence: float
    note: str | None = None  # a claim worth coming back to, verbatim from the candidate's latest lines
    saw_images: bool = False


class Unavailable(Value):
    """The model gave nothing usable, so the interview takes the embedded path."""

    reason: Literal["budget", "failure"]
    notice: str  # one sentence for the candidate


class Remark(Value):
    aspect: Literal["correctness", "complexity", "quality"]
    text: str
    line: int | None = None
    failure: Failure | None = None  # for a bug: the run that confirmed it


class Review(Value):
    model: str
    remarks: tuple[Remark, ...] = ()


class Commission(Value):
    """What a new question should be about."""

    track: str
    difficulty: int
    topic: str | None = None
    focus: str | None = None
    avoid: tuple[str, ...] = ()  # ids already asked, or already varied
    favoured: tuple[str, ...] = ()


class Panel(Protocol):
    """The roles. No method raises for a model's failure or for a spent budget."""

    async def interview(self, caller: Caller, scene: Scene) -> Proposal | Unavailable: ...

    def recorder(self, caller: Caller, *, strong: bool = False) -> Grader:
        """Falls back on the local grader; the grade names which one judged."""

    async def review(
        self,
        caller: Caller,
        question: Question,
        program: Program,
        judgement: Judgement,
        findings: Sequence[Finding],
    ) -> Review | None: ...

    async def advise(self, caller: Caller, facts: Sequence[Fact]) -> tuple[Advice, ...]: ...

    async def write(self, caller: Caller, commission: Commission) -> Question | None: ...

    async def draft_probes(self, caller: Caller, question: Question) -> Question | None:
        """The same question, with a probe on each point that had none."""

    async def warm(self) -> None:
        """Load the client. Nothing is sent."""

    async def check(self) -> list[tuple[bool, str]]:
        """Lines for `hotseat doctor`, each with whether all is well."""

    async def transcribe(self, caller: Caller, audio: File) -> str | Unavailable: ...
